// Runs every example in docs/web-module.md.
import assert from 'node:assert/strict';
import { inBrowser, write, writePicture } from './harness.js';
import { examples } from './examples.js';

const [firstPage] = examples('html');
write('first.html', firstPage);
writePicture('pictures/logo.png', '24x16', 'red-yellow');

inBrowser('the manual', (test) => {
  test('has a first page, under ten lines, on which the mouse paints', async (page) => {
    assert.ok(firstPage.trim().split('\n').length < 10);
    write('first.html', firstPage.replace('</script>', 'window.world = world;</script>'));
    await page.goto('/first.html');
    await page.waitForFunction(() => window.world?.steps > 0);
    const { clientX, clientY } = await page.evaluate(() => world.toClient({ x: 12, y: 72 }));
    await page.mouse.move(clientX, clientY - 10);
    assert.equal(await page.evaluate(() => world.stats().byMaterial.water), undefined);
    await page.mouse.down();
    await page.mouse.move(clientX, clientY);
    const { byMaterial } = await page.evaluate(() => (world.pause(), world.stats()));
    assert.ok(byMaterial.water > 10, JSON.stringify(byMaterial));
  }, { viewport: { width: 320, height: 200 } });

  for (const example of examples('js'))
    test(`runs ${example.split('\n')[0]}`, (page) =>
      page.evaluate(`(async () => {
        const canvas = newCanvas(), world = await createWorld(newCanvas(), 'hourglass');
        ${example}
      })()`));
});

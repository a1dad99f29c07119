// Runs every example in docs/web-module.md.
import assert from 'node:assert/strict';
import { transformSync } from 'esbuild';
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

  test('has a component that lives through mounting twice, and leaves nothing behind', async (page) => {
    const { code } = transformSync(examples('jsx')[0], { loader: 'jsx', jsxFactory: 'element' });
    const seen = await page.evaluate(async (code) => {
      const canvas = newCanvas(), before = canvas.style.cssText, made = [];
      let effect;
      const given = {
        useRef: () => ({}),
        useEffect: (mount) => (effect = mount),
        element: (_, { ref }) => (ref.current = canvas),
        createWorld: (...values) => made[made.push(createWorld(...values)) - 1],
      };
      new Function(...Object.keys(given), `${code}; Sand({ scene: 'dam' });`)(...Object.values(given));
      // As React's strict mode does.
      effect()();
      const unmount = effect();
      const [first, world] = [await made[0].catch((error) => error.name), await made[1]];
      await next(world, 'frame');
      unmount();
      await passFrames(1);
      return [first, await failure(() => world.step()), canvas.style.cssText === before];
    }, code);
    assert.deepEqual(seen, ['AbortError', 'handle: this world has been destroyed', true]);
  });

  for (const example of examples('js'))
    test(`runs ${example.split('\n')[0]}`, (page) =>
      page.evaluate(`(async () => {
        const canvas = newCanvas(), world = await createWorld(newCanvas(), 'hourglass');
        ${example}
      })()`));
});

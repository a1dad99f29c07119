// The showpieces on a page, with a real mouse and finger.
import assert from 'node:assert/strict';
import { inBrowser, nativeHash, write, writePicture } from './harness.js';

writePicture('me.png', '40x30', 'red-red');

// A small, paused showpiece at two CSS pixels a texel.
const open = (page, name, options = {}) =>
  page.evaluate(
    async ([name, options]) => {
      const canvas = newCanvas('display: block; width: 256px; height: 144px');
      window.world = await createWorld(canvas, name, { width: 128, height: 72, paused: true, ...options });
    },
    [name, options],
  );
const statsAfter = (page, steps) =>
  page.evaluate(async (steps) => (await passFrames(2), world.step(steps), world.stats()), steps);

// Playwright's own calls into a page count as gestures, so this page speaks through its console.
write('chimes.html', `<!doctype html><canvas style="width: 64px; height: 36px"></canvas>
<script type="module">
  import { createWorld } from './texelsand/texelsand.js';
  let opened = 0;
  window.AudioContext = class extends AudioContext { number = ++opened; };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    const peak = Math.max(...this.buffer.getChannelData(0));
    if (peak > 0.01 && peak <= 1) console.log('heard, with audio ' + this.context.state);
    start.call(this, when);
  };
  const world = await createWorld(document.querySelector('canvas'), 'chimes');
  world.step(150);
  world.watch({ actions: ['collider'] }, () => console.log('hit, with audio opened ' + opened));
</script>`);

inBrowser('a showpiece', (test) => {
  test('makes a portrait of your own picture', async (page) => {
    await open(page, 'portrait', { picture: 'me.png' });
    const [red, green] = await page.evaluate(() => colorAt(world, 128, 60));
    assert.ok(red > 150 && green < 60, `red ${red}, green ${green}`);
    const { hash } = await statsAfter(page, 20);
    assert.equal(hash, nativeHash('portrait', 20, '--world', '128x72', '--picture', 'me.png'));
  });

  test('clears the portrait from under the mouse, unless told not to', async (page) => {
    const nearMouse = async (options) => {
      await open(page, 'portrait', { picture: 'me.png', ...options });
      await page.mouse.move(120, 60);
      await page.mouse.move(128, 62);
      const before = await statsAfter(page, 60);
      return page.evaluate((before) => {
        world.erase({ circle: [64, 31, 4] });
        const erased = before.particles - world.stats().particles;
        world.destroy();
        world.canvas.remove();
        return erased;
      }, before);
    };
    const [stirred, alone] = [await nearMouse({}), await nearMouse({ pointer: false })];
    assert.ok(alone > 15 && stirred < alone / 3, `${stirred} stay, against ${alone}`);
  });

  test('shatters where a finger taps, even between two frames', async (page) => {
    await open(page, 'shatter');
    assert.equal((await statsAfter(page, 10)).created, 0);
    await page.touchscreen.tap(180, 90);
    assert.ok((await statsAfter(page, 30)).created > 100);
    assert.equal(await page.evaluate(() => world.canvas.style.touchAction), 'none');
  }, { hasTouch: true });

  test('chimes from the first gesture', async (page) => {
    const said = async (word) =>
      (await page.waitForEvent('console', (line) => line.text().startsWith(word))).text();
    const firstHit = said('hit');
    // Under another name, the server is a site that has had no gesture.
    await page.goto(`${page.url().replace('127.0.0.1', 'localhost')}chimes.html`);
    assert.equal(await firstHit, 'hit, with audio opened 0');
    const firstSound = said('heard');
    await page.mouse.click(200, 200);
    assert.equal(await firstSound, 'heard, with audio running');
  });
});

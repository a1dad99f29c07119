// The mouse, the keys and the canvas, in Chromium.
import { after, before, describe, it } from 'node:test';
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '../browser/chromium.js';
import { TEXEL, assertSameParticles, exportToy, native, openPreview, scene, scratch, wordsAt } from './toy.js';

const SAND = 1, STONE = 5, BAR = 11, ZOOM = 4, SIZE = [64 * ZOOM, 36 * ZOOM + BAR];
const isWarning = ([red, green]) => red > 100 && green < 30;
const distance = (particle, x, y) => Math.hypot(particle.x / TEXEL - x, particle.y / TEXEL - y);

// The tray's world fills the canvas under the bar.
async function holdMouse(preview, x, y, frames) {
  const canvas = await preview.page.locator('canvas').boundingBox();
  await preview.page.mouse.move(canvas.x + x * ZOOM, canvas.y + BAR + y * ZOOM);
  await preview.page.mouse.down();
  await preview.step(frames);
  await preview.page.mouse.up();
}

// The warning's two lines, a character a dot.
async function lettering(preview, zoom, columns) {
  const colorAt = await preview.picture();
  return [...Array(13).keys()].map((y) =>
    [...Array(columns).keys()].map((x) => (isWarning(colorAt((x + 3) * zoom, (y + 3) * zoom)) ? ' ' : '#')).join(''));
}

describe('the preview', () => {
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser.close());

  for (const options of [[], ['--tracking']])
    it(`paints, pushes, erases and starts again ${options}`, async () => {
      const toy = exportToy(scene('tray'), ...options), start = native(scene('tray'), 0);
      const preview = await openPreview(browser, toy, { size: SIZE }), { keyboard } = preview.page;
      const newIn = (particles) => particles.filter(({ id }) => id > start.length);
      await preview.step(1);

      await holdMouse(preview, 48.5, 10.5, 3);
      const sand = newIn(await preview.particles());
      assert.ok(sand.length >= 21 && sand.length < 60, `${sand.length} grains`);
      assert.ok(sand.every((grain) => grain.material === SAND && distance(grain, 48.5, 10.5) < 6));
      await preview.step(1);
      assert.equal(newIn(await preview.particles()).length, sand.length, 'it stops with the button');

      await keyboard.press('2');
      await holdMouse(preview, 36.5, 28.5, 1);
      const painted = newIn(await preview.particles()), stone = painted.filter((p) => p.material === STONE);
      assert.equal(stone.length, 97, 'every texel within 5.5 of the mouse');
      assert.ok(stone.every((piece) => distance(piece, 36.5, 28.5) < 6));
      assert.equal(new Set(painted.map(({ id }) => id)).size, painted.length);

      await keyboard.press('p');
      await holdMouse(preview, 9, 18, 2);
      const pushed = (await preview.particles()).filter(({ id, material }) => id <= start.length && material === SAND);
      assert.ok(pushed.every(({ vx }) => vx > 0), 'away from the mouse');

      await keyboard.press('e');
      await holdMouse(preview, 36.5, 28.5, 1);
      const left = await preview.particles();
      assert.equal(left.length, start.length + sand.length);
      if (toy.tracking) {
        const tracker = await preview.read('Buffer C'), isAlive = ({ id }) => wordsAt(tracker, id - 1)[0] >= 2 ** 31;
        assert.ok(left.every(isAlive) && !stone.some(isAlive));
      }

      await keyboard.press('r');
      await preview.step(1);
      assertSameParticles(toy, await preview.particles(), start);
      await preview.close();
    });

  it('never gives a living particle\'s ID to another, as the brush goes round them', async () => {
    const toy = exportToy(scene('tray'), '--tracking'), preview = await openPreview(browser, toy, { size: SIZE });
    await preview.step(1);
    await preview.page.keyboard.press('2');
    await holdMouse(preview, 48.5, 10.5, Math.round(toy.constant('NEW_IDS') / 121));
    await holdMouse(preview, 36.5, 28.5, 3);
    const ids = (await preview.particles()).map(({ id }) => id);
    assert.equal(ids.length, native(scene('tray'), 0).length + 2 * 97);
    assert.equal(new Set(ids).size, ids.length);
    await preview.close();
  });

  it('rings the particle that it follows', async () => {
    const toy = exportToy(scene('tally'), '--follow', '7'), zoom = 6;
    const preview = await openPreview(browser, toy, { size: [40 * zoom, 30 * zoom + BAR] });
    await preview.step(50);
    const colorAt = await preview.picture(), ring = [];
    for (let y = 0; y < 30 * zoom; y++)
      for (let x = 0; x < 40 * zoom; x++)
        if (`${colorAt(x, BAR + y)}` === '0,255,255') ring.push([(x + 0.5) / zoom, (y + 0.5) / zoom]);
    const [then, now] = [0, 49].map((steps) => native(scene('tally'), steps).find(({ id }) => id === 7));
    assert.ok(distance(now, then.x / TEXEL, then.y / TEXEL) > 3);
    assert.ok(ring.length > 30 && ring.every(([x, y]) => Math.abs(distance(now, x, y) - 2.67) < 0.2));
    await preview.close();
  });

  it('goes on through a resize, and says when the canvas is too small', async () => {
    const toy = exportToy(scene('tally'), '--tracking'), preview = await openPreview(browser, toy);
    await preview.step(5);
    await preview.resize([203, 151]);
    await preview.step(5);
    await preview.resize(toy.sheet);
    await preview.step(5);
    assertSameParticles(toy, await preview.particles(), native(scene('tally'), 14));
    assert.ok(!isWarning((await preview.picture())(1, 1)));

    await preview.resize([toy.sheet[0] - 1, 100]);
    await preview.step(1);
    const lines = await lettering(preview, 1, 64);
    assert.deepEqual(lines.slice(0, 5), [
      ' ##  #  ##  # #  #   ##     ###  #   #       ## # #  #  #   #   ',
      '#   # # # # # # # # #        #  # # # #     #   ### # # #   #   ',
      '#   ### # # # # ###  #       #  # # # #      #  ### ### #   #   ',
      '#   # # # # # # # #   #      #  # # # #       # # # # # #   #   ',
      ' ## # # # #  #  # # ##       #   #   #      ##  # # # # ### ### ']);
    assert.deepEqual(lines.slice(8).map((line) => line.slice(24, 48)), [
      '     #  ### ###     # # ',
      '    ##    # # #     # # ',
      '     #  ### ###      #  ',
      '     #  #   # #     # # ',
      '    ### ### ###     # # ']);

    await preview.resize(toy.sheet);
    await preview.step(4);
    assertSameParticles(toy, await preview.particles(), native(scene('tally'), 3));
    await preview.close();
  });

  it('says when the buffers are not 32-bit', async () => {
    const prepare = () => {
      const { prototype } = WebGL2RenderingContext, allocate = prototype.texStorage2D;
      prototype.texStorage2D = function (target, levels, format, ...sides) {
        allocate.call(this, target, levels, format === this.RGBA32F ? this.RGBA16F : format, ...sides);
      };
    };
    const preview = await openPreview(browser, exportToy(scene('tray')), { size: [144, 80], prepare });
    await preview.step(2);
    assert.deepEqual((await lettering(preview, 2, 40)).slice(8), [
      '##   #  ###     ### ###     ##  ### ### ',
      '# # # #  #        #   #     # #  #   #  ',
      '# # # #  #       ## ###     ##   #   #  ',
      '# # # #  #        # #       # #  #   #  ',
      '# #  #   #      ### ###     ##  ###  #  ']);
    await preview.close();
  });

  it('plays by itself on a canvas that is large enough, and shows each tab', async () => {
    const source = join(scratch, 'wide.ini');
    writeFileSync(source, '[world]\nsize = 900 8\n');
    const toy = exportToy(source), preview = await openPreview(browser, toy, { size: null }), { page } = preview;
    assert.equal((await page.locator('canvas').boundingBox()).width, 900);
    await preview.resize(toy.sheet);
    await page.click('#pause');
    await page.waitForFunction(() => preview.frame > 2);
    await page.click('#pause');
    await page.click('button:text("Buffer C")');
    assert.equal(await page.textContent('#code'), toy.text('bufferC.glsl'));
    await preview.close();
  });
});

// Between the viewport and the world, however CSS places the canvas.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { assertNear, inBrowser } from './harness.js';

// A red dot on blue, whose canvas is in #inner, in #outer.
const DOT = { x: 14, y: 10 };
const open = (page) =>
  page.evaluate(async ({ x, y }) => {
    document.body.innerHTML = `<style>
        #outer { margin: 70px 90px; width: 140px }
        canvas, #twin { display: block; width: 128px; height: 80px; border: solid; border-width: 2px 3px 4px 9px; padding: 6px 1px 2px 11px }
      </style><style id="more"></style><div id="outer"><div id="inner"></div></div>`;
    window.world = await smallWorld('[material tile]\nfixed = yes\nlook = solid\ncolor = #f00', {}, '');
    inner.append(world.canvas);
    world.background = '#00f';
    world.paint({ rect: [x - 2, y - 2, 4, 4] }, 'tile');
  }, DOT);

// The middle of the red in a screenshot, in CSS pixels.
async function dotOnScreen(page) {
  const pixels = execFileSync('convert', ['png:-', '-depth', '8', 'rgb:-'], { input: await page.screenshot({ scale: 'css' }) });
  const { width } = page.viewportSize();
  let [count, x, y] = [0, 0, 0];
  for (let at = 0; at < pixels.length / 3; at++)
    if (pixels[3 * at] > pixels[3 * at + 2] + 30) [count, x, y] = [count + 1, x + (at % width), y + Math.floor(at / width)];
  assert.ok(count > 0, 'the dot is not on the screen');
  return { clientX: x / count + 0.5, clientY: y / count + 0.5 };
}

inBrowser('a placed canvas', (test) => {
  test('agrees with a screenshot about where a texel is', async (page) => {
    await open(page);
    const missed = [];
    for (const css of [
      '',
      'canvas { transform: scaleX(-1) }',
      'canvas { rotate: 90deg; scale: 1 -1; translate: 10px 5px }',
      '#outer { transform: rotate(200deg) } #inner { transform: skewX(20deg) }',
      '#outer { perspective: 200px } #inner { transform-style: preserve-3d; rotate: x 30deg } canvas { rotate: y 140deg }',
      'canvas { offset-path: path("M 60 40 l 50 50") }',
      '#inner { zoom: 1.5; rotate: 10deg } canvas { zoom: 0.8 }',
      'canvas { object-fit: none; object-position: 10px 5px }',
      'canvas { object-fit: cover; box-sizing: border-box; direction: rtl; writing-mode: vertical-rl }',
    ]) {
      await page.evaluate((css) => ((more.textContent = css), world.draw()), css);
      const seen = await dotOnScreen(page);
      const [at, client] = await page.evaluate(([seen, dot]) => [world.toWorld(seen), world.toClient(dot)], [seen, DOT]);
      const misses = [Math.hypot(at.x - DOT.x, at.y - DOT.y), Math.hypot(client.clientX - seen.clientX, client.clientY - seen.clientY)];
      if (!misses.every((miss) => miss < 1)) missed.push(`${css}: by ${misses}`);
    }
    assert.deepEqual(missed, []);
  }, { viewport: { width: 320, height: 240 }, deviceScaleFactor: 2 });

  test('agrees with the layout under random transforms, in a scrolled page', async (page) => {
    await open(page);
    const [inTexels, inPixels] = await page.evaluate(() => {
      let seed = 1;
      const between = (least, most) => least + ((seed = (seed * 48271) % 2147483647) / 2147483647) * (most - least);
      const size = () => between(0.6, 1.4) * Math.sign(between(-1, 1));
      const transform = () =>
        `transform: perspective(900px) rotate(${between(0, 360)}deg) rotateY(${between(-40, 40)}deg) scale(${size()}, ${size()});
         zoom: ${[0.5, 1, 2][Math.floor(between(0, 3))]}`;
      // A box of the canvas's shape in its place, with a mark that the browser can locate.
      inner.insertAdjacentHTML('afterbegin', '<div id="twin"><div id="mark" style="width: 0; height: 0; position: relative"></div></div>');
      document.body.style.height = '5000px';
      scrollTo(0, 33);
      const worst = [0, 0];
      for (let round = 0; round < 200; round++) {
        more.textContent = `#outer { ${transform()} } #inner { position: relative }
          canvas, #twin { position: absolute; top: 0; width: 128px; height: 96px; border-width: 4px 8px 12px 16px; padding: 16px 4px 8px 12px; ${transform()} }`;
        const point = { x: Math.round(between(0, 64)), y: Math.round(between(0, 48)) };
        Object.assign(mark.style, { left: `${2 * point.x}px`, top: `${2 * point.y}px` });
        const { x: clientX, y: clientY } = mark.getBoundingClientRect();
        const [at, client] = [world.toWorld({ clientX, clientY }), world.toClient(point)];
        worst[0] = Math.max(worst[0], Math.hypot(at.x - point.x, at.y - point.y));
        worst[1] = Math.max(worst[1], Math.hypot(client.clientX - clientX, client.clientY - clientY));
      }
      return worst;
    });
    assertNear(inTexels, 0, 0.05);
    assertNear(inPixels, 0, 0.05);
  });

  test('is found in a shadow tree, and within an SVG', async (page) => {
    const seen = await page.evaluate(async () => {
      const world = await smallWorld('', {}, 'display: block; width: 128px; height: 96px');
      document.body.innerHTML = `<svg width="256" height="192" viewBox="0 0 128 96">
        <foreignObject width="128" height="96" transform="rotate(180 64 48)"><div id="host"></div></foreignObject></svg>`;
      host.attachShadow({ mode: 'closed' }).append(world.canvas);
      return [world.toClient({ x: 10, y: 20 }), world.toWorld({ clientX: 216, clientY: 112 })];
    });
    assert.deepEqual(seen, [{ clientX: 216, clientY: 112 }, { x: 10, y: 20 }]);
  });

  test('has as many pixels as a zoom gives it, and numbers for a canvas with no area', async (page) => {
    const seen = await page.evaluate(async () => {
      const world = await smallWorld('', {}, 'width: 64px; height: 48px; zoom: 2');
      world.draw();
      const finite = () => Object.values({ ...world.toWorld({ clientX: 1, clientY: 2 }), ...world.toClient({ x: 1, y: 2 }) }).every(isFinite);
      return [world.canvas.width, (world.canvas.style.scale = 0, finite()), (world.canvas.remove(), finite())];
    });
    assert.deepEqual(seen, [128, true, true]);
  });
});

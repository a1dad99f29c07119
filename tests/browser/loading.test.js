// Loads that overlap, are cancelled, or meet a server that misbehaves.
import assert from 'node:assert/strict';
import { inBrowser, native, nativeHash, write, writePicture } from './harness.js';

const PAGE = '<!doctype html>\n<html><head><title>Our site</title></head><body>Welcome</body></html>\n';
write('sand.ini', '[world]\nsize = 64 48\n[emitter]\nat = 32 4\nper_second = 400');
write('water.ini', '[world]\nsize = 40 30\n[fill]\nrect = 2 2 9 9\nmaterial = water');
write('site/picture.ini', '[fill]\nimage = gone.png');
write('site/picture', '[fill]\nimage = gone.png'); // a name that is also a word of the message
write('site/table.ini', '[fill]\nimage = good.png\n[particles]\nfile = gone.csv');
write('site/hook.ini', '[hook]\nfile = gone.glsl');
write('site/mistake.ini', '[fill]\nimage = good.png\n[fill]\nmaterial = watr');
write('site/slow.ini', '[fill]\nimage = stalled.png');
write('site/slab.ini', '[world]\nsize = 16 12\n[particles]\nfile = shots.csv\n[fill]\nimage = good.png');
write('site/shots.csv', 'material,x,y,speed\nsand,9,9,1');
write('login.html', PAGE);
write('page.ini', PAGE);
writePicture('site/good.png', '4x4', 'red-red');

inBrowser('two worlds on one canvas', (test) => {
  test('leave it to the second, whichever order their loads and the first\'s end come in', async (page) => {
    for (const order of ['1 x 2', '1 2 x', '2 1 x', '1 + x 2', '1 + 2 x', '1 x + 2']) {
      const seen = await page.evaluate(async (order) => {
        const canvas = newCanvas(), before = canvas.outerHTML;
        // A world whose scene arrives only when it is asked for.
        const begin = (text, background) => {
          const { promise, resolve } = Promise.withResolvers();
          const file = Object.assign(scene(''), { arrayBuffer: () => promise });
          const made = createWorld(canvas, file, { paused: true });
          return async () => (resolve(new TextEncoder().encode(text).buffer), Object.assign(await made, { background }));
        };
        const beginSecond = () => begin('[world]\nsize = 16 12\n[pointer]', '#00f');
        const finishFirst = begin('[world]\nsize = 16 12\n[pointer]', '#f00');
        let finishSecond = order.includes('+') ? null : beginSecond(), first, second;
        for (const event of order.split(' ')) {
          if (event === '+') finishSecond = beginSecond();
          if (event === '1') first = await finishFirst();
          if (event === '2') second = await finishSecond();
          if (event === 'x') first.destroy();
        }
        second.play();
        await next(second, 'frame');
        const { contain, touchAction } = canvas.style;
        const shown = [colorAt(second, 64, 48), canvas.width, contain, touchAction];
        second.destroy();
        canvas.remove();
        return [...shown, canvas.width, before.includes(`"${canvas.style.cssText}"`)];
      }, order);
      assert.deepEqual([order, ...seen], [order, [0, 0, 255, 255], 128, 'size', 'none', 300, true]);
    }
  });

  test('do not disturb one another, and the first plays again when the second goes', async (page) => {
    const seen = await page.evaluate(async () => {
      const canvas = newCanvas();
      const worlds = await Promise.all(['sand.ini', 'water.ini'].map((url) => createWorld(canvas, url, { paused: true })));
      const [first, second] = worlds;
      [first.background, second.background] = ['#f00', '#00f'];
      for (let turn = 0; turn < 5; turn++) for (const world of worlds) world.step(10), world.draw();
      const [hashes, covered] = [worlds.map((world) => world.stats().hash), colorAt(first, 120, 10)];
      first.play();
      await passFrames(4);
      const waited = first.steps;
      second.destroy();
      await next(first, 'frame');
      return { hashes, covered, waited, uncovered: colorAt(first, 120, 10) };
    });
    const hashes = ['sand.ini', 'water.ini'].map((path) => nativeHash(path, 50));
    assert.deepEqual(seen, { hashes, covered: [0, 0, 255, 255], waited: 50, uncovered: [255, 0, 0, 255] });
  });
});

inBrowser('a load', (test) => {
  test('is cancelled at any stage, with its download, and changes nothing', async (page) => {
    await page.route('**/stalled.*', () => {});
    const cancel = async (call, byDestroying = false) => {
      const [asked, dropped] = ['request', 'requestfailed'].map((kind) => page.waitForEvent(kind, (request) => /stalled/.test(request.url())));
      await page.evaluate(`window.loading = new AbortController(), window.signal = loading.signal;
        window.outcome = ${call}.catch((error) => error.message ?? error); 0`);
      await asked;
      const outcome = await page.evaluate((destroy) => (destroy ? world.destroy() : loading.abort('enough'), outcome), byDestroying);
      await dropped;
      return outcome;
    };
    await page.evaluate(async () => void (window.world = await smallWorld()));
    for (const call of [
      "world.load('stalled.ini', { signal })",
      "world.load('site/slow.ini', { signal })",
      "world.load('portrait', { picture: 'stalled.png', signal })",
      "createWorld(world.canvas, 'stalled.ini', { signal })",
    ])
      assert.equal(await cancel(call), 'enough');
    assert.equal(await page.evaluate(() => world.load('dam', { signal }).catch(String)), 'enough');
    assert.deepEqual(await page.evaluate(() => (world.play(), next(world, 'frame').then(() => [world.width, world.height]))), [64, 48]);
    assert.equal(await cancel("world.load('stalled.ini')", true), 'this world has been destroyed');
  });

  test("is cancelled while the module's code is on its way, and not once it is done", async (page) => {
    const held = new Promise((resolve) => page.route('**/compiled.wasm', resolve));
    const early = await page.evaluate(() => {
      const [canvas, first] = [newCanvas(''), new AbortController()];
      const made = createWorld(canvas, 'dam', { signal: first.signal });
      window.second = new AbortController();
      window.kept = smallWorld('', { signal: second.signal });
      first.abort();
      return made.catch((error) => [error.name, canvas.style.cssText]);
    });
    assert.deepEqual(early, ['AbortError', '']);
    await (await held).continue();
    assert.equal(await page.evaluate(() => kept.then((world) => (second.abort(), world.step(3), world.steps))), 3);
  });

  test('names the file for which a server sent its page, and where it came from', async (page) => {
    const site = page.url();
    await page.route('**/gone.*', (route) => route.fulfill({ contentType: 'text/html; charset=utf-8', body: PAGE }));
    await page.route('**/private.ini', (route) => route.fulfill({ status: 302, headers: { location: '/login.html' } }));
    await page.evaluate(async () => void (window.world = await smallWorld()));
    const html = ', served as an HTML page';
    for (const [call, ending] of [
      ["'site/gone.ini'", `gone.ini is from ${site}site/gone.ini${html}`],
      ["'site/picture.ini'", `gone.png is from ${site}site/gone.png${html}`],
      ["'site/picture'", `gone.png is from ${site}site/gone.png${html}`],
      ["'site/table.ini'", `gone.csv is from ${site}site/gone.csv${html}`],
      ["'site/hook.ini'", `gone.glsl is from ${site}site/gone.glsl${html}`],
      ["'portrait', { picture: 'gone.jpg' }", `gone.jpg (picture) is from ${site}gone.jpg${html}`],
      ["scene('[fill]\\nimage = a.png'), { files: { 'a.png': 'gone.png' } }", `a.png is from ${site}gone.png${html}`],
      ["'private.ini'", `login.html is from ${site}private.ini, redirected to ${site}login.html${html}`],
      ["'site/mistake.ini'", `mistake.ini is from ${site}site/mistake.ini`],
    ]) {
      const message = await page.evaluate(`failure(() => world.load(${call}))`);
      assert.match(message, /^(input|shader): \S/);
      assert.ok(message.endsWith(` (${ending})`), message);
    }
    const [, words] = (await page.evaluate(() => failure(() => world.load('page.ini')))).match(/^input: (.+) \(page.ini is/);
    assert.throws(() => native('run', 'page.ini'), ({ stderr }) => stderr.endsWith(`${words}\n`));
  });

  test('warns once, however many files it has to fetch', async (page) => {
    const warnings = await page.evaluate(async () => {
      const warnings = [];
      await createWorld(newCanvas(), 'site/slab.ini', { paused: true, onWarning: (message) => warnings.push(message) });
      return warnings;
    });
    assert.equal(warnings.length, 2, warnings.join('\n'));
    assert.match(warnings.join(), /'speed' is not used.*good.png has no transparent part/);
  });

  test("gives a server's refusal, and a file that cannot be read", async (page) => {
    await page.route('**/gone.png', (route) => route.fulfill({ status: 503, contentType: 'text/html', body: PAGE }));
    await page.route('**/cut.ini', (route) => route.abort());
    await page.evaluate(async () => void (window.world = await smallWorld()));
    for (const [source, wanted] of [
      ["'site/picture.ini'", /^input: .*cannot fetch http:.*\/site\/gone.png: the server answered 503 Service Unavailable/],
      ["'cut.ini'", /^input: cannot fetch cut.ini: /],
      ["Object.assign(scene(''), { arrayBuffer: () => Promise.reject(new DOMException('it has moved')) })", /^input: cannot read test.ini: it has moved/],
    ])
      assert.match(await page.evaluate(`failure(() => world.load(${source}))`), wanted);
  });

  test("says when the module's own code is a page, and tries again", async (page) => {
    await page.route('**/compiled.wasm', (route) => route.fulfill({ contentType: 'text/html', body: PAGE }), { times: 1 });
    const attempt = () => page.evaluate(() => failure(() => smallWorld()));
    assert.match(await attempt(), /^unavailable: cannot load http:.*compiled.wasm, served as an HTML page/);
    assert.equal(await attempt(), 'no error');
  });
});

// The module and the native command give the same bits, and read each other's files.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inBrowser, native, nativeHash, project, write, writePicture } from './harness.js';

writePicture('art/sun #1.png', '24x16', 'red-yellow');
writePicture('photo.jpg', '30x20', 'blue-white');
write('scenes/rules.glsl', `ivec2 hookForce(Particle p) { return ivec2(hookValue(0), 0); }
void hookAction(Particle p, Action action, inout Data data) { data.user.x += 1u; }`);
write('scenes/shots.csv', 'material,x,y,vx\nsand,5.5,5.5,120\n');
write('scenes/empty.glsl', '');
write('scenes/blank hook.ini', '[world]\nsize = 16 16\n[hook]\nfile = empty.glsl');
write('scenes/all.ini', `[world]
size = 64 48
[fill]
image = ../art/sun #1.png
at = 20 28
[particles]
file = shots.csv
[hook]
file = rules.glsl
values = 300`);

const hashAfter = (page, source, steps, options = {}) =>
  page.evaluate(
    async ([source, steps, options]) => {
      const world = await createWorld(newCanvas(), source, { paused: true, ...options });
      world.step(steps);
      world.draw();
      const { hash } = world.stats();
      world.destroy();
      return hash;
    },
    [source, steps, options],
  );

inBrowser('the module and the native command', (test) => {
  for (const file of readdirSync(join(project, 'data/scenes')).filter((name) => name.endsWith('.ini'))) {
    const name = file.replace('.ini', '');
    test(`agree on ${name}`, async (page) => {
      assert.equal(await hashAfter(page, name, 60), nativeHash(name, 60));
    });
  }

  test('agree on a size and a seed', async (page) => {
    assert.equal(
      await hashAfter(page, 'volcano', 60, { width: 96, height: 54, seed: 0 }),
      nativeHash('volcano', 60, '--world', '96x54', '--seed', 0),
    );
  });

  test('agree on a PNG and a JPEG', async (page) => {
    assert.equal(await hashAfter(page, 'art/sun%20%231.png', 100), nativeHash('art/sun #1.png', 100));
    assert.equal(await hashAfter(page, 'photo.jpg', 100), nativeHash('photo.jpg', 100));
  });

  test('agree on a scene that names a hook, a picture and a table', async (page) => {
    const wanted = nativeHash('scenes/all.ini', 300);
    assert.equal(await hashAfter(page, 'scenes/all.ini', 300), wanted);
    const fromBlobs = await page.evaluate(async () => {
      const blob = async (url) => (await fetch(url)).blob();
      const files = {
        './rules.glsl': await blob('scenes/rules.glsl'),
        'shots.csv': await (await blob('scenes/shots.csv')).arrayBuffer(),
        '../art/sun #1.png': new URL('art/sun%20%231.png', location),
      };
      const world = await createWorld(newCanvas(), await blob('scenes/all.ini'), { files, paused: true });
      world.step(300);
      return world.stats().hash;
    });
    assert.equal(fromBlobs, wanted);
  });

  test('refuse an empty hook in the same words', async (page) => {
    const cause = /empty.glsl:1: it defines none of hookForce/;
    await assert.rejects(hashAfter(page, 'scenes/blank hook.ini', 1), cause);
    assert.throws(() => nativeHash('scenes/blank hook.ini', 1), cause);
  });

  test("continue each other's snapshots", async (page) => {
    native('run', 'scenes/all.ini', '--steps', 50, '--save', 'native.txs');
    const bytes = await page.evaluate(async () => {
      const world = await createWorld(newCanvas(), 'native.txs', { paused: true });
      world.step(50);
      return [...world.save()];
    });
    write('web.txs', new Uint8Array(bytes));
    assert.equal(nativeHash('web.txs', 50), nativeHash('scenes/all.ini', 150));
  });
});

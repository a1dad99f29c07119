// 3D worlds: the same bits as the native command, their calls, their drawing and the orbit camera.
import assert from 'node:assert/strict';
import { assertNear, inBrowser, nativeHash, write } from './harness.js';

write('mixed.ini', `[world]
size = 19 21 13
gravity = 10 200 -15
[wall]
line = 2 14 3 17 17 10
thickness = 3
[fill]
material = sand
sphere = 6 6 6 4
[fill]
material = water
box = 11 2 2 6 8 8`);

/** Makes `world`: a weightless cube of 24 voxels, on a canvas of 96 x 96 at the page's corner. */
const cube = (page, text = '', options = {}) =>
  page.evaluate(async ([text, options]) => {
    const file = scene(`[world]\nsize = 24 24 24\ngravity = 0 0 0\ncamera = 0 0 50\n${text}`);
    window.world = await createWorld(newCanvas('width: 96px; height: 96px'), file, { paused: true, ...options });
  }, [text, options]);

const cameraOf = (page) => page.evaluate(() => world.camera);

async function drag(page, [x, y], [toX, toY], options) {
  await page.mouse.move(x, y);
  await page.mouse.down(options);
  await page.mouse.move(toX, toY, { steps: 2 });
  await page.mouse.up(options);
}

inBrowser('a 3D world', (test) => {
  test('has the native hash with grains, water and a wall, and so has its snapshot', async (page) => {
    const [hash, bytes] = await page.evaluate(async () => {
      const world = await createWorld(newCanvas(), 'mixed.ini', { paused: true });
      world.step(200);
      const bytes = [...world.save()];
      world.draw();
      world.step(100);
      return [world.stats().hash, bytes];
    });
    assert.equal(hash, nativeHash('mixed.ini', 300));
    write('mixed.txs', new Uint8Array(bytes));
    assert.equal(nativeHash('mixed.txs', 100), hash);
  });

  test('gives z in particles, events, colliders and hits', async (page) => {
    await cube(page, '[wall]\nbox = 0 0 20 24 24 4');
    const seen = await page.evaluate(async () => {
      const id = world.spawn({ x: 4, y: 5, z: 16 }, 'sand', { vz: 200 });
      const born = world.get(id);
      const heard = new Promise((resolve) => world.watch({ actions: ['collider'] }, resolve));
      const bat = world.addCollider({ sphere: [16, 16, 6, 3] });
      world.moveCollider(bat, { x: 16, y: 16, z: 9 }, 20);
      world.step(30);
      const along = (x, y) => world.castRay({ x, y, z: -30 }, { x, y, z: 60 });
      const hits = [await along(16, 16), await along(4, 20)];
      return { depth: world.depth, born, event: (await heard)[0], bat: world.getCollider(bat), hits };
    });
    assert.equal(seen.depth, 24);
    assert.deepEqual([seen.born.x, seen.born.y, seen.born.z, 'body' in seen.born], [4, 5, 16, false]);
    assertNear(seen.born.vz, 200, 0.1);
    assertNear(seen.event.z, 19.4, 0.5);
    assertNear(seen.bat.z, 9, 0.01);
    assert.deepEqual(seen.hits.map(({ kind }) => kind), ['collider', 'wall']);
    assertNear(seen.hits[0].z, 6, 0.3);
    assertNear(seen.hits[1].z, 20, 0.3);
  });

  test('takes every shape, and pushes and falls along z', async (page) => {
    await cube(page);
    const { counts, speeds } = await page.evaluate(() => {
      const all = { box: [0, 0, 0, 24, 24, 24] };
      const shapes = [{ sphere: [12, 12, 12, 6] }, { box: [2, 3, 4, 8, 10, 12] },
        { line: [12, 12, 6, 12, 12, 18], thickness: 8 }, { cone: [12, 2, 12, 9, 12, 20, 12, 3] }];
      const counts = shapes.map((shape) => (world.paint(shape, 'sand'), [world.stats().particles, world.erase(all)][0]));
      const id = world.spawn({ x: 12, y: 12, z: 12 }, 'sand');
      world.push(all, { vz: 5 });
      const pushed = world.get(id).vz;
      world.setGravity(0, 0, -96);
      world.step(world.rate / 8);
      return { counts, speeds: [pushed, world.get(id).vz] };
    });
    const volumes = [288 * Math.PI, 960, (192 + 256 / 3) * Math.PI, 702 * Math.PI];
    counts.forEach((count, index) => assertNear(count / volumes[index], 0.45, 0.12));
    assertNear(speeds[0], 5, 0.05);
    assertNear(speeds[1], -7, 0.3);
  });

  test('is drawn where toClient and toRay say, by its camera or by matrices', async (page) => {
    await cube(page);
    const looks = await page.evaluate(() => {
      world.background = '#000';
      const [red, blue] = [{ x: 6, y: 12, z: 5 }, { x: 6, y: 12, z: 19 }];
      world.paint({ sphere: [6, 12, 5, 3] }, 'sand', { color: '#f00' });
      world.paint({ sphere: [6, 12, 19, 3] }, 'sand', { color: '#00f' });
      const look = () => [red, blue].map((point) => {
        const client = world.toClient(point), { from, to } = world.toRay(client);
        const [a, b] = [point, to].map(({ x, y, z }) => [x - from.x, y - from.y, z - from.z]);
        const along = (a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) / Math.hypot(...b) ** 2;
        const [r, , bl] = colorAt(world, Math.floor(client.clientX), Math.floor(client.clientY));
        const hue = r > 2 * bl + 20 ? 'red' : bl > 2 * r + 20 ? 'blue' : 'neither';
        return { x: client.clientX, hue, miss: Math.hypot(...a.map((length, axis) => length - along * b[axis])) };
      });
      world.camera = { yaw: 90 };
      const side = look();
      // From behind, without perspective, at 4 pixels a voxel.
      const view = [-1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1, 0, 12, 12, -30, 1];
      world.matrices = { view, projection: [1 / 12, 0, 0, 0, 0, 1 / 12, 0, 0, 0, 0, -1 / 20, 0, 0, 0, -1, 1] };
      const behind = look();
      world.matrices = null;
      return { side, behind, camera: world.camera, unseen: world.toClient({ x: 99, y: 12, z: 12 }).clientX };
    });
    assert.deepEqual(looks.side.map(({ x, hue }) => [x < 48, hue]), [[true, 'red'], [false, 'blue']]);
    assert.deepEqual(looks.behind.map(({ x, hue }) => [Math.round(x), hue]), [[72, 'blue'], [72, 'blue']]);
    for (const { miss } of [...looks.side, ...looks.behind]) assertNear(miss, 0, 0.05);
    assert.deepEqual(looks.camera, { yaw: 90, pitch: 0, distance: 50, x: 0, y: 0, z: 0, fov: 40 });
    assert.ok(Number.isNaN(looks.unseen));
  });

  test('orbits with a drag, zooms with the wheel, and is hit only by a click', async (page) => {
    await cube(page, '[pointer]\nkind = hit\nradius = 8\nstrength = 50\nspeed = 900\n[fill]\nmaterial = sand\nsphere = 12 12 20 2');
    const moving = () => page.evaluate(() => (world.step(12), world.stats().moving));
    await drag(page, [48, 48], [28, 58]);
    const turned = await cameraOf(page);
    assertNear(turned.yaw, 7, 0.01);
    assertNear(turned.pitch, 3.5, 0.01);
    assert.equal(await moving(), 0);
    await page.mouse.wheel(0, -500);
    await page.waitForFunction(() => world.camera.distance === 25);
    await page.mouse.click(48, 48);
    assert.ok((await moving()) > 0);
    assert.equal((await cameraOf(page)).yaw, turned.yaw);
  });

  test('leaves a plain drag to a pointer that flings, and all of them with orbit: false', async (page) => {
    await cube(page, '[pointer]\nkind = fling\nradius = 4\n[fill]\nmaterial = sand\nsphere = 12 12 12 2');
    await page.mouse.move(30, 48);
    await page.mouse.down();
    await page.mouse.move(60, 48);
    await page.evaluate(() => world.step(48));
    await page.mouse.up();
    assert.ok((await page.evaluate(() => world.get(1).vx)) > 100);
    assert.equal((await cameraOf(page)).yaw, 0);
    await drag(page, [30, 48], [50, 48], { button: 'right' });
    assertNear((await cameraOf(page)).yaw, -7, 0.01);

    await page.evaluate(() => (world.destroy(), world.canvas.remove()));
    await cube(page, '', { orbit: false });
    await drag(page, [30, 48], [50, 48]);
    assert.equal((await cameraOf(page)).yaw, 0);
  });

  test('zooms with a pinch', async (page) => {
    await cube(page);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 48, id })) });
    await touch('touchStart', 33, 63);
    await touch('touchMove', 18, 78);
    await touch('touchEnd');
    await page.waitForFunction(() => Math.abs(world.camera.distance - 25) < 0.01, null, { timeout: 20_000 });
    assertNear((await cameraOf(page)).yaw, 0, 0.01);
  }, { hasTouch: true });

  test('stands up a capture, which a shock loosens and mend makes whole', async (page) => {
    await cube(page);
    const seen = await page.evaluate(() => {
      const color = new ImageData(32, 32);
      new Uint32Array(color.data.buffer).fill(0xff00ff00);
      const data = new Uint16Array(32 * 32).map((_, index) => 40000 - 20 * index);
      world.setCapture({ color, depth: { width: 32, height: 32, data }, fov: 30, near: 2, far: 5, material: 'sand' });
      const [whole, shown] = [world.standingPoints, colorAt(world, 48, 48)];
      world.addShock({ x: 12, y: 12, z: 12 }, { radius: 6, speed: 900 });
      world.step(12);
      const [left, debris, piece] = [world.standingPoints, world.stats().particles, world.get(1)];
      world.collisions = false;
      world.mend();
      const mended = world.standingPoints;
      world.setCapture(null);
      return { whole, shown, left, debris, piece, mended, gone: world.standingPoints, collisions: world.collisions };
    });
    assert.deepEqual([seen.whole, seen.mended, seen.gone, seen.collisions], [256, 256, 0, false]);
    assert.ok(seen.shown[1] > 200 && seen.shown[0] < 40, String(seen.shown));
    assert.ok(seen.debris > 10 && seen.left > 100 && seen.left <= 256 - seen.debris, JSON.stringify(seen));
    assert.equal(seen.piece.color, '#00ff00ff');
  });

  test('and a 2D one name the calls that are meant for the other', async (page) => {
    await cube(page);
    await page.evaluate(async () => (window.flat = await smallWorld()));
    for (const [call, message] of [
      ["world.spawn({ x: 1, y: 1 }, 'sand')", /this world is 3D, so z is needed/],
      ['world.setGravity(0, 9)', /this world is 3D/],
      ['world.toWorld({ clientX: 1, clientY: 1 })', /toWorld is for a 2D world, and this one is 3D; use toRay/],
      ['world.view = { x: 1, y: 1, scale: 1 }', /use 'camera'/],
      ["world.paint({ circle: [1, 1, 1] }, 'sand')", /3D/],
      ["world.addBody({ sphere: [9, 9, 9, 3] }, 'wood')", /3D/],
      ['world.addWall({ line: [1, 2, 3, 4, 5] })', /a line is \[x, y, x2, y2\] or \[x, y, z, x2, y2, z2\]/],
      ['world.camera = { pitch: 91 }', /pitch/],
      ['world.camera = { roll: 1 }', /no option 'roll'/],
      ['world.matrices = { view: [1], projection: [] }', /view must be a matrix of 16 numbers/],
      ['world.mend()', /no capture/],
      ["world.setCapture({ color: new ImageData(2, 2), depth: { width: 2, height: 2, data: [] } })", /Float32Array/],
      ["flat.spawn({ x: 1, y: 1 }, 'sand', { vz: 2 })", /vz is for 3D worlds/],
      ["flat.paint({ sphere: [1, 1, 1, 1] }, 'sand')", /2D/],
      ['flat.camera', /camera is for a 3D world/],
      ['flat.toRay({ clientX: 1, clientY: 1 })', /use toWorld/],
      ['flat.setCapture(null)', /setCapture is for a 3D world/],
    ]) {
      const failure = await page.evaluate(`failure(() => { ${call} })`);
      assert.match(failure, /^argument: /, call);
      assert.match(failure, message);
    }
    assert.ok(await page.evaluate(() => flat.spawn({ x: 1, y: 1, z: 2 }, 'sand')), 'a 2D point may have a z of its own');
  });
});

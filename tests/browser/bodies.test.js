// Bodies, joints, explosions and falling ground, from a page.
import assert from 'node:assert/strict';
import { assertNear, inBrowser, nativeHash, write } from './harness.js';

inBrowser('a body', (test) => {
  test('is made, found, pushed, twisted and removed', async (page) => {
    const seen = await page.evaluate(async () => {
      const world = await smallWorld('gravity = 0 0');
      const crate = world.addBody({ rect: [10, 10, 12, 8] }, 'wood', { name: 'Crate', density: 0.5, vx: 40, angle: 10 });
      const jelly = world.addBody({ circle: [50, 36, 4] }, 'wood', { kind: 'soft', stiffness: 0.5 });
      const [loose, made] = [world.spawn({ x: 5, y: 40 }, 'sand'), world.trackBodies()];
      world.pushBody(crate, { vy: 20 });
      world.twistBody(crate, 80);
      world.step(120);
      const found = [world.findBody('crate'), world.findBody('raft'), world.bodies];
      const [[moved], member] = [await world.trackBodies([crate]), world.get(1)];
      world.removeBody(crate);
      const left = [await world.trackBodies([crate]), world.bodies, world.stats().particles];
      return { crate, jelly, made: await made, found, moved, member, loose: world.get(loose), left };
    });
    const { crate, jelly, made, moved } = seen;
    assert.deepEqual(seen.found, [crate, null, [crate, jelly]]);
    assert.deepEqual(made.map(({ id, name, kind, parent }) => [id, name, kind, parent]), [[crate, 'Crate', 'rigid', 0], [jelly, '', 'soft', 0]]);
    assertNear(moved.x, 16 + 40 / 8, 0.1);
    assertNear(moved.y, 14 + 20 / 8, 0.1);
    assertNear(moved.angle, 10 + 80 / 8, 0.3);
    assertNear(moved.spin, 80, 1);
    assertNear(moved.mass, (0.5 * 12 * 8) / 1.73, 1);
    assertNear(moved.inertia / moved.mass, (12 ** 2 + 8 ** 2) / 12, 1);
    assert.deepEqual([seen.member.body, 'body' in seen.loose], [crate, false]);
    assert.deepEqual(seen.left, [[null], [jelly], made[1].particles + 1]);
  });

  test('takes the shape and the colours of a picture', async (page) => {
    const { body, colors } = await page.evaluate(async () => {
      const world = await smallWorld(), picture = new ImageData(16, 6);
      for (let i = 0; i < 16 * 6; i++) if (i % 16 >= 8) picture.data.set([255, 0, 64, 255], 4 * i);
      const [body] = await world.trackBodies([world.addBody({ picture, at: [20, 10] }, 'wood')]);
      const all = await world.track(Array.from({ length: body.particles }, (_, index) => index + 1));
      return { body, colors: [...new Set(all.map(({ color }) => color))] };
    });
    assertNear(body.x, 32, 0.5);
    assertNear(body.y, 13, 0.5);
    assert.deepEqual(colors, ['#ff0040ff']);
  });

  test('is turned by a motor, and carried by a hinge', async (page) => {
    const seen = await page.evaluate(async () => {
      const world = await smallWorld('gravity = 0 0');
      const [wheel, box] = [{ circle: [12, 12, 5] }, { rect: [38, 28, 4, 4] }].map((shape) => world.addBody(shape, 'wood'));
      const motor = world.addJoint(wheel, { x: 12, y: 12 }, { kind: 'motor', spin: 10 });
      const hand = world.addJoint(box, { x: 40, y: 30 });
      world.setJointSpin(motor, -120);
      world.moveJoint(hand, { x: 46, y: 26 });
      world.step(300);
      const [bodies, joints] = [await world.trackBodies(), await world.trackJoints()];
      world.removeJoint(motor);
      return { wheel, motor, hand, bodies, joints, left: await world.trackJoints() };
    });
    assertNear(seen.bodies[0].spin, -120, 4);
    assertNear(Math.hypot(seen.bodies[1].x - 46, seen.bodies[1].y - 26), 0, 0.5);
    const { at, spin, ...motor } = seen.joints[0];
    assert.deepEqual(motor, { id: seen.motor, kind: 'motor', body: seen.wheel, other: 0, to: { x: 12, y: 12 }, length: 0 });
    assertNear(spin, -120, 0.01);
    assertNear(Math.hypot(at.x - 12, at.y - 12), 0, 0.1);
    assert.deepEqual(seen.left.map(({ id, kind }) => [id, kind]), [[seen.hand, 'hinge']]);
  });

  test('hangs from a rope by a tie, and goes on natively to the same hash', async (page) => {
    const seen = await page.evaluate(async () => {
      const world = await smallWorld();
      const rope = world.addBody({ line: [32, 4, 32, 16] }, 'wood', { kind: 'rope' });
      const bob = world.addBody({ circle: [32, 24, 2] }, 'wood');
      world.addJoint(rope, { x: 32, y: 4 });
      world.addJoint(bob, { x: 32, y: 24 }, { kind: 'tie', other: rope, to: { x: 32, y: 16 }, length: 9 });
      const snapshot = [...world.save()];
      world.step(400);
      return { snapshot, hash: world.stats().hash, bodies: await world.trackBodies(), joints: await world.trackJoints() };
    });
    assert.equal(seen.bodies[0].kind, 'rope');
    assertNear(seen.bodies[1].y, 25, 1); // loose, it would be at 41
    assert.equal(seen.joints[1].length, 9);
    write('hanging.txs', Buffer.from(seen.snapshot));
    assert.equal(seen.hash, nativeHash('hanging.txs', 400));
  });

  test('tells a watcher when it is cut in two', async (page) => {
    const { plank, events, bodies } = await page.evaluate(async () => {
      const world = await smallWorld('gravity = 0 0');
      const plank = world.addBody({ rect: [8, 20, 48, 4] }, 'wood');
      const events = new Promise((resolve) => world.watch({ actions: ['split'] }, resolve));
      world.erase({ rect: [38, 18, 4, 8] });
      world.step(100);
      return { plank, events: await events, bodies: await world.trackBodies() };
    });
    assert.deepEqual(bodies.map(({ parent }) => parent), [0, plank]);
    assert.deepEqual(events.map(({ action, other, body }) => [action, other, body]), [['split', plank, bodies[1].id]]);
    assertNear(events[0].x, 49, 1);
  });

  test("leaves a scene's own action named split to that scene", async (page) => {
    const [event] = await page.evaluate(async () => {
      const world = await smallWorld('[material cell]\nlifetime = 0.01\n[reaction]\nmaterial = cell\ninto = sand\naction = split');
      const events = new Promise((resolve) => world.watch({ actions: ['split'] }, resolve));
      world.spawn({ x: 9, y: 9 }, 'cell');
      world.step(100);
      return events;
    });
    assert.deepEqual([event.action, event.material, 'body' in event], ['split', 'cell', false]);
  });

  test('comes of ground that has lost its hold, and is thrown by an explosion', async (page) => {
    const seen = await page.evaluate(async () => {
      const world = await smallWorld('gravity = 0 0');
      world.paint({ rect: [30, 20, 8, 8] }, 'stone');
      const settings = [world.collapse];
      world.collapse = true;
      world.step(100);
      world.explode({ x: 22, y: 24 }, { radius: 20, speed: 50 });
      world.step(10);
      return { settings: [...settings, world.collapse], bodies: await world.trackBodies() };
    });
    assert.deepEqual(seen.settings, [false, true]);
    assert.deepEqual(seen.bodies.map(({ particles }) => particles), [64]);
    assertNear(seen.bodies[0].vx, 50 * (1 - 12 / 20), 3);
  });

  test('names the cause of each mistake, and stays as it was', async (page) => {
    const add = (options) => `world.addBody({ rect: [30, 9, 6, 6] }, 'wood', ${options})`;
    const join = (options) => `world.addJoint(crate, { x: 9, y: 9 }, ${options})`;
    const cases = [
      ["world.addBody({ rect: [30, 9, 6, 6] }, 'water')", /^argument: .*fluid/],
      ["world.addBody({ rect: [0, 0, 2000, 6] }, 'wood')", /^limit: .*1024/],
      [add("{ kind: 'hard' }"), /^argument: kind is rigid, soft or rope, not 'hard'/],
      [add("{ kind: 'rope' }"), /^argument: a rope needs a line/],
      [add("{ name: 'x'.repeat(99) }"), /^argument: name must be a string of at most/],
      [add('{ name: 7 }'), /^argument: name must be a string/],
      [add('{ mass: 7 }'), /^argument: .*'mass'/],
      [add('{ density: 99 }'), /^argument: .*density/],
      ['world.removeBody(99)', /^handle: .*body 99/],
      ['world.pushBody(crate, { x: 1 })', /^argument: .*'x'/],
      ['world.twistBody(crate)', /^argument: spin/],
      ['world.trackBodies(crate)', /^argument: .*array/],
      [join('{ other: 99 }'), /^handle: .*body 99/],
      [join("{ kind: 'tie' }"), /^argument: a tie needs 'to'/],
      [join('{ to: { x: 1, y: 1 } }'), /^argument: 'to' is only for a tie/],
      [join('{ spin: 5 }'), /^argument: spin is only for a motor/],
      ['world.addJoint(crate)', /^argument: x must be/],
      ['world.moveJoint(99, { x: 1, y: 1 })', /^handle: .*joint 99/],
      ['world.setJointSpin(crate, 1)', /^handle: /],
      ['world.removeJoint(-1)', /^argument: a joint/],
      ['world.explode({ x: 9, y: 9 }, { radius: 999 })', /^argument: .*radius/],
      ['world.explode({ x: 9, y: 9 }, { force: 1 })', /^argument: .*'force'/],
    ];
    const before = await page.evaluate(async () => {
      window.world = await smallWorld();
      window.crate = world.addBody({ rect: [6, 6, 6, 6] }, 'wood');
      return world.stats().hash;
    });
    for (const [call, wanted] of cases) assert.match(await page.evaluate(`failure(() => ${call})`), wanted);
    assert.equal(await page.evaluate(() => world.stats().hash), before);
  });
});

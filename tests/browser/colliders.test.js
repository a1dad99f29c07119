// Colliders and rays, from a page.
import assert from 'node:assert/strict';
import { assertNear, inBrowser } from './harness.js';

inBrowser('a collider', (test) => {
  test('glides, turns and stops at a wall that it feels', async (page) => {
    const seen = await page.evaluate(async () => {
      const world = await smallWorld();
      world.addWall({ rect: [40, 0, 2, 48] });
      const ball = world.addCollider({ circle: [10, 20, 4] }, { feelsWalls: true });
      world.moveCollider(ball, { x: 60, y: 20 }, 125);
      world.turnCollider(ball, -400, 100);
      world.step(25);
      const early = world.getCollider(ball);
      world.step(100);
      world.setCollider(ball, { color: '#f80' });
      const late = world.getCollider(ball);
      world.setCollider(ball, { feelsWalls: false });
      world.moveCollider(ball, { x: 50, y: 5 });
      return { early, late, jumped: world.getCollider(ball) };
    });
    assertNear(seen.early.x, 20, 0.001);
    assertNear(seen.early.angle, -100, 0.001);
    assert.deepEqual([seen.early.color, seen.early.touch], [null, null]);
    assertNear(seen.late.x, 36 - 1 / 8, 0.05);
    assert.deepEqual([seen.late.feelsWalls, seen.late.touch], [true, { x: -1, y: 0 }]);
    assert.deepEqual(seen.jumped, { x: 50, y: 5, angle: seen.late.angle, color: '#ff8800ff', feelsWalls: false, touch: null });
  });

  test('is drawn in its colour and at its angle, until it is removed', async (page) => {
    const seen = await page.evaluate(async () => {
      const world = await smallWorld();
      world.background = '#000';
      const bar = world.addCollider({ rect: [12, 20, 40, 8] }, { color: '#f80' });
      const look = () => [colorAt(world, 96, 48), colorAt(world, 64, 16)];
      const looks = [look()];
      world.turnCollider(bar, 90);
      looks.push(look());
      world.removeCollider(bar);
      return [...looks, look()];
    });
    const [orange, black] = [[255, 136, 0, 255], [0, 0, 0, 255]];
    assert.deepEqual(seen, [[orange, black], [black, orange], [black, black]]);
  });

  test('reports the weight of a load, and its torque', async (page) => {
    const { force, grains } = await page.evaluate(async () => {
      const world = await smallWorld();
      const plank = world.addCollider({ rect: [4, 30, 56, 2] });
      world.paint({ rect: [40, 24, 10, 5] }, 'sand');
      const ids = Array.from({ length: world.stats().particles }, (_, index) => index + 1);
      world.step(1200);
      world.forceOn(plank);
      world.step(100);
      return { force: await world.forceOn(plank), grains: await world.track(ids) };
    });
    const weight = 1.6 * 200 * grains.length;
    assertNear(force.x / weight, 0, 0.05);
    assertNear(force.y / weight, 1, 0.03);
    assertNear(force.torque / weight / grains.reduce((arm, { x }) => arm + (x - 32) / grains.length, 0), 1, 0.05);
  });

  test('stops a ray, unless it is skipped', async (page) => {
    const { hits, player, ids } = await page.evaluate(async () => {
      const world = await smallWorld('edges = open');
      const player = world.addCollider({ circle: [8, 8.5, 3] });
      const ids = [world.spawn({ x: 20, y: 8.5 }, 'water'), world.spawn({ x: 30, y: 8.5 }, 'sand')];
      world.addWall({ rect: [40, 0, 2, 16] });
      const cast = (x, ...skipMaterials) => world.castRay({ x: 8, y: 8.5 }, { x, y: 8.5 }, { skipColliders: [player], skipMaterials });
      const plain = world.castRay({ x: 1, y: 8.5 }, { x: 60, y: 8.5 });
      return { player, ids, hits: await Promise.all([plain, cast(60), cast(60, 'water'), cast(60, 'water', 'sand'), cast(-9)]) };
    });
    assert.deepEqual(hits.map((hit) => hit && hit.kind), ['collider', 'particle', 'particle', 'wall', null]);
    assert.deepEqual([hits[0].collider, hits[1].particle.id, hits[2].particle.id], [player, ...ids]);
    [5, 19.3, 29.3, 40].forEach((x, index) => assertNear(hits[index].x, x, 0.1));
  });

  test('comes back after a lost context, with the ray that was on its way', async (page) => {
    const { hit, before, after } = await page.evaluate(async () => {
      const world = await smallWorld();
      const player = world.addCollider({ rect: [4, 4, 8, 8] }, { color: '#123', feelsWalls: true });
      world.turnCollider(player, 30);
      world.checkpoint();
      const before = world.getCollider(player), loser = world.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const hit = world.castRay({ x: 8, y: 8 }, { x: 8, y: 99 }, { skipColliders: [player] });
      loser.loseContext();
      await next(world, 'contextlost');
      setTimeout(() => loser.restoreContext());
      return { hit: await hit, before, after: world.getCollider(player) };
    });
    assert.deepEqual([hit.kind, hit.x], ['wall', 8]);
    assertNear(hit.y, 48, 0.02);
    assert.deepEqual(after, before);
  });

  test('names the cause of each mistake, and stays as it was', async (page) => {
    const cases = [
      ['world.addCollider({ circle: [9, 9, 900] })', /^limit: .*1024/],
      ["world.addCollider({ circle: [9, 9, 3] }, { color: 'red' })", /^argument: .*'red'/],
      ['world.addCollider({ circle: [9, 9, 3] }, { feels_walls: true })', /^argument: .*'feels_walls'/],
      ['world.addCollider({ picture: { width: 2, height: 2, data: new Uint8Array(15) } })', /^argument: .*16 bytes/],
      ['world.addCollider({ picture: new ImageData(2, 2), at: [1] })', /^argument: at is/],
      ['world.moveCollider(99, { x: 1, y: 1 })', /^handle: .*collider 99/],
      ['world.moveCollider(ball)', /^argument: x must be/],
      ['world.moveCollider(ball, { x: 1, y: 1 }, -1)', /^argument: steps/],
      ['world.turnCollider(ball, NaN)', /^argument: angle/],
      ['world.setCollider(ball, { colour: null })', /^argument: .*'colour'/],
      ["world.getCollider('ball')", /^argument: a collider/],
      ['world.removeCollider(99)', /^handle: /],
      ['world.forceOn(99)', /^handle: /],
      ['world.castRay({ x: -5, y: 1 }, { x: 1, y: 1 })', /^argument: /],
      ['world.castRay({ x: 5, y: 1 }, { x: 1, y: 1 }, { skipColliders: ball })', /^argument: skipColliders/],
      ['world.castRay({ x: 5, y: 1 }, { x: 1, y: 1 }, { skipColliders: [99] })', /^handle: .*collider 99/],
      ["world.castRay({ x: 5, y: 1 }, { x: 1, y: 1 }, { skipMaterials: 'sand' })", /^argument: skipMaterials/],
      ["world.castRay({ x: 5, y: 1 }, { x: 1, y: 1 }, { skipMaterials: ['snad'] })", /^handle: .*'snad'/],
    ];
    const before = await page.evaluate(async () => {
      window.world = await smallWorld();
      window.ball = world.addCollider({ circle: [20, 20, 3] });
      return world.stats().hash;
    });
    for (const [call, wanted] of cases) assert.match(await page.evaluate(`failure(() => ${call})`), wanted);
    assert.equal(await page.evaluate(() => world.stats().hash), before);
  });
});

// Turns colliders and rays into the library's structs, and back.
import { badArgument, refuseOptions } from './errors.js';
import { colorNumber, colorText, handleWords, pointIn } from './values.js';

/** @import { Engine } from './engine.js' */
/** @import { Fields } from './records.js' */
/** @import { Collider, ColliderOptions, Hit, Particle, Place, RayOptions } from './texelsand.js' */
/** @import { Names } from './values.js' */

// Of txs_hit.
const WALL = 2;
const COLLIDER = 3;

/**
 * Those of a txs_collider_desc that are given.
 * @param {ColliderOptions} options
 */
export function colliderFields({ color, feelsWalls, ...rest } = {}) {
  refuseOptions(rest);
  return {
    ...(color !== undefined && { color: colorNumber(color) }),
    ...(feelsWalls !== undefined && { feels_walls: Boolean(feelsWalls) }),
  };
}

/** @type {(engine: Engine, collider: number) => Collider} */
export function readCollider(engine, collider) {
  const { world } = engine;
  const [x, y, z, angle] = Array.from({ length: 4 }, () => new Float64Array(1));
  if (engine.hasVoxels) {
    engine.run('txs_collider_position_3d', world, collider, x, y, z);
  } else {
    engine.run('txs_collider_position', world, collider, x, y);
    engine.run('txs_collider_angle', world, collider, angle);
  }
  const { color, feels_walls: feelsWalls } = engine.read('txs_collider_desc', 'txs_collider_get', world, collider);
  const felt = feelsWalls && engine.read('txs_touch', 'txs_collider_touch', world, collider);
  const touch = felt.touches ? { x: felt.normal_x, y: felt.normal_y } : null;
  const place = pointIn(engine, { x: x[0], y: y[0], z: z[0] });
  return { ...place, angle: angle[0], color: color ? colorText(color) : null, feelsWalls, touch };
}

/** @type {(from: Place, to: Place) => Fields} */
export const rayEnds = (from, { x: x2, y: y2, z: z2 }) => ({ ...from, x2, y2, z2 });

/** @type {(engine: Engine, from: Place, to: Place, options: RayOptions, names: Names) => Fields} */
export function rayFields(engine, from, to, { skipColliders = [], skipMaterials = [], ...rest }, names) {
  refuseOptions(rest);
  if (!Array.isArray(skipMaterials)) throw badArgument('skipMaterials must be an array of names');
  return {
    ...rayEnds(pointIn(engine, from), pointIn(engine, to)),
    skipped_colliders: handleWords('a collider', skipColliders, 'skipColliders must be an array of colliders'),
    skipped_collider_count: skipColliders.length,
    skipped_materials: Uint32Array.from(skipMaterials, (name) => names.material(name)),
    skipped_material_count: skipMaterials.length,
  };
}

/** @type {(engine: Engine, answer: Fields, particle: Particle | null | undefined) => Hit | null} */
export function hitIn(engine, { hit, hit_x: x, hit_y: y, hit_z: z, hit_collider: collider }, particle) {
  const place = pointIn(engine, { x, y, z });
  if (particle) return { kind: 'particle', ...place, particle };
  if (hit === COLLIDER) return { kind: 'collider', ...place, collider };
  return hit === WALL ? { kind: 'wall', ...place } : null;
}

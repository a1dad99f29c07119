// Turns colliders and rays into the library's structs, and back.
import { badArgument, refuseOptions } from './errors.js';
import { colorNumber, colorText, coordinates, handleWords } from './values.js';

/** @import { Engine } from './engine.js' */
/** @import { Fields } from './records.js' */
/** @import { Collider, ColliderOptions, Hit, Particle, Point, RayOptions } from './texelsand.js' */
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
  const [x, y, angle] = Array.from({ length: 3 }, () => new Float64Array(1));
  engine.run('txs_collider_position', world, collider, x, y);
  engine.run('txs_collider_angle', world, collider, angle);
  const { color, feels_walls: feelsWalls } = engine.read('txs_collider_desc', 'txs_collider_get', world, collider);
  const felt = feelsWalls && engine.read('txs_touch', 'txs_collider_touch', world, collider);
  const touch = felt.touches ? { x: felt.normal_x, y: felt.normal_y } : null;
  return { x: x[0], y: y[0], angle: angle[0], color: color ? colorText(color) : null, feelsWalls, touch };
}

/** @type {(from: Point, to: Point, options: RayOptions, names: Names) => Fields} */
export function rayFields(from, to, { skipColliders = [], skipMaterials = [], ...rest }, names) {
  refuseOptions(rest);
  if (!Array.isArray(skipMaterials)) throw badArgument('skipMaterials must be an array of names');
  const [[x, y], [x2, y2]] = [coordinates(from), coordinates(to)];
  return {
    x, y, x2, y2,
    skipped_colliders: handleWords('a collider', skipColliders, 'skipColliders must be an array of colliders'),
    skipped_collider_count: skipColliders.length,
    skipped_materials: Uint32Array.from(skipMaterials, (name) => names.material(name)),
    skipped_material_count: skipMaterials.length,
  };
}

/** @type {(answer: Fields, particle: Particle | null | undefined) => Hit | null} */
export function hitIn({ hit, hit_x: x, hit_y: y, hit_collider: collider }, particle) {
  if (particle) return { kind: 'particle', x, y, particle };
  if (hit === COLLIDER) return { kind: 'collider', x, y, collider };
  return hit === WALL ? { kind: 'wall', x, y } : null;
}

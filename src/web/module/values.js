// Turns the API's names, colours and shapes into the library's numbers and structs, and back.
import { struct, text } from './engine.js';
import { badArgument, finiteNumber, refuseOptions, TexelsandError, unsignedNumber, wholeNumber } from './errors.js';

/** @import { Engine } from './engine.js' */
/** @import { Fields } from './records.js' */
/** @import { Material, Particle, ParticleEvent, Picture, Place, Point, Shape, Stats, Stencil } from './texelsand.js' */

const ACTION_COUNT = 64;
const SPLIT = 5;

// Each with its txs_shape_kind.
const SHAPES = [
  { kind: 1, name: 'circle', fields: ['x', 'y', 'radius'] },
  { kind: 2, name: 'rect', fields: ['x', 'y', 'width', 'height'] },
  { kind: 3, name: 'line', fields: ['x', 'y', 'x2', 'y2'] },
  { kind: 5, name: 'sphere', fields: ['x', 'y', 'z', 'radius'] },
  { kind: 6, name: 'box', fields: ['x', 'y', 'z', 'width', 'height', 'depth'] },
  { kind: 7, name: 'line', fields: ['x', 'y', 'z', 'x2', 'y2', 'z2'] },
  { kind: 8, name: 'cone', fields: ['x', 'y', 'z', 'radius', 'x2', 'y2', 'z2', 'radius2'] },
];
const PICTURE = 4;

// In the order of txs_packing.
const PACKINGS = ['regular', 'random'];

/**
 * An enum's value. The first choice is the default.
 * @param {string} name
 * @param {readonly string[]} choices
 */
export function choiceNumber(name, choices, choice = choices[0]) {
  if (choices.includes(choice)) return choices.indexOf(choice);
  throw badArgument(`${name} is ${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}, not '${choice}'`);
}

/** @param {string} [packing] */
export const packingNumber = (packing) => BigInt(choiceNumber('packing', PACKINGS, packing));

/** @type {(point: Point) => [x: number, y: number]} */
export const coordinates = (point) => [finiteNumber('x', point?.x), finiteNumber('y', point?.y)];

/**
 * With a z if, and only if, the world is 3D. In 2D, any object with an x and a y has always done.
 * @type {(engine: Engine, point: Place) => Place}
 */
export function pointIn({ hasVoxels }, point) {
  const [x, y] = coordinates(point);
  if (hasVoxels && point.z === undefined) throw badArgument('this world is 3D, so z is needed');
  return hasVoxels ? { x, y, z: finiteNumber('z', point.z) } : { x, y };
}

/** @type {(kind: string, list: ArrayLike<number>, complaint: string) => Uint32Array} */
export function handleWords(kind, list, complaint) {
  if (typeof list?.length !== 'number') throw badArgument(complaint);
  return Uint32Array.from(list, (handle) => unsignedNumber(kind, handle));
}

/** @param {Picture} picture */
export function pictureStruct(picture) {
  const { width, height, data } = picture ?? {};
  const size = 4 * wholeNumber('width', width, 1) * wholeNumber('height', height, 1);
  if (!ArrayBuffer.isView(data) || data.byteLength !== size)
    throw badArgument(`a picture of ${width} x ${height} needs ${size} bytes of data`);
  return struct('txs_picture', { width, height, pixels: data });
}

/** @param {Fields} shape */
function stencilStruct({ picture, at = [0, 0], ...rest }) {
  refuseOptions(rest);
  if (at?.length !== 2) throw badArgument('at is [x, y]');
  const [x, y] = coordinates({ x: at[0], y: at[1] });
  return struct('txs_shape', { kind: PICTURE, x, y, picture: pictureStruct(picture) });
}

/** @param {Shape | Stencil} shape */
export function shapeStruct(shape) {
  for (const { name } of SHAPES) {
    const { [name]: numbers, hollow, thickness, ...rest } = /** @type {Fields} */ (shape ?? {});
    if (!numbers) continue;
    refuseOptions(rest);
    const forms = SHAPES.filter((form) => form.name === name);
    const form = forms.find(({ fields }) => fields.length === numbers.length);
    if (!form) throw badArgument(`a ${name} is ${forms.map(({ fields }) => `[${fields.join(', ')}]`).join(' or ')}`);
    const place = form.fields.map((field, at) => [field, finiteNumber(field, numbers[at])]);
    return struct('txs_shape', { kind: form.kind, hollow, thickness, ...Object.fromEntries(place) });
  }
  if (/** @type {Fields} */ (shape)?.picture) return stencilStruct(shape);
  throw badArgument('a shape needs a circle, a rect, a line or a picture, or in 3D a sphere, a box, a line or a cone');
}

/** @param {string | null | undefined} color */
export function colorNumber(color) {
  if (color === undefined || color === null) return 0;
  if (!/^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(color))
    throw badArgument(`a colour is #rgb, #rrggbb or #rrggbbaa, not '${color}'`);
  const digits = color.length === 4 ? color.slice(1).replace(/./g, '$&$&') : color.slice(1);
  return parseInt(digits.padEnd(8, 'f'), 16);
}

/** @param {number} color */
export const colorText = (color) => `#${color.toString(16).padStart(8, '0')}`;

/** The materials and actions of the engine's present world. */
export class Names {
  #engine;

  /** @param {Engine} engine */
  constructor(engine) {
    const { world } = engine;
    this.#engine = engine;
    /** @type {Material[]} */
    this.materials = Array.from({ length: engine.call('txs_material_count', world) }, (_, index) => {
      const { name, hint, color, viscosity } = engine.read('txs_material_desc', 'txs_material_get', world, index + 1);
      return { name, hint, color: colorText(color), ...(viscosity > 0 && { viscosity }) };
    });
    this.actions = Array.from({ length: ACTION_COUNT }, (_, action) =>
      engine.textAt(engine.call('txs_action_name', world, action)),
    );
  }

  /**
   * 0 if there is none.
   * @param {string} name
   */
  findMaterial(name) {
    return this.#engine.call('txs_material_find', this.#engine.world, text(name));
  }

  /**
   * The last of that name, since a scene may have a `split` of its own.
   * @param {string} name
   */
  findAction(name) {
    const known = this.actions.map((action) => action.toLowerCase() || null);
    return Math.max(known.lastIndexOf(String(name).toLowerCase()), 0);
  }

  /** @param {string} name */
  material(name) {
    const known = () => this.materials.map((material) => material.name);
    return this.findMaterial(name) || refuseName('material', name, known());
  }

  /** @param {string} name */
  action(name) {
    return this.findAction(name) || refuseName('action', name, this.actions.slice(1).filter(Boolean));
  }

  /**
   * @param {Fields} particle
   * @returns {Particle | null}
   */
  particle({ id, alive, material, x, y, z, vx, vy, vz, size, 'data.color': color, 'data.user': user, body }) {
    if (!alive) return null;
    const { name } = this.materials[material - 1];
    // In C, `body` shares its room with `vz` here, and with `z` in an event.
    const own = this.#engine.hasVoxels ? { z, vz } : body > 0 && { body: Number(body) };
    return { id, material: name, x, y, vx, vy, size, color: color ? colorText(color) : null, user, ...own };
  }

  /**
   * @param {Fields} event
   * @returns {ParticleEvent}
   */
  event({ step, action, id, other, material, x, y, z, speed, size, body }) {
    const names = { action: this.actions[action], material: this.materials[material - 1].name };
    const own = this.#engine.hasVoxels ? { z } : action === SPLIT && { body: Number(body) };
    return { step: Number(step), ...names, id, other, x, y, speed, size, ...own };
  }

  /**
   * @param {Fields} stats
   * @returns {Stats}
   */
  stats(stats) {
    const counts = this.materials.map(({ name }, index) => [name, stats.by_material[index + 1]]);
    return {
      steps: Number(stats.steps),
      particles: Number(stats.particles),
      moving: Number(stats.moving),
      created: Number(stats.created),
      removed: Number(stats.removed),
      refused: Number(stats.refused),
      hash: stats.hash.toString(16).padStart(16, '0'),
      byMaterial: Object.fromEntries(counts.filter(([, count]) => count > 0)),
    };
  }
}

/** @type {(kind: string, name: string, known: string[]) => never} */
function refuseName(kind, name, known) {
  throw new TexelsandError('handle', `unknown ${kind} '${name}'; there are ${known.join(', ')}`);
}

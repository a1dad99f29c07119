// Turns bodies, joints and explosions into the library's structs, and back.
import { struct } from './engine.js';
import { badArgument, refuseOptions } from './errors.js';
import { choiceNumber, colorNumber, coordinates } from './values.js';

/** @import { Engine } from './engine.js' */
/** @import { Fields } from './records.js' */
/** @import { Body, BodyOptions, ExplosionOptions, Joint, JointOptions, Point } from './texelsand.js' */

// In the order of txs_body_kind and txs_joint_kind.
const BODY_KINDS = /** @type {const} */ (['rigid', 'soft', 'rope']);
const JOINT_KINDS = /** @type {const} */ (['hinge', 'tie', 'motor']);

/**
 * @param {number} material
 * @param {BodyOptions} options
 */
export function bodyStruct(material, options) {
  const kind = choiceNumber('kind', BODY_KINDS, options.kind);
  return struct('txs_body_desc', { ...options, material, kind, color: colorNumber(options.color) });
}

/**
 * @param {number} body
 * @param {Point} at
 * @param {JointOptions} options
 */
export function jointStruct(body, at, { kind, other, to, length, spin, ...rest }) {
  refuseOptions(rest);
  const fields = { kind: choiceNumber('kind', JOINT_KINDS, kind), body, other, length, spin };
  if (kind === 'tie' && !to) throw badArgument("a tie needs 'to', its other end");
  if (kind !== 'tie' && to) throw badArgument("'to' is only for a tie");
  const [[x, y], [x2, y2]] = [coordinates(at), coordinates(to ?? at)];
  return struct('txs_joint_desc', { ...fields, x, y, x2, y2 });
}

/**
 * @param {Point} at
 * @param {ExplosionOptions} options
 */
export function explosionStruct(at, { radius, speed, ...rest }) {
  refuseOptions(rest);
  const [x, y] = coordinates(at);
  return struct('txs_explosion_desc', { x, y, radius, speed });
}

/** @type {(engine: Engine, answer: Fields) => (Body | null)[]} */
export const bodiesIn = (engine, { bodies, body_count: count }) =>
  engine.records
    .unpack('txs_body_state', bodies, Number(count))
    .map(({ alive, ...body }) => (alive ? /** @type {Body} */ ({ ...body, kind: BODY_KINDS[body.kind] }) : null));

/** @type {(engine: Engine, answer: Fields) => Joint[]} */
export const jointsIn = (engine, { joints, joint_count: count }) =>
  engine.records.unpack('txs_joint_state', joints, Number(count)).map((joint) => ({
    id: joint.id,
    kind: JOINT_KINDS[joint['desc.kind']],
    body: joint['desc.body'],
    other: joint['desc.other'],
    at: { x: joint['desc.x'], y: joint['desc.y'] },
    to: { x: joint['desc.x2'], y: joint['desc.y2'] },
    length: joint['desc.length'],
    spin: joint['desc.spin'],
  }));

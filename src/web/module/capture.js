// Turns a rendered frame, and the shocks that break it, into the library's structs.
import { struct } from './engine.js';
import { badArgument, refuseOptions, wholeNumber } from './errors.js';
import { matrixFloats } from './sight.js';
import { pictureStruct } from './values.js';

/** @import { Capture, DepthPicture } from './texelsand.js' */
/** @import { Names } from './values.js' */

/** @param {DepthPicture} picture */
function depthStruct(picture) {
  const { width, height, data } = picture ?? {};
  const count = wholeNumber("depth's width", width, 1) * wholeNumber("depth's height", height, 1);
  if (!(data instanceof Float32Array || data instanceof Uint16Array) || data.length !== count)
    throw badArgument(`a depth picture of ${width} x ${height} needs a Float32Array or Uint16Array of ${count} values`);
  const values = data instanceof Uint16Array ? Float32Array.from(data, (value) => value / 65535) : data;
  return struct('txs_depth_picture', { width, height, values });
}

/**
 * @param {Capture} capture
 * @param {Names} names
 */
export function captureStruct(capture, names) {
  /** @type {Record<string, any>} */
  const { color, depth, material, view, projection, fov, near, far, pitch, ...rest } = capture ?? {};
  refuseOptions(rest);
  return struct('txs_capture_desc', {
    color: pictureStruct(color),
    depth: depthStruct(depth),
    material: names.material(material),
    view: view && matrixFloats('view', view),
    projection: projection && matrixFloats('projection', projection),
    fov,
    near_plane: near,
    far_plane: far,
    pitch,
  });
}

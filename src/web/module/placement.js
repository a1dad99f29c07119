// Where a canvas's content box lies in the viewport, under any transforms and zoom.

/** @import { ClientPoint, Point } from './texelsand.js' */

// Browsers lay out on a grid of this many lines a pixel. Anything finer is rounding error.
const LAYOUT_GRID = 64;

/** @param {HTMLCanvasElement} canvas */
export const zoomOf = (canvas) => canvas.currentCSSZoom ?? 1;

/**
 * The content box within the padding box, in the canvas's own CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function contentBox(canvas) {
  const style = getComputedStyle(canvas);
  const padding = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom];
  const [left, top, right, bottom] = padding.map((length) => parseFloat(length) || 0);
  return { left, top, width: canvas.clientWidth - left - right, height: canvas.clientHeight - top - bottom };
}

/**
 * To the padding box. An event's offset is the one place where a browser undoes every transform,
 * so this sends the canvas an event that nothing else listens for.
 * @param {HTMLCanvasElement} canvas
 * @param {ClientPoint} point
 */
export function fromViewport(canvas, { clientX, clientY }) {
  const probe = new PointerEvent('texelsandprobe', { clientX, clientY, view: canvas.ownerDocument.defaultView });
  const point = { x: 0, y: 0 };
  // Afterwards, an event in a shadow tree has forgotten its target.
  const read = () => Object.assign(point, { x: probe.offsetX / zoomOf(canvas), y: probe.offsetY / zoomOf(canvas) });
  canvas.addEventListener(probe.type, read, { once: true });
  canvas.dispatchEvent(probe);
  return point;
}

/**
 * The projection that takes (1, 0), (0, 1) and (0, 0) to the first, second and third of these
 * points, and (1, 1) to the fourth.
 * @param {Point[]} corners
 */
function projectionOnto([across, down, origin, far]) {
  const [ax, ay, dx, dy] = [across.x - far.x, across.y - far.y, down.x - far.x, down.y - far.y];
  const [ox, oy] = [origin.x - far.x, origin.y - far.y];
  // The homogeneous weights of `across` and `down`, that of `origin` being 1, by Cramer's rule.
  const area = ax * dy - ay * dx;
  const [a, d] = [(ox * dy - oy * dx) / area, (ax * oy - ay * ox) / area];
  return new DOMMatrix([
    a * across.x - origin.x, a * across.y - origin.y, 0, a - 1,
    d * down.x - origin.x, d * down.y - origin.y, 0, d - 1,
    0, 0, 1, 0,
    origin.x, origin.y, 0, 1,
  ]);
}

/**
 * From the padding box. Transforms of a plane add up to a projection, which four points fix.
 * @param {HTMLCanvasElement} canvas
 * @param {Point} point
 * @returns {ClientPoint}
 */
export function toViewport(canvas, point) {
  // The middle of the bounds, as their corners may lie beyond a perspective's horizon.
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const [left, top] = [x + width / 4, y + height / 4].map(Math.round);
  const [across, down] = [width, height].map((side) => Math.ceil(side / 2) || 1);
  const corners = [[across, 0], [0, down], [0, 0], [across, down]].map(([x, y]) =>
    fromViewport(canvas, { clientX: left + x, clientY: top + y }),
  );
  const { x: u, y: v, w } = projectionOnto(corners).inverse().transformPoint(point);
  const [clientX, clientY] = [left + (across * u) / w, top + (down * v) / w].map(
    (length) => Math.round(length * LAYOUT_GRID) / LAYOUT_GRID,
  );
  return { clientX, clientY };
}

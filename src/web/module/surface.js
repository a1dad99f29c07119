// The canvas: its context, its size in device pixels, and how the world is drawn on it.
import { struct } from './engine.js';
import { badArgument, finiteNumber, TexelsandError } from './errors.js';
import { colorNumber } from './values.js';

/** @import { Engine } from './engine.js' */
/** @import { ClientPoint, Coloring, Point, View } from './texelsand.js' */
/** @typedef {{ view: View | null, coloring: Coloring, background: string | null }} Look */

// In the order of txs_coloring.
const COLORINGS = ['own', 'material', 'speed', 'id', 'action', 'texels'];

/** @type {WeakSet<HTMLCanvasElement>} */
const taken = new WeakSet();

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  if (gl) return gl;
  if (document.createElement('canvas').getContext('webgl2'))
    throw badArgument('the canvas already has a context that is not WebGL2');
  throw new TexelsandError('unavailable', 'Texelsand needs WebGL2, which this browser lacks or has turned off');
}

export class Surface {
  #canvas;
  /** @type {Look} */
  look = { view: null, coloring: 'own', background: null };

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {AbortSignal} ended
   */
  constructor(canvas, ended) {
    if (typeof canvas?.getContext !== 'function') throw badArgument(`${canvas} is not a canvas`);
    if (taken.has(canvas)) throw badArgument('the canvas already has a world; destroy that first');
    this.#canvas = canvas;
    this.gl = contextOf(canvas);
    taken.add(canvas);

    // A canvas that CSS gives no size is as large as its pixels, and would grow with them for ever.
    const { width, height, style } = canvas;
    const { contain, containIntrinsicSize, aspectRatio } = style;
    style.contain = 'size';
    style.containIntrinsicSize = `${width}px ${height}px`;
    if (/^(auto|$)/.test(getComputedStyle(canvas).aspectRatio)) style.aspectRatio = `${width} / ${height}`;
    ended.addEventListener('abort', () => {
      Object.assign(style, { contain, containIntrinsicSize, aspectRatio });
      Object.assign(canvas, { width, height });
      taken.delete(canvas);
    });
  }

  /**
   * Tells of a new size, on the page or in device pixels.
   * @param {() => void} listener
   * @param {AbortSignal} ended
   */
  onResize(listener, ended) {
    const observer = new ResizeObserver(listener);
    observer.observe(this.#canvas);
    ended.addEventListener('abort', () => observer.disconnect());
    const watchDensity = () => {
      const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      present.addEventListener('change', () => (watchDensity(), listener()), { once: true, signal: ended });
    };
    watchDensity();
  }

  /**
   * @param {Engine} engine
   * @param {Partial<Look>} change
   */
  restyle(engine, change) {
    const look = { ...this.look, ...change };
    if (!COLORINGS.includes(look.coloring))
      throw badArgument(`the coloring is one of ${COLORINGS.join(', ')}, not '${look.coloring}'`);
    this.#resolve(engine, look, 1, 1, 1);
    this.look = look;
  }

  /**
   * @param {Engine} engine
   * @param {number} lag
   */
  draw(engine, lag) {
    const canvas = this.#canvas;
    const { width, height } = this.#box();
    if (width > 0 && height > 0) {
      const most = this.gl.getParameter(this.gl.MAX_TEXTURE_SIZE);
      const density = Math.min(devicePixelRatio, most / width, most / height);
      const [across, down] = [width, height].map((side) => Math.max(Math.round(side * density), 1));
      if (canvas.width !== across) canvas.width = across;
      if (canvas.height !== down) canvas.height = down;
    }
    const { drawingBufferWidth: across, drawingBufferHeight: down } = this.gl;
    const desc = this.#resolve(engine, this.look, across, down, width > 0 ? across / width : 1);
    engine.run('txs_draw', engine.world, struct('txs_draw_desc', { ...desc, lag }));
  }

  /**
   * @param {Engine} engine
   * @param {ClientPoint} point
   */
  toWorld(engine, { clientX, clientY }) {
    const { left, top, scaleX, scaleY } = this.#placement(engine);
    return {
      x: (finiteNumber('clientX', clientX) - left) / scaleX,
      y: (finiteNumber('clientY', clientY) - top) / scaleY,
    };
  }

  /**
   * @param {Engine} engine
   * @param {Point} point
   */
  toClient(engine, { x, y }) {
    const { left, top, scaleX, scaleY } = this.#placement(engine);
    return { clientX: left + finiteNumber('x', x) * scaleX, clientY: top + finiteNumber('y', y) * scaleY };
  }

  /**
   * @param {Engine} engine
   * @param {Look} look
   * @param {number} width
   * @param {number} height
   * @param {number} density Pixels a CSS pixel.
   */
  #resolve(engine, { view, coloring, background }, width, height, density) {
    const desc = struct('txs_draw_desc', {
      width,
      height,
      'view.x': view ? finiteNumber("the view's x", view.x) : 0,
      'view.y': view ? finiteNumber("the view's y", view.y) : 0,
      'view.scale': view ? finiteNumber("the view's scale", view.scale) * density : 0,
      coloring: COLORINGS.indexOf(coloring),
      background: colorNumber(background),
    });
    engine.run('txs_draw_resolve', engine.world, desc);
    return desc.fields;
  }

  /** The content box within the border box, in CSS pixels. */
  #box() {
    const { clientLeft, clientTop, clientWidth, clientHeight } = this.#canvas;
    const style = getComputedStyle(this.#canvas);
    const padding = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom];
    const [left, top, right, bottom] = padding.map((length) => parseFloat(length) || 0);
    return {
      left: clientLeft + left,
      top: clientTop + top,
      width: clientWidth - left - right,
      height: clientHeight - top - bottom,
    };
  }

  /**
   * Where the world's origin lies in the viewport, and a texel's size there.
   * @param {Engine} engine
   */
  #placement(engine) {
    const box = this.#box();
    const outer = this.#canvas.getBoundingClientRect();
    const stretchX = outer.width / this.#canvas.offsetWidth || 1;
    const stretchY = outer.height / this.#canvas.offsetHeight || 1;
    const [width, height] = [box.width, box.height].map((side) => Math.max(Math.round(side), 1));
    const { 'view.x': x, 'view.y': y, 'view.scale': scale } = this.#resolve(engine, this.look, width, height, 1);
    return {
      left: outer.left + (box.left + box.width / 2 - x * scale) * stretchX,
      top: outer.top + (box.top + box.height / 2 - y * scale) * stretchY,
      scaleX: scale * stretchX,
      scaleY: scale * stretchY,
    };
  }
}

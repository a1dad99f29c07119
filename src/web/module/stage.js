// A canvas that worlds are on: its context, the styles that they need, and which of them shows.
import { badArgument, TexelsandError } from './errors.js';
import { FingerScrolling } from './scrolling.js';

/**
 * @typedef {object} Tenant
 * @property {boolean} loaded
 * @property {boolean} wantsFinger
 * @property {() => void} redraw
 */

/** @type {WeakMap<HTMLCanvasElement, Stage>} */
const stages = new WeakMap();

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  if (gl) return gl;
  if (document.createElement('canvas').getContext('webgl2'))
    throw badArgument('the canvas already has a context that is not WebGL2');
  throw new TexelsandError('unavailable', 'Texelsand needs WebGL2, which this browser lacks or has turned off');
}

/**
 * Returns a function that puts the canvas back as it was.
 * @param {HTMLCanvasElement} canvas
 */
function prepare(canvas) {
  const { width, height, style } = canvas;
  const { contain, containIntrinsicSize, aspectRatio, objectFit, objectPosition } = style;
  // A canvas that CSS gives no size is as large as its pixels, and would grow with them for ever.
  style.contain = 'size';
  style.containIntrinsicSize = `${width}px ${height}px`;
  if (/^(auto|$)/.test(getComputedStyle(canvas).aspectRatio)) style.aspectRatio = `${width} / ${height}`;
  // Its pixels are made for its box, so any other fit could only crop or shift them.
  style.objectFit = 'fill';
  style.objectPosition = 'center';
  return () => {
    Object.assign(style, { contain, containIntrinsicSize, aspectRatio, objectFit, objectPosition });
    Object.assign(canvas, { width, height });
  };
}

export class Stage {
  #putBack;
  #scrolling;
  /** @type {Tenant[]} In the order that they came. */
  #tenants = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Tenant} tenant
   * @param {AbortSignal} ended
   */
  static join(canvas, tenant, ended) {
    if (typeof canvas?.getContext !== 'function') throw badArgument(`${canvas} is not a canvas`);
    const stage = stages.get(canvas) ?? new Stage(canvas);
    stages.set(canvas, stage);
    stage.#tenants.push(tenant);
    ended.addEventListener('abort', () => {
      stage.#tenants = stage.#tenants.filter((other) => other !== tenant);
      stage.refresh();
      if (stage.#tenants.length > 0) return;
      stage.#putBack();
      stages.delete(canvas);
    });
    return stage;
  }

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.gl = contextOf(canvas);
    this.#putBack = prepare(canvas);
    this.#scrolling = new FingerScrolling(canvas);
  }

  /** The last to come of those that have loaded, in whatever order they did. */
  get front() {
    return this.#tenants.filter((tenant) => tenant.loaded).at(-1);
  }

  /** Call it when a tenant has changed. */
  refresh() {
    this.fitScrolling();
    this.front?.redraw();
  }

  /** Call it when the page's layout may have changed. */
  fitScrolling() {
    this.#scrolling.fit(this.front?.wantsFinger ?? false);
  }
}

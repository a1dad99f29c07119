// Works a scene's pointer with the mouse or the first finger.

/** @import { Engine } from './engine.js' */
/** @import { Surface } from './surface.js' */

export class Pointer {
  #canvas;
  #engine;
  #surface;
  #touchAction;
  #wanted = false;
  /** @type {PointerEvent | null} The latest, while it is over the canvas. */
  #event = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Engine} engine
   * @param {Surface} surface
   * @param {() => void} onChange
   * @param {AbortSignal} ended
   */
  constructor(canvas, engine, surface, onChange, ended) {
    this.#canvas = canvas;
    this.#engine = engine;
    this.#surface = surface;
    this.#touchAction = canvas.style.touchAction;
    ended.addEventListener('abort', () => (canvas.style.touchAction = this.#touchAction));

    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (!event.isPrimary || !this.#wanted) return;
      const left = event.type === 'pointerleave' || event.type === 'pointercancel';
      this.#event = left ? null : event;
      if (!engine.ready) return;
      // A tap may begin and end between two frames, so only a move waits for the next.
      if (left) engine.run('txs_point_away', engine.world);
      else if (event.type !== 'pointermove') this.point();
      onChange();
    };
    for (const kind of /** @type {const} */ (['down', 'move', 'up', 'leave', 'cancel']))
      canvas.addEventListener(`pointer${kind}`, follow, { signal: ended });
  }

  /** Learns whether a new world has a pointer. If so, a finger no longer scrolls the page. */
  adopt() {
    const engine = this.#engine;
    const wanted = engine.read('txs_pointer_desc', 'txs_get_pointer', engine.world).kind !== 0;
    if (wanted !== this.#wanted) this.#canvas.style.touchAction = wanted ? 'none' : this.#touchAction;
    this.#wanted = wanted;
    if (!wanted) this.#event = null;
  }

  /** Call it each frame. */
  point() {
    if (!this.#event) return;
    const { x, y } = this.#surface.toWorld(this.#engine, this.#event);
    this.#engine.run('txs_point', this.#engine.world, x, y, this.#event.buttons & 1);
  }
}

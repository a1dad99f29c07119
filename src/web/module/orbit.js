// Turns a 3D world's camera with a drag, and zooms it with the wheel or two fingers.

/** @import { Camera } from './texelsand.js' */
/**
 * @typedef {object} Rig
 * @property {() => Camera | null} camera Null while there is none to move.
 * @property {(change: Partial<Camera>) => void} move
 * @property {() => number} reach The world's diagonal.
 * @property {() => boolean} sceneDrags Whether the scene's pointer has a use for a plain drag.
 */

const DEGREES_A_PIXEL = 0.35;
const STEEPEST = 89;
// In CSS pixels. A press that stays within this is a click.
const CLICK_SLOP = 5;
const WHEEL_PIXELS_TO_DOUBLE = 500;
// By a wheel event's deltaMode: a pixel, a line and a page.
const WHEEL_PIXELS = [1, 32, 400];
// In diagonals of the world.
const NEAREST = 0.02;
const FURTHEST = 10;

/** @type {(one: PointerEvent, other: PointerEvent) => number} */
const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

export class Orbit {
  #canvas;
  #rig;
  /** @type {Map<number, PointerEvent>} Where each pointer that is down last moved the camera. */
  #down = new Map();
  /** Whether the present press is the camera's. */
  held = false;
  /** Whether the latest press has moved it, and so is no click. */
  moved = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Rig} rig
   * @param {AbortSignal} signal
   */
  constructor(canvas, rig, signal) {
    this.#canvas = canvas;
    this.#rig = rig;
    canvas.addEventListener('pointerdown', (event) => this.#press(event), { signal });
    canvas.addEventListener('pointermove', (event) => this.#drag(event), { signal });
    for (const kind of /** @type {const} */ (['up', 'cancel', 'leave']))
      canvas.addEventListener(`pointer${kind}`, (event) => this.#release(event), { signal });
    canvas.addEventListener('wheel', (event) => this.#roll(event), { signal, passive: false });
    const spareMenu = (/** @type {Event} */ event) => rig.camera() && rig.sceneDrags() && event.preventDefault();
    canvas.addEventListener('contextmenu', spareMenu, { signal });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!this.#rig.camera()) return;
    this.#down.set(event.pointerId, event);
    this.moved = this.#down.size > 1;
    this.held = this.moved || (this.#rig.sceneDrags() ? event.button !== 0 || event.shiftKey : event.button !== 2);
    if (this.held && event.isTrusted) this.#canvas.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    this.#down.delete(event.pointerId);
    if (this.#down.size === 0) this.held = false;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const last = this.#down.get(event.pointerId);
    const camera = last && this.#rig.camera();
    if (!camera || (this.held && !this.moved && apart(event, last) <= CLICK_SLOP)) return;
    this.#down.set(event.pointerId, event);
    if (!this.held) return;
    this.moved = true;
    const turn = DEGREES_A_PIXEL / this.#down.size;
    const pitch = camera.pitch + (event.clientY - last.clientY) * turn;
    this.#rig.move({
      yaw: (camera.yaw - (event.clientX - last.clientX) * turn) % 360,
      pitch: Math.min(Math.max(pitch, -STEEPEST), STEEPEST),
    });
    const other = [...this.#down.values()].find((finger) => finger !== event);
    if (other) this.#zoom(camera, Math.max(apart(last, other), 1) / Math.max(apart(event, other), 1));
  }

  /** @param {WheelEvent} event */
  #roll(event) {
    const camera = this.#rig.camera();
    // Where a finger would scroll the page, so does the wheel. A touchpad's pinch comes with Ctrl.
    const scrolls = /auto|pan|manipulation/.test(getComputedStyle(this.#canvas).touchAction);
    if (!camera || (scrolls && !event.ctrlKey)) return;
    event.preventDefault();
    this.#zoom(camera, 2 ** ((event.deltaY * WHEEL_PIXELS[event.deltaMode]) / WHEEL_PIXELS_TO_DOUBLE));
  }

  /**
   * @param {Camera} camera
   * @param {number} factor
   */
  #zoom({ distance }, factor) {
    const [least, most] = [NEAREST, FURTHEST].map((diagonals) => diagonals * this.#rig.reach());
    const wanted = Math.max(distance * factor, Math.min(distance, least));
    this.#rig.move({ distance: Math.min(wanted, Math.max(distance, most)) });
  }
}

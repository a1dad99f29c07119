// Whether a finger on the canvas works the world or scrolls the page.

// In CSS pixels. A page of one screen often overflows by its margins.
const LEAST_SCROLL = 40;

/** @param {Element} element */
function parentOf({ assignedSlot, parentElement, parentNode }) {
  return assignedSlot ?? (parentNode instanceof ShadowRoot ? parentNode.host : parentElement);
}

/**
 * @param {Element} element
 * @param {'overflowX' | 'overflowY'} overflow
 */
function letsScroll(element, overflow) {
  const { scrollingElement, documentElement, body } = element.ownerDocument;
  if (element !== scrollingElement) return /auto|scroll/.test(getComputedStyle(element)[overflow]);
  // The viewport takes its overflow from the first of these that has one.
  const values = [documentElement, body].map((source) => getComputedStyle(source)[overflow]);
  return !/hidden|clip/.test(values.find((value) => value !== 'visible') ?? '');
}

/**
 * The world gets the finger, except along the way that something scrolls which the canvas mostly
 * covers: a finger would have nowhere else to scroll it from.
 * @param {HTMLCanvasElement} canvas
 */
function touchActionFor(canvas) {
  const { width, height } = canvas.getBoundingClientRect();
  const pans = new Set();
  /** @type {Element | null} */
  let around = canvas;
  while (around !== canvas.ownerDocument.fullscreenElement && (around = parentOf(around))) {
    const { clientWidth, clientHeight, scrollWidth, scrollHeight } = around;
    const covered = Math.min(width, clientWidth) * Math.min(height, clientHeight);
    if (covered <= (clientWidth * clientHeight) / 2) continue;
    if (scrollWidth - clientWidth > LEAST_SCROLL && letsScroll(around, 'overflowX')) pans.add('pan-x');
    if (scrollHeight - clientHeight > LEAST_SCROLL && letsScroll(around, 'overflowY')) pans.add('pan-y');
  }
  return pans.size > 0 ? [...pans, 'pinch-zoom'].join(' ') : 'none';
}

export class FingerScrolling {
  #canvas;
  /** The `touch-action` that was written here, and is not the page's own. */
  #written = '';

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /** @param {boolean} wanted Whether the world has a use for a finger. */
  fit(wanted) {
    const { style } = this.#canvas;
    if (style.touchAction && style.touchAction !== this.#written) return;
    if (!style.touchAction && (!wanted || getComputedStyle(this.#canvas).touchAction !== 'auto')) return;
    style.touchAction = wanted ? touchActionFor(this.#canvas) : '';
    this.#written = style.touchAction;
  }
}

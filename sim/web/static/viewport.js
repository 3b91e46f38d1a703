// Sizes each drawing to its frame. One that would be too small for a finger
// keeps its least size and pans, and buttons zoom it.
import { all, h, narrow, one } from './dom.js';
import { letter } from './lettering.js';
import { tool } from './parts.js';

/** Level -1 shows the whole of a drawing that does not fit, and 0 is the usual size. */
const WHOLE = -1;
const CLOSEST = 2;
const STEP = 1.45;
/** The height of the page's other parts, on a wide screen. */
const SURROUND_PX = 250;
const SHORTEST_PX = 420;

export class Viewports {
  /** @type {Map<string, {level: number, left: number}>} By the drawing's name, so that a redraw keeps them. */
  #kept = new Map();

  /** @param {HTMLElement} surface */
  constructor(surface) {
    this.surface = surface;
  }

  /** Call it after a redraw, and when the window changes size. */
  fit() {
    for (const frame of all(this.surface, '.frame')) this.#fit(frame);
  }

  /** @param {HTMLElement} frame */
  #fit(frame) {
    const { name = '', least } = frame.dataset;
    const kept = this.#kept.get(name) ?? { level: 0, left: 0 };
    this.#kept.set(name, kept);
    const [viewport, svg] = [one(frame, '.viewport'), one(frame, '.drawing')];
    const [, , width, height] = (svg.getAttribute('viewBox') ?? '').split(' ').map(Number);
    const whole = frame.clientWidth / width;
    const tallest = narrow.matches ? Infinity : Math.max(SHORTEST_PX, innerHeight - SURROUND_PX);
    const usual = Math.max(Number(least), Math.min(whole, tallest / height));
    const widest = usual > whole * 1.001 ? WHOLE : 0;
    kept.level = Math.max(kept.level, widest);
    const scale = kept.level === WHOLE ? whole : usual * STEP ** kept.level;

    svg.style.width = `${width * scale}px`;
    frame.dataset.scale = String(scale);
    frame.classList.toggle('whole', kept.level === WHOLE);
    letter(svg, scale);
    viewport.scrollLeft = kept.left;
    viewport.onscroll = () => {
      if (viewport.isConnected) kept.left = viewport.scrollLeft;
    };

    /** @param {number} by */
    const zoom = (by) => {
      const middle = (viewport.scrollLeft + viewport.clientWidth / 2) / viewport.scrollWidth;
      kept.level += by;
      this.#fit(frame);
      viewport.scrollLeft = middle * viewport.scrollWidth - viewport.clientWidth / 2;
    };
    frame.querySelector('.zoom')?.remove();
    if (widest === 0 && kept.level === 0) return;
    frame.prepend(h('div', { class: 'zoom', 'data-repeat': true },
      h('small', {}, kept.level === WHOLE ? 'Zoom in to read the names' : 'Drag sideways to see the rest'),
      tool('zoom-out', 'Zoom out', { disabled: kept.level === widest, onclick: () => zoom(-1) }),
      tool('zoom-in', 'Zoom in', { disabled: kept.level === CLOSEST, onclick: () => zoom(1) })));
  }
}

/**
 * Pans and scrolls to some spots of one drawing, as far as they fit.
 * @param {HTMLElement[]} spots
 * @param {number} ceiling The height above which the page's heading covers the board.
 * @param {number} floor The height below which the moves do.
 */
export function bringIntoView(spots, ceiling, floor) {
  const viewport = spots[0]?.closest('.viewport');
  if (!viewport) return;
  const boxes = spots.filter((spot) => viewport.contains(spot)).map((spot) => spot.getBoundingClientRect());
  const frame = viewport.getBoundingClientRect();
  viewport.scrollLeft += shift(Math.min(...boxes.map((b) => b.left)), Math.max(...boxes.map((b) => b.right)), frame.left, frame.right);
  scrollBy(0, shift(Math.min(...boxes.map((b) => b.top)), Math.max(...boxes.map((b) => b.bottom)), ceiling, floor));
}

/**
 * How far to scroll so that a span lies within a window, or else fills it.
 * @type {(from: number, to: number, low: number, high: number) => number}
 */
function shift(from, to, low, high) {
  const [a, b] = [from - low, to - high];
  return Math.min(Math.max(0, Math.min(a, b)), Math.max(a, b));
}

// Walks the pieces along the paths that the events give.
import { all } from '../dom.js';

const STEP_MS = 170;
const LONGEST_MS = 1500;

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** @type {(text?: string) => Point} */
const pointOf = (text = '') => /** @type {Point} */ (text.split(' ').map(Number));

/** @param {HTMLElement} node */
const drawingOf = (node) => node.closest('.drawing')?.getAttribute('aria-label');

export class Motion {
  /** @type {Map<string, {at: string, drawing?: string | null}>} Where each piece stood before the redraw. */
  #stood = new Map();
  /** @type {Map<string, {frames: string[], began: number}>} A walk goes on through the next redraw. */
  #walks = new Map();

  /**
   * Call it after each redraw.
   * @param {HTMLElement} surface
   * @param {{piece: string, path: string[]}[]} walks Those that the redraw shows for the first time.
   */
  play(surface, walks) {
    const stood = this.#stood;
    this.#stood = new Map();
    for (const node of all(surface, '[data-piece]')) {
      const { piece: id = '', at = '' } = node.dataset;
      this.#stood.set(id, { at, drawing: drawingOf(node) });
      const before = stood.get(id);
      const path = walks.flatMap((walk) => (walk.piece === id ? walk.path : []));
      if (!before || before.drawing !== drawingOf(node)) this.#walks.delete(id);
      else if (before.at !== at || path.length > 1) this.#walks.set(id, { frames: framesOf(node, before.at, path), began: performance.now() });
      if (!stillness.matches) this.#resume(node, id);
    }
  }

  /** @type {(node: HTMLElement, id: string) => void} */
  #resume(node, id) {
    const walk = this.#walks.get(id);
    if (!walk) return;
    const duration = Math.min(walk.frames.length * STEP_MS, LONGEST_MS);
    const gone = performance.now() - walk.began;
    if (gone < duration) node.animate({ translate: walk.frames }, { duration }).currentTime = gone;
  }
}

/**
 * The offsets from where a piece now stands: of where it stood, and of each space between.
 * @type {(node: HTMLElement, from: string, path: string[]) => string[]}
 */
function framesOf(node, from, path) {
  const centres = new Map(all(node.closest('.drawing') ?? node, '.spot').map(({ dataset }) => [dataset.spot, dataset.centre]));
  const between = path.filter((id, i) => id !== path[i - 1]).slice(1, -1).flatMap((id) => centres.get(`space:${id}`) ?? []);
  const [toX, toY] = pointOf(node.dataset.at);
  return [...[from, ...between].map(pointOf).map(([x, y]) => `${x - toX}px ${y - toY}px`), '0px 0px'];
}

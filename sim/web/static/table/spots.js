// Finds each pick on the drawn table, and marks it.
//
// A piece is picked by its space, which is large enough for a finger however
// many stand there. A building is picked by any of its cells.
import { all } from '../dom.js';
import { keyOf } from '../parts.js';
import { sites } from '../spaces.js';
import { keyOfPick } from './choice.js';

/** @typedef {import('./choice.js').Step} Step */

export class Spots {
  /** @type {Map<string, string>} The key of each space's building, or its own. */
  #sites = new Map();
  /** @type {Map<string, string>} The key of the space that each item is on. */
  #homes = new Map();

  /**
   * @param {HTMLElement} surface
   * @param {Board} [board]
   */
  constructor(surface, board) {
    this.surface = surface;
    for (const cells of sites(board?.spaces ?? [])) {
      for (const { id } of cells) this.#sites.set(`space:${id}`, `space:${cells[0].id}`);
    }
  }

  /** @param {Item[]} items */
  place(items) {
    this.#homes = new Map(items.filter((item) => item.space).map((item) => [keyOf(item), `space:${item.space}`]));
  }

  /**
   * Whether a tap on a spot reaches the pick with a key.
   * @type {(node: HTMLElement, key: string) => boolean}
   */
  reaches(node, key) {
    const site = this.#site(node.dataset.spot ?? '');
    return site === this.#site(key) || site === this.#site(this.#homes.get(key) ?? key);
  }

  /** @param {string} key */
  #site(key) {
    return this.#sites.get(key) ?? key;
  }

  /** @param {string} key The spots that reach a pick. */
  of(key) {
    return all(this.surface, '[data-spot]').filter((node) => this.reaches(node, key));
  }

  /**
   * @param {{next: Step[], others: Step[], chosen: MovePick[]}} choice
   * @param {(step: Step) => string} describe
   */
  mark({ next, others, chosen }, describe) {
    const keys = chosen.map(keyOfPick);
    for (const node of all(this.surface, '[data-spot]')) {
      const onward = next.filter(({ key }) => this.reaches(node, key));
      const steps = onward.length ? onward : others.filter(({ key }) => this.reaches(node, key));
      node.classList.toggle('legal', steps.length > 0);
      node.classList.toggle('other', steps.length > 0 && onward.length === 0);
      node.classList.toggle('risky', onward.some(({ move }) => move?.explained.warnings?.length));
      node.classList.toggle('chosen', onward.length === 0 && keys.some((key) => this.reaches(node, key)));
      for (const [name, value] of Object.entries({ role: 'button', tabindex: '0', 'aria-label': steps.map(describe).join(', or ') })) {
        if (steps.length) node.setAttribute(name, value);
        else node.removeAttribute(name);
      }
    }
    for (const node of all(this.surface, '[data-piece]')) node.classList.toggle('lifted', keys.includes(`piece:${node.dataset.piece}`));
  }
}

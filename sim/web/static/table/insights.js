// Forecasts and odds. They can be slow to work out, so a board is drawn without
// them, and they fill its slots when they come.
import { call, failure } from '../api.js';
import { all, h, put } from '../dom.js';
import { letter } from '../lettering.js';

export class Insights {
  /** @type {() => Record<string, Child>} */
  #filling = () => ({});
  #asking = false;
  /** @type {Scene | undefined} */
  #wanted;

  /**
   * @param {string} path The table's route.
   * @param {BoardScript} board
   * @param {HTMLElement} surface
   */
  constructor(path, board, surface) {
    this.path = path;
    this.board = board;
    this.surface = surface;
  }

  /** @param {Scene} scene Until its answer comes the last one stays, dimmed, so that nothing jumps. */
  show(scene) {
    this.#fill(true);
    this.#wanted = scene;
    if (!this.#asking && this.surface.querySelector('[data-slot]')) this.#ask();
  }

  /** Asks for one turn at a time, and skips the turns that pass meanwhile. */
  async #ask() {
    this.#asking = true;
    for (let scene; this.#wanted && scene !== this.#wanted;) {
      scene = this.#wanted;
      this.#filling = await this.#fetch(scene);
    }
    this.#asking = false;
    this.#fill(false);
  }

  /** @type {(scene: Scene) => Promise<() => Record<string, Child>>} */
  async #fetch(scene) {
    const names = this.board.insights ?? [];
    if (!names.every((name) => scene.about.insights.some((offered) => offered.name === name))) return () => ({});
    try {
      /** @type {{json: unknown}[]} */
      const answers = await Promise.all(names.map((name) => call('GET', `${this.path}/insights/${name}?turn=${scene.turn}`)));
      return () => this.board.annotate?.(scene, Object.fromEntries(names.map((name, i) => [name, answers[i].json]))) ?? {};
    } catch (error) {
      const { message } = failure(error);
      return () => Object.fromEntries(names.map((name) => [name, h('small', {}, message)]));
    }
  }

  /** @param {boolean} stale */
  #fill(stale) {
    const filling = this.#filling();
    for (const slot of all(this.surface, '[data-slot]')) {
      put(slot, filling[slot.dataset.slot ?? '']).classList.toggle('stale', stale);
      const scale = slot.closest('.frame')?.getAttribute('data-scale');
      if (scale) letter(slot, Number(scale));
    }
  }
}

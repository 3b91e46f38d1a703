// Forecasts and odds. They can be slow to work out, so a board is drawn without
// them, and they fill its slots when they come.
import { call } from './api.js';
import { h, put } from './dom.js';

export class Insights {
  #filling = {};
  #asking = false;
  #wanted = null;

  constructor(key, board) {
    Object.assign(this, { key, board });
  }

  /** Until the new turn's answer comes, the last one stays, dimmed, so that nothing jumps. */
  show(surface, table) {
    this.#fill(surface, true);
    this.#wanted = table;
    if (!this.#asking && surface.querySelector('[data-slot]')) this.#ask(surface);
  }

  /** Asks for one turn at a time, and skips the turns that pass meanwhile. */
  async #ask(surface) {
    this.#asking = true;
    let table;
    while (table !== this.#wanted) {
      table = this.#wanted;
      const get = async (name) => [name, (await call('GET', `tables/${this.key}/insights/${name}?turn=${table.turn}`)).json];
      this.#filling = await Promise.all(this.board.insights.map(get)).then(
        (answers) => this.board.annotate(table, Object.fromEntries(answers)),
        (error) => Object.fromEntries(this.board.insights.map((name) => [name, h('small', {}, error.message)])));
    }
    this.#asking = false;
    this.#fill(surface, false);
  }

  #fill(surface, stale) {
    for (const slot of surface.querySelectorAll('[data-slot]')) put(slot, this.#filling[slot.dataset.slot]).classList.toggle('stale', stale);
  }
}

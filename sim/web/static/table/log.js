// What has happened, beside the board: the game's own sentences, with the dice
// that were rolled and what each drawn card does.
import { die } from '../art.js';
import { all, h } from '../dom.js';
import { tool } from '../parts.js';

export class Log {
  /** @type {GameEvent[]} */
  events = [];
  #list = h('ol', {});
  #scroller = h('div', { class: 'log', role: 'log', 'aria-label': 'What has happened', tabindex: 0 }, this.#list);
  #more = tool('up', 'More of the log', { class: 'quiet', 'aria-expanded': 'false', onclick: () => this.#expand() });
  node = h('section', { class: 'panel history' }, h('h3', {}, 'What has happened'), this.#scroller, this.#more);

  /**
   * @param {import('../names.js').Names} names
   * @param {Map<string, Entry>} entries
   */
  constructor(names, entries) {
    this.names = names;
    this.entries = entries;
  }

  /**
   * Takes an update's events in place of any from the same turns, or later ones.
   * @param {Update} update
   */
  add({ since, events }) {
    this.events = [...this.events.filter(({ turn }) => turn < since), ...events];
    for (const entry of this.#turns()) if (Number(entry.dataset.turn) >= since) entry.remove();
    for (const [turn, group] of Map.groupBy(events, (event) => event.turn)) {
      this.#list.append(h('li', { 'data-turn': turn, value: turn }, group.map(({ explained }) => this.#line(explained))));
    }
  }

  /**
   * Shows the log as it stood at a turn.
   * @param {number} turn
   * @param {number} fresh The first of the turns that stand out as news.
   */
  showTo(turn, fresh) {
    for (const entry of this.#turns()) {
      entry.hidden = Number(entry.dataset.turn) > turn;
      entry.classList.toggle('fresh', Number(entry.dataset.turn) >= fresh);
    }
    this.#scroller.scrollTop = 0;
  }

  #turns() {
    return all(this.#list, ':scope > li');
  }

  /** @param {Told} told */
  #line({ text, dice = [], entry = '', dealt }) {
    const drawn = dealt && dice.length === 0 && this.entries.get(entry);
    const said = text.map((part) => part.text).join('').toLowerCase();
    const isTold = drawn && said.includes(drawn.text.split('. ')[0].replace(/\.$/, '').toLowerCase());
    return h('p', {},
      dice.length > 0 && h('span', { class: 'dice' }, dice.map((face) => die(face))),
      this.names.say(text),
      drawn && !isTold && h('span', { class: 'effect' }, h('b', {}, drawn.name), ' ', this.names.show(drawn.text)));
  }

  #expand() {
    this.#more.setAttribute('aria-expanded', String(this.node.classList.toggle('expanded')));
  }
}

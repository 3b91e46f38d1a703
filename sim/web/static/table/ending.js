// The end of a match: who won, each score added up, and the rematch.
import { address, root } from '../api.js';
import { h, put } from '../dom.js';
import { standing } from '../names.js';
import { ruleLink } from '../parts.js';

/** @typedef {import('../names.js').Names} Names */

/** How long the others have to say that they would rather stay. */
const FOLLOW_MS = 5000;

/** @param {string} key */
export const goToTable = (key) => location.assign(`${root}table/${key}`);

/**
 * @param {Update} update
 * @param {About} about
 * @param {Names} names
 * @returns {Child}
 */
export const resultOf = ({ result, status }, about, names) => [
  h('h2', {}, result ? names.say(result.text) : names.show(standing(status, about.game.cooperative))),
  result?.tie_break && h('p', { class: 'tie-break' }, h('b', {}, 'Tie-break: '), names.say(result.tie_break)),
  result?.scores && h('div', { class: 'scores' }, result.scores.toSorted((a, b) => b.total - a.total).map((score) => sum(score, names))),
];

/** @type {(score: Score, names: Names) => Child} */
const sum = ({ seat, total, parts }, names) =>
  h('table', { class: 'score' },
    h('caption', {}, seat < 0 ? 'The team' : names.who(seat)),
    h('tbody', {}, (parts ?? []).map(({ label, points, rule }) => h('tr', {}, h('td', {}, rule ? ruleLink(rule, names.show(label)) : names.show(label)), h('td', {}, points)))),
    h('tfoot', {}, h('tr', {}, h('th', {}, 'Total'), h('td', {}, total))));

/** @param {string} path The table's route. */
export const farewells = (path) => [
  h('a', { class: 'button', href: address(`${path}/record`), download: true }, 'Download the record'),
  h('a', { class: 'button', href: root }, 'New match'),
];

export class Rematch {
  node = h('div', { class: 'row rematch' });
  /** @type {string | undefined} The key of the next match, '' for none yet, or undefined before any update. */
  #known;

  /** @param {(() => unknown) | false} ask Asks for one, unless this is a spectator. */
  constructor(ask) {
    this.ask = ask;
  }

  /** @param {Update} update Whoever is at the table when it is asked for is brought along. */
  show({ rematch: key = '', status }) {
    const isNews = this.#known === '';
    if (key && key === this.#known) return;
    this.#known = key;
    if (!key) {
      put(this.node, status.due.length === 0 && this.ask && h('button', { class: 'primary', onclick: this.ask }, 'Rematch'));
      return;
    }
    const go = h('button', { class: 'primary', onclick: () => goToTable(key) }, 'Go to the rematch');
    put(this.node, go);
    if (!isNews) return;
    const timer = setTimeout(() => goToTable(key), FOLLOW_MS);
    const stay = () => {
      clearTimeout(timer);
      put(this.node, go);
    };
    put(this.node, h('p', { role: 'alert' }, 'A rematch has begun. Taking you there…'), go, h('button', { class: 'stay', onclick: stay }, 'Stay here'));
  }
}

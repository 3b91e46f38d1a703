// What lies round a board, in HTML: figures, chips, cards and shelves.
import { h } from './dom.js';
import { icon } from './icons.js';

/**
 * @typedef {object} Look
 * @property {string | false} [picture] An icon's name.
 * @property {Tone} [tone]
 * @property {Item} [item] The item that it shows, so that it can be picked and asked about.
 * @property {string} [entry] The guide's entry for it, if it is no item.
 * @property {string} [spot] The pick that it stands for, if it is no item: "space:roof".
 */

/** @param {Item} item The key of the pick of an item. */
export const keyOf = (item) => `${item.kind === 'piece' ? 'piece' : 'card'}:${item.id}`;

/** @type {(scene: {items: Item[]}, id: string) => Item | undefined} */
export const itemOf = ({ items }, id) => items.find((item) => item.id === id);

/** @param {Item} item Its name, with its count. */
export function titleOf({ kind, name, count }) {
  if (kind === 'counter') return `${name}: ${count}`;
  return count > 1 ? `${name} ×${count}` : name;
}

/** @param {Look} look */
const linked = ({ item, entry, spot }) => ({ 'data-spot': item ? keyOf(item) : spot, 'data-entry': entry ?? item?.entry });

/** @type {(name: string, value: Child, look?: Look) => HTMLElement} A figure with its name: "Gold 7". */
export const stat = (name, value, look = {}) =>
  h('div', { class: 'stat', ...linked(look) }, h('span', { class: 'stat-name' }, name), h('span', { class: 'stat-value' }, look.picture && icon(look.picture), value));

/** @param {Child[]} children */
export const stats = (...children) => h('div', { class: 'stats' }, children);

/** @type {(text: Child, look?: Look) => HTMLElement} A small card or token. */
export const chip = (text, look = {}) => h('span', { class: ['chip', look.tone], ...linked(look) }, look.picture && icon(look.picture), h('span', {}, text));

/** @type {(name: Child, note: Child, look?: Look) => HTMLElement} A card with a name, and perhaps a line of rules. */
export const card = (name, note, look = {}) =>
  h('div', { class: ['card', look.tone], ...linked(look) }, look.picture && icon(look.picture), h('b', {}, name), note && h('small', {}, note));

/** @type {(title: Child, ...children: Child[]) => HTMLElement} */
export const shelf = (title, ...children) => h('section', { class: 'shelf' }, h('h3', {}, title), h('div', { class: 'shelf-items' }, children));

/** @param {([string | Node, string] | false)[]} entries What the pictures mean: pairs of an icon and its words. */
export const legend = (...entries) =>
  h('ul', { class: 'legend' }, entries.map((entry) => entry && h('li', {}, typeof entry[0] === 'string' ? icon(entry[0]) : entry[0], entry[1])));

/** @type {(text: Child, entry: string) => HTMLElement} Words in a sentence that open their entry in the guide. */
export const term = (text, entry) => h('a', { class: 'term', role: 'button', tabindex: 0, 'data-entry': entry }, text);

/** @type {(id: string, text?: Child) => HTMLElement} Some words, or else the rule's ID, that open a rule. */
export const ruleLink = (id, text) => h('a', { class: ['term', !text && 'rule'], role: 'button', tabindex: 0, 'data-rule': id }, text ?? id);

/**
 * A button whose words a phone has no room for.
 * @type {(picture: string, name: string, attributes: Attributes) => HTMLButtonElement}
 */
export const tool = (picture, name, attributes) =>
  h('button', { type: 'button', 'aria-label': name, ...attributes, class: ['tool', /** @type {Tone} */ (attributes.class)] }, icon(picture), h('span', {}, name));

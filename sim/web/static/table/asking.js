// Answers "what is this?" for anything on the table, and makes no move.
import { all, around, h } from '../dom.js';
import { keyOf, tool } from '../parts.js';

export const askable = '[data-spot], [data-entry], [data-rule]';

export class Asking {
  /** Whether the next tap asks, even on something that is marked. */
  on = false;
  button = tool('question', 'What is this?', { class: 'ask', 'aria-pressed': 'false', onclick: () => this.toggle() });
  /** @type {Scene | undefined} */
  #scene;

  /**
   * @param {import('../guide.js').GuideBook} book
   * @param {import('./spots.js').Spots} spots
   */
  constructor(book, spots) {
    this.book = book;
    this.spots = spots;
  }

  /** @param {Scene} scene Call it after each redraw. */
  see(scene) {
    this.#scene = scene;
    this.toggle(this.on);
  }

  toggle(on = !this.on) {
    this.on = on;
    this.button.setAttribute('aria-pressed', String(on));
    document.body.classList.toggle('asking', on);
    for (const node of all(this.spots.surface, askable).filter((found) => !found.matches('.legal, .term'))) {
      if (on) node.tabIndex = 0;
      else node.removeAttribute('tabindex');
    }
  }

  /** @param {EventTarget | null} target */
  ask(target) {
    const node = around(target, askable);
    if (!node || !this.#scene) return;
    const { spot = '', name, entry } = node.dataset;
    const { items, about, names } = this.#scene;
    const space = about.board?.spaces.find(({ id }) => `space:${id}` === spot);
    const seat = /^seat:P(\d+)$/.exec(spot)?.[1];
    const here = items.filter((item) => (seat ? item.seat === Number(seat) - 1 : spot && this.spots.reaches(node, keyOf(item))));
    if (!space && !here.length) {
      this.book.openFor(node);
      return;
    }
    const facts = h('ul', { class: 'facts' }, here.map((item) => h('li', {},
      names.show(item.name), (item.count > 1 || item.kind === 'counter') && `: ${item.count}`,
      item.note && [', ', names.show(item.note)])));
    const title = seat ? names.who(Number(seat) - 1) : names.show(name ?? here[0]?.name ?? space?.id ?? '');
    this.book.openEntries(title, [entry, space && this.#entryOf(space), ...here.map((item) => item.entry)], facts);
  }

  /** @param {Space} space A Board does not name its spaces' entries, so this goes by name and then by kind. */
  #entryOf({ name, kind }) {
    const { entries } = this.book.guide;
    const named = entries.find((entry) => entry.name.toLowerCase() === name?.toLowerCase());
    return (named ?? entries.find(({ id }) => id === kind || id === `space-${kind}`))?.id;
  }
}

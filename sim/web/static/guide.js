// The game's guide in the sheet: how to play, and any entry or rule.
import { openSheet } from './dialog.js';
import { around, capital, h, put } from './dom.js';
import { ruleLink } from './parts.js';

const MOST_FOUND = 40;

/** @type {Record<string, string>} */
const marks = { printed: 'printed by the publisher', reported: 'reported elsewhere', house: 'a house rule' };

export class GuideBook {
  /**
   * @param {string} title
   * @param {Guide} guide
   * @param {(text: string) => Child} [show] Puts names into text.
   */
  constructor(title, guide, show = (text) => text) {
    this.title = title;
    this.guide = guide;
    this.show = show;
    this.entries = new Map(guide.entries.map((entry) => [entry.id, entry]));
    this.rules = new Map(guide.rules.map((rule) => [rule.id, rule]));
  }

  /** Opens how to play, with the variants in force and all the rest below. */
  open() {
    const contents = this.#contents();
    const body = h('div', { class: 'guide' }, contents);
    /** @type {HTMLInputElement} */
    const search = h('input', {
      type: 'search', placeholder: 'Look up a card, a place or a rule', 'aria-label': 'Look up',
      oninput: () => put(body, search.value.trim() ? this.#find(search.value) : contents),
    });
    openSheet(`How to play ${this.title}`, this.entries.size + this.rules.size > 0 && search, body);
  }

  /**
   * Opens some entries.
   * @param {Child} title
   * @param {(string | undefined)[]} ids
   * @param {Child} [facts] What is true of the thing now.
   */
  openEntries(title, ids, facts) {
    const entries = [...new Set(ids)].flatMap((id) => this.entries.get(id ?? '') ?? []);
    this.#openTopic(title, facts, entries.map((entry) => this.#entry(entry)));
  }

  /**
   * Opens the rule or the entry that an element names, and reports whether there is one.
   * @param {EventTarget | null} target
   */
  openFor(target) {
    const data = around(target, '[data-rule], [data-entry]')?.dataset;
    const [rule, entry] = [this.rules.get(data?.rule ?? ''), this.entries.get(data?.entry ?? '')];
    if (rule) this.#openTopic(rule.section, this.#rule(rule));
    else if (entry) this.openEntries(entry.name, [entry.id]);
    return Boolean(rule ?? entry);
  }

  /** @type {(title: Child, ...children: Child[]) => void} */
  #openTopic(title, ...children) {
    openSheet(title, h('div', { class: 'guide' }, children), h('button', { class: 'quiet', onclick: () => this.open() }, 'How to play'));
  }

  #contents() {
    const { how_to_play: how, variants, entries, rules } = this.guide;
    /** @type {(title: string, text: string) => Child} */
    const part = (title, text) => text && h('section', {}, h('h3', {}, title), h('p', {}, this.linked(text)));
    /** @type {(title: string, children: Child[]) => Child} */
    const fold = (title, children) => h('details', {}, h('summary', {}, `${capital(title)} (${children.length})`), children);
    return [
      part('The goal', how.goal), part('A turn', how.turn), part('The end', how.end),
      !how.goal && h('p', {}, 'This game has no guide. At your turn, the table offers every legal move.'),
      variants.length > 0 && h('section', { class: 'variants' }, h('h3', {}, 'In force in this game'), h('ul', {}, variants.map((text) => h('li', {}, this.linked(text))))),
      entries.length > 0 && h('section', {}, h('h3', {}, 'The parts'),
        [...Map.groupBy(entries, ({ kind }) => kind)].map(([kind, list]) => fold(kind, list.map((entry) => this.#entry(entry))))),
      rules.length > 0 && h('section', {}, h('h3', {}, 'The rules'),
        [...Map.groupBy(rules, ({ section }) => section)].map(([section, list]) => fold(section, list.map((rule) => this.#rule(rule))))),
    ];
  }

  /** @param {string} typed Names come before texts. */
  #find(typed) {
    const wanted = typed.trim().toLowerCase();
    /** @param {string[]} texts */
    const has = (...texts) => texts.some((text) => text.toLowerCase().includes(wanted));
    const { entries, rules } = this.guide;
    const found = [...new Set([
      ...entries.filter((entry) => has(entry.name, entry.id)), ...rules.filter((rule) => has(rule.id)),
      ...entries.filter((entry) => has(entry.kind, entry.text)), ...rules.filter((rule) => has(rule.section, rule.text)),
    ])];
    return [
      found.slice(0, MOST_FOUND).map((topic) => ('clauses' in topic ? this.#rule(topic) : this.#entry(topic))),
      found.length > MOST_FOUND && h('p', { class: 'aside' }, `And ${found.length - MOST_FOUND} more. Type more to find them.`),
      found.length === 0 && h('p', {}, 'The guide has nothing with those words.'),
    ];
  }

  /** @param {Entry} entry */
  #entry({ name, kind, text, rules = [] }) {
    return h('article', {}, h('h4', {}, name, ' ', h('small', {}, kind)), h('p', {}, this.linked(text), rules.map((id) => [' ', ruleLink(id)])));
  }

  /** @param {Rule} rule */
  #rule({ id, clauses }) {
    return h('article', {}, h('h4', {}, id), clauses.map(({ mark, source, text }) =>
      h('p', {}, this.linked(text), ' ', h('small', {}, `(${marks[mark] ?? mark}${source ? `, ${source}` : ''})`))));
  }

  /** @param {string} text Each rule's ID in it becomes a link. */
  linked(text) {
    return text.split(/\b([A-Z]{3,}-\d+[a-z]?)\b/).map((part) => (this.rules.has(part) ? ruleLink(part) : this.show(part)));
  }
}

/**
 * Makes every term and rule ID in the page open, by tap or by key.
 * @param {() => GuideBook | undefined} current
 */
export function answerTerms(current) {
  document.addEventListener('click', (event) => {
    if (around(event.target, '.term') && current()?.openFor(event.target)) event.preventDefault();
  });
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && around(event.target, '.term') && current()?.openFor(event.target)) event.preventDefault();
  });
}

// The panel of a game's options, with a preview of its board and its config file.
import { layers } from '../boards/plain.js';
import { h, put, words } from '../dom.js';
import { Viewports } from '../viewport.js';
import { control, isArt, isChecklist, solid, typeOf } from './controls.js';
import { same } from './draft.js';

/** How many of the plain options stand before the fold. */
const MOST_PLAIN = 6;

/** @param {Schema} schema A list of names with one for each seat stands by the seats. */
export const isBySeat = (schema) => /\beach seat\b/.test(schema.description ?? '') && solid(schema).items?.enum !== undefined;

export class Options {
  node = h('div', { class: 'options' });
  #preview = h('div', { class: 'preview plain' });
  #viewports = new Viewports(this.#preview);

  /**
   * @param {Schema} schema
   * @param {import('./draft.js').Draft} draft
   * @param {() => void} onChange
   */
  constructor(schema, draft, onChange) {
    this.schema = schema;
    this.draft = draft;
    this.onChange = onChange;
    addEventListener('resize', () => this.#fitPreview());
  }

  /** @param {Entry[]} entries Makes the controls anew, from the draft. */
  build(entries) {
    const { config, defaults } = this.draft;
    const slots = Object.entries(this.schema.properties ?? {}).filter(([, schema]) => !isBySeat(schema)).map(([key, schema]) => ({
      path: key, key, title: words(key), schema, value: config[key], entries,
      /** @param {Json} value */
      set: (value) => {
        config[key] = value;
        this.onChange();
      },
    }));
    const art = slots.filter(({ schema }) => isArt(schema));
    const plain = slots.filter((slot) => !art.includes(slot) && slot.key !== 'rules' && !['array', 'object'].includes(typeOf(slot.schema) ?? ''));
    const main = [...plain.slice(0, MOST_PLAIN), ...slots.filter(isChecklist)];
    const rest = slots.filter((slot) => !art.includes(slot) && !main.includes(slot));
    /** @type {(title: string, group: typeof slots, extra?: Child) => Child} */
    const section = (title, group, extra) => group.length > 0 && h('details',
      { class: 'fold', open: group.some(({ key }) => !same(config[key], defaults[key])), ontoggle: () => this.#fitPreview() },
      h('summary', {}, title), h('div', { class: 'fields' }, group.map((slot) => control(slot))), extra);
    put(this.node,
      slots.length === 0 && h('p', { class: 'aside' }, 'This game has no options to set here.'),
      h('div', { class: 'fields' }, main.map((slot) => control(slot))),
      section('Your own board', art, this.#preview),
      section('More options', rest));
  }

  /** @param {Board} [board] The board under the options, or none if they are refused. */
  preview(board) {
    this.#preview.classList.toggle('stale', !board);
    if (!board) return;
    put(this.#preview, h('h3', {}, 'Preview'), layers(board, [], { impliedWalls: true }));
    this.#fitPreview();
  }

  #fitPreview() {
    if (this.#preview.clientWidth) this.#viewports.fit();
  }
}

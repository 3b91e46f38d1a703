// The table in words: a line to type a move in, and the board as text.
import { call, failure } from '../api.js';
import { h, put } from '../dom.js';

/** @typedef {import('../names.js').Names} Names */

export class Typing {
  /** @type {Move[]} */
  #moves = [];
  #options = h('datalist', { id: 'moves' });
  input = h('input', { list: 'moves', 'aria-label': 'Type a move', placeholder: 'Type a move', autocomplete: 'off', autocapitalize: 'none', spellcheck: 'false' });

  /**
   * @param {Names} names
   * @param {(text: string) => void} onPlay
   */
  constructor(names, onPlay) {
    this.names = names;
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      if (this.input.value.trim()) onPlay(names.read(this.input.value, this.#moves));
    };
    this.node = h('form', { class: 'row typing', hidden: true, onsubmit: submit }, this.input, this.#options, h('button', {}, 'Play'));
  }

  /** @param {Move[]} moves */
  offer(moves) {
    this.#moves = moves;
    this.node.hidden = moves.length === 0;
    put(this.#options, moves.map(({ text, label }) => h('option', { value: this.names.write(text) }, this.names.write(label))));
  }
}

export class TextBoard {
  #text = h('pre', { tabindex: 0 });
  /** @type {Scene | undefined} */
  #scene;

  /**
   * @param {string} path The table's route.
   * @param {Names} names The text has seats as P1, since names would spoil its columns.
   */
  constructor(path, names) {
    this.path = path;
    const key = h('p', { class: 'aside' }, names.players.map((_, seat) => [`P${seat + 1} is `, names.who(seat), '. ']));
    this.node = h('details', { class: 'as-text', ontoggle: () => this.show(this.#scene) }, h('summary', {}, 'The board as text'), this.#text, key);
  }

  /** @param {Scene} [scene] */
  async show(scene) {
    this.#scene = scene;
    if (!scene || !this.node.open) return;
    /** @type {{text: string}} */
    const { text } = await call('GET', `${this.path}/text?turn=${scene.turn}`).catch((error) => ({ text: failure(error).message }));
    if (scene === this.#scene) this.#text.textContent = text;
  }
}

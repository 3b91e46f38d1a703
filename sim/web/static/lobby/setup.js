// The form that starts a match of one game. Only the server knows which
// options hold and how many seats they give, so it is asked after each change.
import { call, Failure, failure, root } from '../api.js';
import { h, put } from '../dom.js';
import { GuideBook } from '../guide.js';
import { icon } from '../icons.js';
import { rememberHosted } from '../storage.js';
import { Draft } from './draft.js';
import { clearFault, showFault } from './faults.js';
import { Options } from './options.js';
import { customs, Seats } from './seats.js';

/** How long typing must pause before the options are checked. */
const SETTLE_MS = 300;
const LARGEST_FILE = 100_000;

export class Setup {
  #problem = h('div', {});
  #fileNote = h('div', { role: 'status' });
  #variants = h('ul', { class: 'in-force' });
  #start = h('button', { class: 'primary start' }, 'Start the match');
  /** Counts the changes, so that the answer about an older draft is dropped. */
  #changes = 0;
  #timer = 0;

  /** @param {Offer} game */
  static async open(game) {
    const path = `games/${game.name}`;
    /** @type {[Schema, Guide]} */
    const [schema, guide] = await Promise.all([call('GET', `${path}/schema`), call('POST', `${path}/guide`, {})]);
    const setup = new Setup(game, schema, guide);
    await setup.#rebuild();
    return setup;
  }

  /**
   * @param {Offer} game
   * @param {Schema} schema
   * @param {Guide} guide Under the default options.
   */
  constructor(game, schema, guide) {
    this.game = game;
    this.path = `games/${game.name}`;
    this.entries = guide.entries;
    this.book = new GuideBook(game.title, guide);
    this.draft = new Draft(game, schema);
    this.options = new Options(schema, this.draft, () => this.#changed());
    this.seats = new Seats(game, schema, this.draft, () => this.#changed());
    /** @type {HTMLInputElement} */
    const file = h('input', { type: 'file', hidden: true, accept: '.yaml,.yml,.json,.txt', onchange: () => this.#attempt(() => this.#openFile(file)) });
    /** @type {(name: string, onclick: () => unknown) => Child} */
    const button = (name, onclick) => h('button', { type: 'button', class: `quiet ${name.split(' ')[0].toLowerCase()}`, onclick }, name);
    this.node = h('form', { class: 'setup', 'data-game': game.name, novalidate: true, autocomplete: 'off', onsubmit: (event) => this.#submit(event) },
      h('section', { class: 'panel about' },
        guide.how_to_play.goal && h('p', {}, guide.how_to_play.goal),
        this.#variants,
        h('button', { type: 'button', class: 'how-to', onclick: () => this.book.open() }, icon('book'), 'How to play')),
      h('section', { class: 'panel' }, h('h2', {}, 'Options'), this.options.node,
        schema.properties && h('div', { class: 'row' }, file,
          button('Open a config file', () => file.click()),
          button('Save as a file', () => this.#attempt(() => this.#saveFile())),
          button('Reset', () => this.#replace({}))),
        this.#fileNote),
      h('section', { class: 'panel' }, h('h2', {}, 'Seats'), this.seats.node, customs(this.draft), this.#problem, this.#start));
  }

  #changed() {
    this.#changes++;
    this.node.ariaBusy = 'true';
    put(this.#fileNote);
    this.draft.save();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#attempt(() => this.#check()), SETTLE_MS);
  }

  /** @param {JsonObject} config */
  #replace(config) {
    this.#changes++;
    this.draft.replace(config);
    this.draft.save();
    put(this.#fileNote);
    return this.#rebuild();
  }

  #rebuild() {
    this.options.build(this.entries);
    this.seats.show({ seats: this.seats.count || this.game.seats, roles: [] }, this.entries, true);
    return this.#attempt(() => this.#check());
  }

  /**
   * Reads the draft as a config file is read, which refuses a 0 that would
   * silently mean the default. It gives the options that differ from the defaults.
   */
  async #read() {
    this.seats.trim();
    const changes = this.draft.changes();
    if (Object.keys(changes).length === 0) return {};
    /** @type {{config: JsonObject}} */
    const { config } = await call('POST', `${this.path}/config`, { file: JSON.stringify(changes) }).catch((error) => {
      const cause = failure(error);
      throw new Failure({ ...cause, message: cause.message.replace(/^line 1: /, '') });
    });
    return Object.fromEntries(Object.keys(changes).map((key) => [key, config[key]]));
  }

  /** Returns the config, or throws. */
  async #check() {
    const mine = this.#changes;
    const config = await this.#read();
    /** @type {[Checked, Guide]} */
    const [checked, guide] = await Promise.all([call('POST', `${this.path}/check`, { config }), call('POST', `${this.path}/guide`, { config })]);
    if (mine !== this.#changes) return config;
    clearFault(this.node);
    this.book = new GuideBook(this.game.title, guide, (text) => text.replace(/\bP([1-9])\b/g, (_, seat) => this.draft.names[seat - 1] || `seat ${seat}`));
    put(this.#variants, guide.variants.map((text) => h('li', {}, this.book.linked(text))));
    this.seats.show(checked, this.entries);
    this.options.preview(checked.board);
    return config;
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    if (this.#start.disabled) return;
    this.#start.disabled = true;
    clearTimeout(this.#timer);
    await this.#attempt(async () => {
      const config = await this.#check();
      /** @type {Hosting} */
      const match = await call('POST', 'matches', { game: this.game.name, config, players: this.seats.players(), settings: this.draft.settings });
      rememberHosted(match);
      location.assign(`${root}host/${match.host_key}`);
    });
    this.#start.disabled = false;
  }

  /** @param {HTMLInputElement} input A file that cannot be read leaves the form as it is. */
  async #openFile(input) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE) throw new Failure({ message: `It is larger than ${LARGEST_FILE / 1000} kB, which is the limit here.` });
      /** @type {{config: JsonObject}} */
      const { config } = await call('POST', `${this.path}/config`, { file: await textOf(file) });
      await this.#replace(config);
      put(this.#fileNote, h('p', { class: 'aside' }, `${file.name} is open.`));
    } catch (error) {
      put(this.#fileNote, h('p', { class: 'refusal' }, `${file.name}: ${failure(error).message}`)).scrollIntoView({ block: 'nearest' });
    }
    input.value = '';
  }

  async #saveFile() {
    /** @type {{file: string}} */
    const { file } = await call('POST', `${this.path}/config`, { file: JSON.stringify(await this.#check()) });
    h('a', { href: `data:application/yaml;charset=utf-8,${encodeURIComponent(file)}`, download: `${this.game.name}.yaml` }).click();
  }

  /** @param {() => Promise<unknown>} work */
  async #attempt(work) {
    const mine = this.#changes;
    try {
      await work();
    } catch (error) {
      if (mine !== this.#changes) return;
      this.options.preview();
      showFault(this.node, failure(error), this.#problem);
    }
    if (mine === this.#changes) this.node.ariaBusy = null;
  }
}

/** @param {File} file Some editors save as UTF-16, and say so in the first two bytes. */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 65534: 'utf-16le', 65279: 'utf-16be' }[bytes[0] * 256 + bytes[1]] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

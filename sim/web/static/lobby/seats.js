// Who sits where, and the table's customs.
import { badge } from '../art.js';
import { h, put, range, words } from '../dom.js';
import { menu, solid } from './controls.js';
import { isBySeat } from './options.js';

/** @typedef {import('./draft.js').Draft} Draft */

/** @type {Record<string, string>} */
const bots = {
  novice: 'plays like a beginner, and makes a beginner’s mistakes.',
  smart: 'plays a sound game by rules of thumb. It gives the hints.',
  expert: 'is the strongest, and thinks a little longer.',
  mcts: 'searches: before each move it plays many games out with the smart bot. It is slow.',
  'mcts-random': 'searches too, but plays those games out at random.',
  random: 'makes any legal move.',
};

export class Seats {
  #rows = h('div', { class: 'seat-rows' });
  /** What the rows were last made for. */
  #made = '';
  count = 0;

  /**
   * @param {Offer} game
   * @param {Schema} schema
   * @param {Draft} draft
   * @param {() => void} onChange Told when an option changes.
   */
  constructor(game, schema, draft, onChange) {
    this.game = game;
    this.draft = draft;
    this.onChange = onChange;
    this.bySeat = Object.entries(schema.properties ?? {}).filter(([, property]) => isBySeat(property));
    this.node = h('div', { class: 'seats', 'data-field': 'players-list' }, this.#rows, game.bots.length > 0 && h('details', { class: 'fold bots' },
      h('summary', {}, 'What the bots are like'),
      h('p', { class: 'aside' }, 'A bot sees only what a person in its seat would.'),
      h('ul', {}, game.bots.map((bot) => h('li', {}, h('b', {}, bot), ' ', bots[bot.split(':')[0]] ?? 'is this game’s own.')))));
  }

  /**
   * @param {Pick<Checked, 'seats' | 'roles'>} checked
   * @param {Entry[]} entries
   * @param {boolean} [afresh] The draft has been replaced.
   */
  show({ seats, roles }, entries, afresh) {
    this.count = seats;
    const wanted = JSON.stringify([seats, this.bySeat.length ? [] : roles]);
    if (wanted === this.#made && !afresh) return;
    this.#made = wanted;
    put(this.#rows, range(seats).map((seat) => this.#row(seat, roles[seat], entries)));
  }

  /** @returns {Player[]} */
  players() {
    return range(this.count).map((seat) => ({ name: this.draft.names[seat] ?? '', bot: this.#botOf(seat) }));
  }

  /** @param {number} seat */
  #botOf(seat) {
    const kept = this.draft.bots[seat];
    if (kept === '' || this.game.bots.includes(kept)) return kept;
    return seat > 0 ? this.game.bots[0] ?? '' : '';
  }

  /** @type {(seat: number, role: string | undefined, entries: Entry[]) => Child} */
  #row(seat, role, entries) {
    const { draft } = this;
    const store = () => {
      draft.names[seat] = name.value;
      draft.bots[seat] = who.value;
      draft.save();
    };
    const name = h('input', { name: `name-${seat}`, value: draft.names[seat], maxlength: 60, placeholder: 'Name', 'aria-label': `Name in seat ${seat + 1}`, oninput: store });
    const who = h('select', { name: `who-${seat}`, 'aria-label': `Who plays seat ${seat + 1}`, onchange: store },
      ['', ...this.game.bots].map((bot) => h('option', { value: bot, selected: bot === this.#botOf(seat) }, bot ? `Bot: ${bot}` : 'Person')));
    return h('div', { class: 'seat-row', 'data-field': `players[${seat}]` }, badge(seat), name, who,
      this.bySeat.length ? this.bySeat.map(([key, schema]) => this.#choice(key, schema, seat, entries)) : h('small', {}, words(role)));
  }

  /**
   * A seat's own item of a list, such as its character, with what the guide says of it.
   * @type {(key: string, schema: Schema, seat: number, entries: Entry[]) => Child}
   */
  #choice(key, schema, seat, entries) {
    const { config } = this.draft;
    const [open, ...names] = solid(schema).items?.enum ?? [];
    const chosen = () => (Array.isArray(config[key]) ? config[key] : []);
    const text = h('small', {});
    const explain = () => put(text, entries.find(({ id }) => id === select.value)?.text);
    const select = menu([open, ...names], chosen()[seat] ?? open, (name) => {
      const list = range(this.count).map((i) => (i === seat ? name : chosen()[i]) ?? open);
      config[key] = list.slice(0, list.findLastIndex((item) => item !== open) + 1);
      explain();
      this.onChange();
    });
    select.name = `${key}[${seat}]`;
    select.ariaLabel = `${words(key)}, seat ${seat + 1}`;
    explain();
    return h('div', { class: 'field by-seat', 'data-field': select.name }, select, text);
  }

  /** Drops the choices of seats that have gone. */
  trim() {
    const { config } = this.draft;
    for (const [key] of this.bySeat) {
      if (Array.isArray(config[key]) && typeof config.players === 'number' && config.players > 0) config[key] = config[key].slice(0, config.players);
    }
  }
}

/** @type {[number, string][]} */
const clocks = [[0, 'None'], [15, '15 seconds'], [30, '30 seconds'], [60, '1 minute'], [120, '2 minutes'], [300, '5 minutes'], [3600, '1 hour'], [86_400, '1 day'], [259_200, '3 days']];

/** @param {Draft} draft */
export function customs(draft) {
  const { settings } = draft;
  /** @type {(key: 'clock_bot' | 'take_back' | 'play_forced', title: string, help: string) => Child} */
  const toggle = (key, title, help) => {
    const onchange = () => {
      settings[key] = !settings[key];
      draft.save();
    };
    return h('label', { class: 'field switch' }, h('span', {}, title), h('input', { type: 'checkbox', name: key, checked: settings[key], onchange }), h('small', {}, help));
  };
  const setClock = () => {
    settings.clock = Number(clock.value);
    draft.save();
  };
  const clock = h('select', { name: 'clock', onchange: setClock }, clocks.map(([seconds, text]) => h('option', { value: seconds, selected: seconds === settings.clock }, text)));
  return h('details', { class: 'fold customs', open: settings.clock > 0 }, h('summary', {}, 'Take-backs and clocks'),
    toggle('take_back', 'Take-backs', 'You may take back your last move, if it showed nothing new and nobody has moved since.'),
    toggle('play_forced', 'Play forced moves', 'A move that is the only legal one is made without asking.'),
    h('label', { class: 'field', 'data-field': 'settings.clock' }, h('span', {}, 'Time for each move'), clock, h('small', {}, 'When it runs out, the game makes a safe move for you.')),
    toggle('clock_bot', 'A bot stands in', 'When time runs out, a bot takes the seat instead, until its person is back.'));
}

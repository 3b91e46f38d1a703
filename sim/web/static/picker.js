// Turns the server's list of legal moves into things to click.
//
// A board gives each move a path: the steps that a person takes to choose it,
// such as a figure and then a space. A step that names a data-spot on the board
// lights that spot up. Any other step is a button, with the step as its words.
// So the page never decides what is legal: it only sorts the list.
import { h, put } from './dom.js';

export class Picker {
  #moves = [];
  #chosen = [];
  #last = '';
  #menu = h('div', { class: 'menu', role: 'group', 'aria-label': 'Moves here' });

  /** The spots are inside surface, and the buttons go in tray. */
  constructor({ surface, tray, onPlay, describe }) {
    Object.assign(this, { surface, tray, onPlay, describe });
    surface.addEventListener('click', (event) => {
      const target = event.target.closest('[data-spot]');
      if (target?.matches('.legal, .chosen')) this.pick(target.dataset.spot);
      else if (event.target.isConnected && !this.#menu.contains(event.target)) this.cancel();
    });
  }

  /** Offers moves, each with a path. A half-made choice is kept if it still leads somewhere. */
  offer(moves) {
    this.#moves = moves;
    if (!this.#open(this.#chosen).length) this.#chosen = [];
    this.#paint();
  }

  cancel() {
    if (!this.#chosen.length) return;
    const [first] = this.#chosen;
    this.#chosen = [];
    this.#paint();
    this.focus(first);
  }

  pick(step) {
    if (this.#chosen.at(-1) === step && !this.#open([...this.#chosen, step]).length) return this.cancel();
    // A spot that does not go on with this choice begins another.
    this.#chosen = this.#open([...this.#chosen, step]).length ? [...this.#chosen, step] : [step];
    const open = this.#open(this.#chosen);
    if (open.length === 1 && open[0].path.length === this.#chosen.length) return this.#play(open[0]);
    this.#paint();
    this.focus();
    return document.activeElement.scrollIntoView({ block: 'nearest' });
  }

  /** Puts the keyboard on a spot, or else on the first thing that can be chosen. */
  focus(step) {
    const first = this.#spots(step).find((node) => node.matches('.legal'))
      ?? this.surface.querySelector('.menu button') ?? this.surface.querySelector('.legal:not(.other)') ?? this.tray.querySelector('button');
    first?.focus({ preventScroll: true });
  }

  /** The numbered buttons on show. */
  buttons() {
    return [...(this.#menu.isConnected ? this.#menu : this.tray).querySelectorAll('button[data-move], button[data-step]')];
  }

  /** The second half of a double click must not land on the next turn's button. */
  #press(move, { detail }) {
    if (detail < 2 || move.text === this.#last) this.#play(move);
  }

  #play(move) {
    this.#last = move.text;
    this.#chosen = [];
    this.#paint();
    this.onPlay(move.text);
  }

  #open(chosen) {
    return this.#moves.filter((move) => chosen.every((step, i) => move.path[i] === step));
  }

  #spots(step) {
    return [...this.surface.querySelectorAll('[data-spot]')].filter((node) => node.dataset.spot === step);
  }

  #paint() {
    const depth = this.#chosen.length;
    const next = Map.groupBy(this.#open(this.#chosen), (move) => move.path[depth]);
    const firsts = new Set(this.#moves.map((move) => move.path[0]));
    const drawn = new Set();
    for (const node of this.surface.querySelectorAll('[data-spot]')) {
      const step = node.dataset.spot;
      drawn.add(step);
      // Other figures and cards stay live, so that a change of mind is one click.
      const other = depth > 0 && !next.has(step) && firsts.has(step) && step !== this.#chosen[0] && kindOf(step) === kindOf(this.#chosen[0]);
      mark(node, { moves: next.get(step), other, chosen: this.#chosen.includes(step), depth });
    }

    const buttons = [];
    for (const [step, moves] of next) {
      const direct = step === undefined || (moves.length === 1 && moves[0].path.length === depth + 1);
      // With so few moves, there is room for a button as well as a spot.
      if (drawn.has(step) && !(direct && this.#moves.length <= 3)) continue;
      if (direct) buttons.push(...moves.map((move) => this.#button({ 'data-move': move.text, onclick: (event) => this.#press(move, event) }, move.label)));
      else buttons.push(this.#button({ 'data-step': step, onclick: () => this.pick(step) }, `${step}…`));
    }
    buttons.slice(0, 9).forEach((button, i) => button.prepend(h('kbd', { 'aria-hidden': 'true' }, i + 1)));

    const onBoard = [...next.keys()].some((step) => drawn.has(step));
    const anchor = depth && !onBoard && buttons.length <= 9 && this.#spots(this.#chosen.at(-1))[0];
    const back = depth > 0 && h('button', { class: 'quiet', onclick: () => this.cancel() }, h('kbd', {}, 'Esc'), 'Back');
    const names = this.#chosen.map((step) => this.#spots(step)[0]?.dataset.name ?? step).join(' › ');
    put(this.tray,
      (depth > 0 || (onBoard && buttons.length < this.#moves.length)) && h('p', { class: 'prompt' }, names && h('b', {}, `${names}: `), onBoard ? 'Pick something marked on the table.' : 'Pick a move.'),
      !anchor && buttons, back);
    this.#menu.remove();
    if (anchor) this.#popUp(anchor, buttons);
  }

  #button(attributes, text) {
    return h('button', attributes, h('span', {}, this.describe(text)));
  }

  #popUp(anchor, buttons) {
    this.surface.append(put(this.#menu, buttons));
    const [at, frame, menu] = [anchor, this.surface, this.#menu].map((node) => node.getBoundingClientRect());
    const left = Math.min(Math.max(at.left + at.width / 2 - menu.width / 2, frame.left), frame.right - menu.width);
    const above = at.bottom + menu.height > innerHeight * 0.7 && at.top > menu.height;
    this.#menu.style.left = `${left - frame.left}px`;
    this.#menu.style.top = `${(above ? at.top - menu.height - 4 : at.bottom + 4) - frame.top}px`;
  }
}

/** The "thief" of "thief:2". */
const kindOf = (step) => step.split(':')[0];

function mark(node, { moves, other, chosen, depth }) {
  const legal = Boolean(moves) || other;
  node.classList.toggle('legal', legal);
  node.classList.toggle('other', other);
  node.classList.toggle('chosen', chosen);
  const final = moves?.length === 1 && moves[0].path.length === depth + 1;
  const name = final ? moves[0].label : node.dataset.name;
  const title = node.querySelector(':scope > title');
  if (title) title.textContent = final ? `${node.dataset.name}\n${name}` : name;
  for (const [key, value] of Object.entries({ role: 'button', tabindex: 0, 'aria-label': name })) {
    if (legal) node.setAttribute(key, value);
    else node.removeAttribute(key);
  }
}

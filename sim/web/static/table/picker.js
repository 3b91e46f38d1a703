// Offers the legal moves as things to tap, and plays the one that is settled.
import { all, h, narrow, one, put } from '../dom.js';
import { bringIntoView } from '../viewport.js';
import { buttonsFor, confirmation, describe, isCertainHarm, priceList } from './buttons.js';
import { Choice, keyOfPick } from './choice.js';
import { Spots } from './spots.js';

/** @typedef {import('./choice.js').Step} Step */

/** With so few moves, there is room for a button as well as a spot. */
const FEW_MOVES = 3;
const LONGEST_MENU = 9;

export class Picker {
  #choice = new Choice();
  #menu = h('div', { class: 'menu', role: 'group', 'aria-label': 'Moves here' });
  /** @type {Step[]} The picks that one tap reached, if there were several. */
  #among = [];
  /** @type {Move | undefined} The move that waits for a second word. */
  #doubted;
  /** The key of the spot that was tapped last, if a spot made the last pick. */
  #tapped = '';
  tray = h('div', { class: 'tray' });

  /**
   * @param {HTMLElement} surface
   * @param {Board | undefined} board
   * @param {import('../names.js').Names} names
   * @param {(text: string) => void} onPlay
   */
  constructor(surface, board, names, onPlay) {
    this.surface = surface;
    this.spots = new Spots(surface, board);
    this.names = names;
    this.onPlay = onPlay;
  }

  /** @type {(moves: Move[], items: Item[]) => void} */
  offer(moves, items) {
    this.spots.place(items);
    this.#choice.offer(moves);
    this.#among = this.#choice.next().filter(({ key }) => this.#among.some((step) => step.key === key));
    this.#doubted = moves.find(({ text }) => text === this.#doubted?.text);
    this.#paint();
  }

  get begun() {
    return this.#choice.begun || this.#among.length > 0 || this.#doubted !== undefined;
  }

  /** Drops a question about the last pick, or else all the picks. */
  cancel() {
    if (!this.begun) return;
    const tapped = this.#tapped;
    if (this.#doubted) this.#doubted = undefined;
    else this.#clear();
    this.#paint();
    this.focus(tapped);
  }

  /** @param {HTMLElement} node A marked spot. What goes on with the choice comes before what begins another. */
  tap(node) {
    /** @param {Step[]} steps */
    const reached = (steps) => steps.filter(({ key }) => this.spots.reaches(node, key));
    const onward = reached(this.#choice.next());
    const steps = onward.length ? onward : reached(this.#choice.others());
    this.#tapped = node.dataset.spot ?? '';
    this.#doubted = undefined;
    if (steps.length === 1) return this.#pick(steps[0], false);
    if (!onward.length) this.#choice.reset();
    this.#among = steps;
    this.#show();
  }

  /**
   * Plays a move, or asks first if the player may not know its harm.
   * @param {Move} move
   * @param {boolean} warned Whether its warnings were on what was pressed.
   */
  propose(move, warned) {
    if (warned ? !isCertainHarm(move) : !move.explained.warnings?.length) return this.#play(move);
    this.#doubted = move;
    this.#show();
  }

  /** Puts the keyboard on a spot, or else on the first thing that can be chosen. */
  focus(key = '') {
    const marked = all(this.surface, '.legal');
    const asked = this.#doubted || this.#among.length || this.#menu.isConnected;
    const first = asked ? this.buttons()[0] : marked.find((node) => node.dataset.spot === key) ?? marked.find((node) => !node.matches('.other')) ?? this.buttons()[0];
    first?.focus({ preventScroll: true });
  }

  /**
   * Brings the marked spaces out from behind the edge of a phone.
   * @param {Item} [piece] The player's own. Its floor comes first, and its space will do if none is marked.
   */
  reveal(piece) {
    if (!narrow.matches) return;
    const marked = all(this.surface, '.spot.legal:not(.other)');
    const own = piece ? this.spots.of(`space:${piece.space}`) : [];
    const near = marked.filter((spot) => own[0]?.closest('.viewport')?.contains(spot));
    const [heading, dock] = ['.top', '.dock'].map((selector) => one(document, selector).getBoundingClientRect());
    bringIntoView([near, marked].find((spots) => spots.length) ?? own, heading.bottom, dock.top);
  }

  /** The buttons of moves that are on show, in the order of their numbers. */
  buttons() {
    return all(this.#menu.isConnected ? this.#menu : this.tray, 'button[data-step], button[data-confirm]');
  }

  /** @type {(step: Step, warned: boolean) => void} */
  #pick(step, warned) {
    this.#among = [];
    if (step.move) return this.propose(step.move, warned);
    this.#choice.take(step);
    this.#show();
    this.reveal();
  }

  /** @param {Move} move */
  #play(move) {
    this.#clear();
    this.#paint();
    this.focus();
    this.onPlay(move.text);
  }

  #clear() {
    this.#choice.reset();
    this.#among = [];
    this.#doubted = undefined;
    this.#tapped = '';
  }

  #show() {
    this.#paint();
    this.focus();
  }

  #paint() {
    const { picks, moves } = this.#choice;
    const next = this.#choice.next();
    this.spots.mark({ next, others: this.#choice.others(), chosen: picks }, (step) => this.names.write(describe(step)));

    const onBoard = next.filter(({ key, pick }) => pick.kind !== 'card' && this.spots.of(key).some((node) => node.matches('.spot')));
    // A button that is the only way to its move comes before those that repeat a card or a space.
    const asButtons = (this.#among.length ? this.#among : next.filter((step) => !onBoard.includes(step) || (step.move && moves.length <= FEW_MOVES)))
      .toSorted((a, b) => Number(b.pick.kind === 'choice') - Number(a.pick.kind === 'choice'));
    const doubted = this.#doubted;
    const controls = doubted ? confirmation(doubted, this.names, () => this.#play(doubted)) : buttonsFor(asButtons, this.names, (step) => this.#pick(step, true));
    const stays = !doubted && !this.#among.length && onBoard.length > 0;
    const anchor = this.begun && !stays && !narrow.matches && (doubted || asButtons.length <= LONGEST_MENU) && this.#anchor();

    put(this.tray,
      picks.length > 0 && !doubted && h('p', { class: 'picked' }, picks.map((pick) => [h('b', {}, this.names.show(pick.label)), ' › ']), stays && 'now a marked place'),
      stays && priceList(onBoard.filter((step) => !asButtons.includes(step)), this.names),
      !anchor && controls,
      this.begun && h('button', { class: 'quiet back', onclick: () => this.cancel() }, h('kbd', {}, 'Esc'), 'Back'));
    this.tray.dataset.picks = JSON.stringify(picks.map(keyOfPick));
    this.#menu.remove();
    if (anchor) this.#popUp(anchor, controls);
  }

  #anchor() {
    return all(this.surface, '[data-spot]').find((node) => node.dataset.spot === this.#tapped);
  }

  /**
   * On a wide screen the buttons come to the pointer.
   * @type {(anchor: HTMLElement, controls: Child) => void}
   */
  #popUp(anchor, controls) {
    this.surface.append(put(this.#menu, controls));
    const [at, frame, menu] = [anchor, this.surface, this.#menu].map((node) => node.getBoundingClientRect());
    const left = Math.min(Math.max(at.left + at.width / 2 - menu.width / 2, frame.left), frame.right - menu.width);
    const above = at.bottom + menu.height > innerHeight - 8 && at.top > menu.height;
    this.#menu.style.left = `${left - frame.left}px`;
    this.#menu.style.top = `${(above ? at.top - menu.height - 4 : at.bottom + 4) - frame.top}px`;
  }
}

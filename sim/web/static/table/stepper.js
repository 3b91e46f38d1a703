// Steps through a finished game.
import { h } from '../dom.js';

export class Stepper {
  /**
   * @param {number} last
   * @param {(turn: number) => void} onTurn
   */
  constructor(last, onTurn) {
    this.last = last;
    this.onTurn = onTurn;
    this.slider = h('input', { type: 'range', min: 0, max: last, value: last, 'aria-label': 'Move', oninput: () => this.step(0) });
    this.place = h('output', {}, `Move ${last} of ${last}`);
    /** @type {(name: string, text: string, by: number) => Child} */
    const button = (name, text, by) => h('button', { 'aria-label': name, onclick: () => this.step(by) }, text);
    this.node = h('div', { class: 'stepper', 'data-repeat': true },
      this.place,
      h('div', { class: 'row' }, button('First move', '«', -last), button('Previous move', '‹', -1), this.slider, button('Next move', '›', 1), button('Last move', '»', last)));
  }

  get turn() {
    return this.slider.valueAsNumber;
  }

  /** @param {number} by */
  step(by) {
    this.go(this.turn + by);
  }

  /** @param {number} turn */
  go(turn) {
    this.slider.valueAsNumber = turn; // which keeps it in range
    this.place.textContent = `Move ${this.turn} of ${this.last}`;
    this.onTurn(this.turn);
  }
}

// The review of a finished game: a seat's chance of winning after each move,
// and its costliest choices.
import { call, failure } from '../api.js';
import { h, percent, put, s } from '../dom.js';

const ASK_AGAIN_MS = 500;
const [WIDTH, HEIGHT] = [1000, 100];

export class ReviewPanel {
  #body = h('div', { class: 'review' });
  #cursor = s('line', { class: 'cursor', y1: 0, y2: HEIGHT });
  /** The seat whose review was asked for last. */
  #seat = -1;

  /**
   * @param {string} path The table's route.
   * @param {About} about
   * @param {import('../names.js').Names} names
   * @param {import('./stepper.js').Stepper} stepper
   * @param {HTMLElement} surface
   */
  constructor(path, about, names, stepper, surface) {
    this.surface = surface;
    this.path = path;
    this.names = names;
    this.stepper = stepper;
    const seats = h('select', { 'aria-label': 'Whose game to review' },
      about.players.map(({ name }, seat) => h('option', { value: seat, selected: seat === about.seat }, name)));
    const start = h('button', { class: 'start-review', onclick: () => this.#load(Number(seats.value)) }, 'Review the game for');
    this.node = h('div', { class: 'reviewing' }, h('div', { class: 'row' }, start, seats), this.#body);
  }

  /** @param {number} turn */
  point(turn) {
    for (const end of ['x1', 'x2']) this.#cursor.setAttribute(end, String(this.#x(turn)));
  }

  /** @param {number} turn */
  #x(turn) {
    return (WIDTH * turn) / Math.max(this.stepper.last, 1);
  }

  /** @param {number} seat A review takes seconds, and the server says how far it has got. */
  async #load(seat) {
    if (seat === this.#seat) return;
    this.#seat = seat;
    try {
      while (seat === this.#seat) {
        /** @type {ReviewReply} */
        const reply = await call('GET', `${this.path}/review?seat=${seat}`);
        if (seat !== this.#seat) return;
        if (reply.review) return this.#draw(seat, reply.review, reply);
        put(this.#body, h('label', {}, 'Playing the game out from each move… ', h('progress', { max: reply.total || 1, value: reply.done })));
        await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
      }
    } catch (error) {
      this.#seat = -1;
      put(this.#body, h('p', { class: 'refusal' }, failure(error).message));
    }
  }

  /** @type {(seat: number, review: Review, sentences: ReviewReply) => void} */
  #draw(seat, review, { summary = [], mistakes = [] }) {
    const turns = (review.mistakes ?? []).map(({ turn }) => turn);
    put(this.#body,
      h('h3', {}, 'The chance that ', this.names.who(seat), ' wins, after each move'),
      h('div', { class: 'plot' }, h('div', { class: 'axis' }, [1, 0.5, 0].map((chance) => h('small', {}, percent(chance)))), this.#curve(review)),
      h('small', {}, 'The band is the 95% interval. A red line marks a choice that clearly cost something. Tap the curve to see that move.'),
      summary.map((text) => h('p', {}, this.names.show(text))),
      mistakes.length > 0 && h('h3', {}, 'The costliest choices: tap one to see the table just before it'),
      mistakes.map((text, i) => h('button', { class: 'mistake', onclick: () => this.#revisit(turns[i]) }, h('span', {}, this.names.show(text)))));
    this.point(this.stepper.turn);
  }

  /** @param {number} turn Shows the table as it stood before that move. */
  #revisit(turn) {
    this.stepper.go(turn - 1);
    this.surface.scrollIntoView();
  }

  /** @type {(review: Review) => Child} */
  #curve({ start, moves, mistakes }) {
    const points = [{ turn: 0, chance: start }, ...(moves ?? [])];
    /** @param {keyof Estimate} edge */
    const along = (edge) => points.map(({ turn, chance }) => `${this.#x(turn).toFixed(1)},${(HEIGHT * (1 - chance[edge])).toFixed(1)}`);
    const curve = s('svg', { class: 'curve', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: 'none', role: 'img', 'aria-label': 'The chance of winning after each move' },
      s('polygon', { class: 'band', points: [...along('high'), ...along('low').reverse()].join(' ') }),
      s('line', { class: 'even', x1: 0, x2: WIDTH, y1: HEIGHT / 2, y2: HEIGHT / 2 }),
      mistakes?.map(({ turn, clear }) => clear && s('line', { class: 'slip', x1: this.#x(turn), x2: this.#x(turn), y1: 0, y2: HEIGHT })),
      s('polyline', { class: 'chance', points: along('value').join(' ') }),
      this.#cursor);
    curve.addEventListener('click', ({ clientX }) => {
      const { left, width } = curve.getBoundingClientRect();
      this.stepper.go(Math.round((this.stepper.last * (clientX - left)) / width));
    });
    return curve;
  }
}

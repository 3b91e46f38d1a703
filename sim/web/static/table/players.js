// A card for each seat, and the turn clocks.
import { badge } from '../art.js';
import { all, h, words } from '../dom.js';
import { icon } from '../icons.js';

const LAST_SECONDS = 10;

const absences = { away: 'away: a bot plays', resigned: 'resigned: a bot plays', abandoned: 'left' };

/**
 * @param {Scene} scene
 * @param {Clocks} clocks
 * @param {(seat: number) => Child} details The game's own part of a card.
 */
export const playerCards = ({ about, status, roles, scores, seats }, clocks, details) =>
  h('ul', { class: 'players' }, about.players.map((player, seat) => {
    const due = status.due.includes(seat);
    const { absence } = seats[seat];
    const facts = [words(roles[seat]), seat === about.seat && 'you', player.bot && `${player.bot} bot`, absence && absences[absence], seat in scores && `score ${scores[seat]}`];
    return h('li', { class: ['player', due && 'due'] },
      h('div', { class: 'player-head', 'data-spot': `seat:P${seat + 1}` },
        badge(seat),
        h('div', { class: 'player-name' }, h('bdi', {}, player.name), h('small', {}, facts.filter(Boolean).join(' · '))),
        clocks.face(seat)),
      due && h('span', { class: 'tag' }, 'to move'),
      status.winners.includes(seat) && h('span', { class: 'tag' }, icon('star'), 'won'),
      h('div', { class: 'chips' }, details(seat)));
  }));

/** The server keeps the time. These only count down from its last word. */
export class Clocks {
  /** @type {(number | undefined)[]} */
  #ends = [];

  constructor() {
    setInterval(() => {
      for (const face of all(document, '[data-clock]')) this.#tick(face);
    }, 500);
  }

  /** @param {SeatState[]} seats */
  set(seats) {
    this.#ends = seats.map(({ ms_left: left }) => (left === undefined ? undefined : Date.now() + left));
  }

  /** @param {number} seat Its clock, if it is running. */
  face(seat) {
    return this.#ends[seat] !== undefined && this.#tick(h('span', { class: 'clock', role: 'timer', 'aria-live': 'off', 'data-clock': seat }));
  }

  /** @param {HTMLElement} face */
  #tick(face) {
    const seconds = Math.max(0, Math.ceil(((this.#ends[Number(face.dataset.clock)] ?? 0) - Date.now()) / 1000));
    face.textContent = timeText(seconds);
    face.classList.toggle('urgent', seconds <= LAST_SECONDS);
    return face;
  }
}

/** @param {number} seconds */
function timeText(seconds) {
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit));
  if (days) return `${days} d ${hours % 24} h`;
  if (hours) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

// Puts the players' names in place of P1, P2 and so on, and back again.
import { badge } from './art.js';
import { h } from './dom.js';
import { term } from './parts.js';

/** A seat, or with a letter one of its figures. */
const seatWord = /\bP([1-9]\d?)([a-d]?)\b/g;

export class Names {
  /** @param {Player[]} players */
  constructor(players) {
    this.players = players;
  }

  /**
   * A player's token and name.
   * @param {number} seat
   * @param {string} [letter] That of one of the player's figures.
   */
  who(seat, letter) {
    return h('span', { class: 'who' }, badge(seat), h('bdi', {}, this.players[seat].name), letter && `’s ${letter}`);
  }

  /**
   * A sentence, in which each thing opens its entry in the guide.
   * @param {Sentence | null} sentence
   * @returns {Child}
   */
  say(sentence) {
    return (sentence ?? []).map(({ text, entry }) => (entry ? term(this.show(text), entry) : this.show(text)));
  }

  /**
   * Text that comes whole, such as a label or a refusal.
   * @param {string} text
   * @returns {Child}
   */
  show(text) {
    const parts = text.split(seatWord);
    return parts.map((part, i) => {
      if (i % 3 !== 1) return i % 3 === 0 && part;
      return this.players[Number(part) - 1] ? this.who(Number(part) - 1, parts[i + 1]) : `P${part}${parts[i + 1]}`;
    });
  }

  /** @param {string} text Gives it as a string, with names. */
  write(text) {
    return text.replace(seatWord, (word, number, letter) => {
      const name = this.players[number - 1]?.name;
      return name ? name + (letter && `'s ${letter}`) : word;
    });
  }

  /**
   * Returns a typed move as the game reads it. A name that is also a word of the
   * game, or that two players share, is read as a name only where it must be.
   * @param {string} typed
   * @param {Move[]} moves
   */
  read(typed, moves) {
    const wanted = fold(typed);
    if (moves.some((move) => fold(move.text) === wanted)) return typed;
    const named = moves.filter((move) => fold(this.write(move.text)) === wanted);
    if (named.length === 1) return named[0].text;
    const [verb, ...rest] = wanted.split(' ');
    const names = this.players.map(({ name }) => fold(name));
    let tail = ` ${rest.join(' ')} `;
    for (const name of names.toSorted((a, b) => b.length - a.length)) {
      if (names.indexOf(name) !== names.lastIndexOf(name)) continue;
      const seat = ` P${names.indexOf(name) + 1}`;
      tail = tail.replaceAll(` ${name}'s `, seat).replaceAll(` ${name} `, `${seat} `);
    }
    return /P/.test(tail) ? (verb + tail).trim() : typed;
  }
}

/** @param {string} text */
const fold = (text) => text.trim().toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ');

/** @param {number[]} seats */
const list = (seats) => new Intl.ListFormat('en').format(seats.map((seat) => `P${seat + 1}`));

/**
 * One sentence on where a match stands, with players as "P1".
 * @param {Status} status
 * @param {boolean} cooperative
 */
export function standing({ due, winners, ending }, cooperative) {
  if (due.length) return `Waiting for ${list(due)}`;
  if (ending === 'abandoned') return 'The match was abandoned';
  if (cooperative) return `The team ${winners.length ? 'wins' : 'loses'}: ${ending}`;
  if (!winners.length) return `Nobody wins: ${ending}`;
  return `${list(winners)} ${winners.length > 1 ? 'win' : 'wins'}: ${ending}`;
}

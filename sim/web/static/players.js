// Who sits where, whose turn it is, and how the game ended.
import { badge } from './art.js';
import { h, words } from './dom.js';
import { icon } from './icons.js';

/** Returns a function that puts each player's token and name in place of "P1", "P2" and so on. */
export const describer = (players) => (text) =>
  text.split(/\bP([1-9])\b/).map((part, i) => {
    if (i % 2 === 0) return part;
    const player = players[part - 1];
    return player ? h('span', { class: 'who' }, badge(part - 1), h('bdi', {}, player.name)) : `P${part}`;
  });

const list = (seats) => new Intl.ListFormat('en').format(seats.map((seat) => `P${seat + 1}`));

/** One sentence on where the match stands, for a seat, with players as "P1". */
export function standing({ due, winners, ending }, seat, cooperative) {
  if (due.includes(seat)) return 'Your move';
  if (due.length) return `Waiting for ${list(due)}`;
  if (cooperative) return `The team ${winners.length ? 'wins' : 'loses'}: ${ending}`;
  if (!winners.length) return `Nobody wins: ${ending}`;
  return `${list(winners)} ${winners.length > 1 ? 'win' : 'wins'}: ${ending}`;
}

/** A card for each seat. Details gives the game's own part of it. */
export const playerCards = (about, { status, roles, scores }, details) =>
  h('ul', { class: 'players' }, about.players.map((player, seat) => {
    const due = status.due.includes(seat);
    const facts = [seat === about.seat && 'you', player.bot && `${player.bot} bot`, seat in scores && `score ${scores[seat]}`];
    return h('li', { class: ['player', due && 'due'] },
      h('div', { class: 'player-head' },
        badge(seat),
        h('div', { class: 'player-name' }, h('bdi', {}, player.name), h('small', {}, [words(roles[seat]), ...facts].filter(Boolean).join(' · '))),
        due && h('span', { class: 'tag' }, 'to move'),
        status.winners.includes(seat) && h('span', { class: 'tag' }, icon('star'), 'won')),
      h('div', { class: 'chips' }, details(seat)));
  }));

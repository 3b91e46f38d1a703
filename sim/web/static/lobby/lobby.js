// The first screen: pick a game, its options, and who sits where.
import { call, failure, root } from '../api.js';
import { h, put } from '../dom.js';
import { cover } from '../games.js';
import { answerTerms } from '../guide.js';
import { icon } from '../icons.js';
import { forgetHosted, hosted, keep, recall } from '../storage.js';
import { Setup } from './setup.js';

/** @param {HTMLElement} page */
export async function showLobby(page) {
  /** @type {{games: Offer[]}} */
  const { games } = await call('GET', 'games');
  const place = h('div', {});
  /** @type {Setup | undefined} */
  let setup;
  let chosen = games.find(({ name }) => name === recall('game', '')) ?? games[0];

  /** @param {Offer} game */
  async function choose(game) {
    chosen = game;
    keep('game', game.name);
    place.inert = true;
    const next = await Setup.open(game).catch(failure);
    if (game !== chosen) return;
    place.inert = false;
    setup = next instanceof Setup ? next : undefined;
    put(place, next instanceof Setup ? next.node : h('p', { class: 'refusal', role: 'alert' }, next.message));
  }

  put(page, h('div', { class: 'lobby' },
    h('h1', {}, 'Pick a game'),
    h('div', { class: 'covers', role: 'radiogroup', 'aria-label': 'Game' }, games.map((game) =>
      h('label', { class: 'cover' },
        h('input', { type: 'radio', name: 'game', value: game.name, checked: game === chosen, autocomplete: 'off', onchange: () => choose(game) }),
        icon(cover(game).picture),
        h('b', {}, game.title),
        h('small', {}, cover(game).blurb),
        h('span', { class: 'tag' }, game.cooperative ? 'co-operative' : 'competitive')))),
    place,
    recent()));
  answerTerms(() => setup?.book);
  if (chosen) await choose(chosen);
}

const recent = () => hosted().length > 0 && h('section', { class: 'panel' },
  h('h2', {}, 'Matches hosted in this browser'),
  h('ul', { class: 'recent' }, hosted().map(({ key, title, created, names }) => {
    const forget = () => {
      forgetHosted(key);
      row.remove();
    };
    const row = h('li', {},
      h('a', { class: 'button', href: `${root}host/${key}` }, title),
      h('small', {}, `${new Date(created).toLocaleString()} · ${names}`),
      h('button', { class: 'quiet', onclick: forget }, 'Forget'));
    return row;
  })));

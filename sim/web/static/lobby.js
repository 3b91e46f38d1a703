// The first screen: pick a game, its options, and who sits where.
import { call, hosted, root, setHosted } from './api.js';
import { badge } from './art.js';
import { h, put, range, words } from './dom.js';
import { cover } from './games.js';
import { icon } from './icons.js';
import { optionsForm } from './options.js';

export async function showLobby(page) {
  const { games } = await call('GET', 'games');
  const setup = h('div', {});
  const choose = (game) => put(setup, matchForm(game));
  put(page, h('div', { class: 'lobby' },
    h('h1', {}, 'Pick a game'),
    h('div', { class: 'covers', role: 'radiogroup', 'aria-label': 'Game' }, games.map((game, i) =>
      h('label', { class: 'cover' },
        h('input', { type: 'radio', name: 'game', value: game.name, checked: i === 0, onchange: () => choose(game) }),
        icon(cover(game.name).picture),
        h('b', {}, game.title),
        h('small', {}, cover(game.name).blurb),
        h('span', { class: 'tag' }, game.cooperative ? 'co-operative' : 'competitive')))),
    setup,
    hosted().length > 0 && h('section', { class: 'panel' },
      h('h2', {}, 'Matches started in this browser'),
      h('ul', { class: 'recent' }, hosted().map(({ key, title, created, names }) =>
        h('li', {}, h('a', { href: `${root}host/${key}` }, title), h('small', {}, `${new Date(created).toLocaleString()} · ${names}`)))))));
  if (games.length) choose(games[0]);
}

function seatRow(game, seat) {
  const role = h('small', {});
  const name = h('input', { name: `name-${seat}`, maxlength: 60, placeholder: 'Name', 'aria-label': `Name of P${seat + 1}` });
  const who = h('select', { name: `who-${seat}`, 'aria-label': `Who plays P${seat + 1}` },
    h('option', { value: '' }, 'Person'),
    game.bots.map((bot, i) => h('option', { value: bot, selected: seat > 0 && i === 0 }, `Bot: ${bot}`)));
  return { role, node: h('div', { class: 'seat-row' }, badge(seat), name, who, role), read: () => ({ name: name.value, bot: who.value }) };
}

function matchForm(game) {
  const options = optionsForm(game.options);
  const problem = h('div', { class: 'notice', role: 'alert' });
  const list = h('div', { class: 'seat-rows' });
  const made = [];
  let seats = [];
  let asked = 0;

  // The options decide how many seats there are, and only the server knows how.
  async function check() {
    const mine = ++asked;
    const reply = await call('POST', `games/${game.name}/check`, { config: options.config() });
    if (mine !== asked) return;
    const before = seats.length;
    seats = range(reply.seats).map((seat) => (made[seat] ??= seatRow(game, seat)));
    seats.forEach(({ role }, seat) => put(role, words(reply.roles[seat])));
    if (seats.length !== before) put(list, seats.map(({ node }) => node));
    put(problem);
  }

  async function start() {
    await check();
    const match = await call('POST', 'matches', { game: game.name, config: options.config(), players: seats.map(({ read }) => read()) });
    const names = match.players.map(({ name }) => name).join(', ');
    setHosted([{ key: match.host_key, title: match.game.title, created: match.created, names }, ...hosted()]);
    location.assign(`${root}host/${match.host_key}`);
  }

  const attempt = (work) => work().catch((error) => put(problem, h('p', { class: 'refusal' }, error.message)));
  const button = h('button', { class: 'primary' }, 'Start the match');
  attempt(check);
  return h('form', {
    class: 'setup',
    async onsubmit(event) {
      event.preventDefault();
      button.disabled = true;
      await attempt(start);
      button.disabled = false;
    },
  },
  h('section', { class: 'panel', onchange: () => attempt(check) }, h('h2', {}, 'Options'), options.node),
  h('section', { class: 'panel' }, h('h2', {}, 'Seats'), list, problem, button));
}

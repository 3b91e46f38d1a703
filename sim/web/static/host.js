// The host's page: the links to hand out, and where the match stands.
import { call, failure, root } from './api.js';
import { badge } from './art.js';
import { askFirst } from './dialog.js';
import { h, put, words } from './dom.js';
import { Follower } from './follow.js';
import { icon } from './icons.js';
import { Names, standing } from './names.js';
import { Notice } from './notice.js';
import { forgetHosted, rememberHosted } from './storage.js';

/** @type {(page: HTMLElement, key: string) => Promise<void>} */
export async function showHost(page, key) {
  /** @type {Hosting} */
  const match = await call('GET', `matches/${key}`);
  rememberHosted(match);
  const names = new Names(match.players);
  const [status, next, notice] = [h('p', { class: 'status', role: 'status' }), h('span', {}), new Notice(names)];
  const facts = match.players.map(() => h('small', {}));

  /** @param {() => Promise<unknown>} work */
  const attempt = (work) => work().catch((error) => notice.refuse(failure(error)));

  async function remove() {
    await call('DELETE', `matches/${key}`);
    forgetHosted(key);
    location.assign(root);
  }

  async function rematch() {
    /** @type {Hosting} */
    const again = await call('POST', `matches/${key}/rematch`);
    location.assign(`${root}host/${again.host_key}`);
  }

  let shown = '';
  /** @param {Hosting} now */
  function show(now) {
    if (now.cursor === shown) return;
    shown = now.cursor;
    put(status, names.show(standing(now.status, match.game.cooperative)), `. Moves so far: ${now.turn}.`);
    now.players.forEach(({ bot }, seat) => {
      put(facts[seat], [words(now.roles[seat]), bot && `${bot} bot`, now.seats[seat].absence].filter(Boolean).join(' · '));
    });
    put(next, now.status.due.length === 0 && h('button', { class: 'primary rematch', onclick: () => attempt(rematch) }, now.rematch ? 'Go to the rematch' : 'Rematch'));
  }

  const onDelete = () => askFirst('Delete this match?', 'It is gone for everybody, and this cannot be undone.', 'Delete', () => attempt(remove));
  document.title = match.game.title;
  put(page, h('section', { class: 'panel narrow' },
    h('h1', {}, match.game.title),
    status,
    h('p', { class: 'aside' }, 'Send each person their own link. Whoever has a link sees that seat’s secrets, and this page has them all.'),
    /^(localhost|127\.|\[::1\])/.test(location.hostname) && h('p', { class: 'aside' },
      'These links work on this machine alone. For others, start the server with --listen, and open this page by an address that they can reach.'),
    h('ul', { class: 'links' },
      match.players.map((player, seat) => h('li', {},
        h('div', { class: 'player-head' }, badge(seat), h('div', { class: 'player-name' }, h('bdi', {}, player.name), facts[seat])),
        player.key && link(player.key, player.name, 'Play', notice))),
      h('li', {}, h('div', { class: 'player-head' }, icon('eye'), h('div', { class: 'player-name' }, 'Spectators')), link(match.spectator_key, 'spectators', 'Watch', notice))),
    notice.node,
    h('div', { class: 'row' }, next, h('button', { class: 'quiet', onclick: onDelete }, icon('cross'), 'Delete this match'))));
  show(match);
  new Follower(`matches/${key}`, { query: () => '', onNews: show, onTrouble: (trouble) => notice.trouble(trouble) }).start();
}

/** @type {(secret: string, name: string, verb: string, notice: Notice) => HTMLElement} */
function link(secret, name, verb, notice) {
  const href = `${location.origin}${root}table/${secret}`;
  /** @type {HTMLInputElement} */
  const field = h('input', { readonly: true, value: href, 'aria-label': `Link for ${name}`, onfocus: () => field.select() });
  async function copy() {
    field.select();
    // There is no clipboard for a page on plain HTTP beyond this machine.
    const copied = await navigator.clipboard?.writeText(href).then(() => true, () => false);
    notice.say(h('p', {}, copied ? `The link for ${name} is copied.` : 'The link is selected: copy it.'));
  }
  return h('div', { class: 'row' }, field, h('button', { onclick: copy }, 'Copy'), h('a', { class: ['button', verb === 'Play' && 'primary'], href }, verb));
}

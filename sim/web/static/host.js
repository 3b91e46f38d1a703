// The host's page: the links to hand out.
import { call, hosted, root, setHosted } from './api.js';
import { badge } from './art.js';
import { h, put, words } from './dom.js';
import { icon } from './icons.js';
import { describer, standing } from './players.js';

const forget = (key) => setHosted(hosted().filter((match) => match.key !== key));

export async function showHost(page, key) {
  const match = await call('GET', `matches/${key}`).catch((error) => {
    if (error.code === 'no-such-link') forget(key);
    throw error;
  });
  const notice = h('div', { class: 'notice', role: 'status' });

  async function remove() {
    if (!confirm('Delete this match for everybody? This cannot be undone.')) return;
    try {
      await call('DELETE', `matches/${key}`);
      forget(key);
      location.assign(root);
    } catch (error) {
      put(notice, h('p', { class: 'refusal' }, error.message));
    }
  }

  function link(secret, name, verb) {
    const href = `${location.origin}${root}table/${secret}`;
    const field = h('input', { readonly: true, value: href, 'aria-label': `Link for ${name}`, onfocus: () => field.select() });
    async function copy() {
      field.select();
      // There is no clipboard for a page on plain HTTP beyond this machine.
      const copied = await navigator.clipboard?.writeText(href).then(() => true, () => false);
      put(notice, h('p', {}, copied ? `The link for ${name} is copied.` : 'The link is selected: copy it.'));
    }
    return h('div', { class: 'row' }, field, h('button', { onclick: copy }, 'Copy'), h('a', { class: ['button', verb === 'Play' && 'primary'], href }, verb));
  }

  document.title = match.game.title;
  put(page, h('section', { class: 'panel narrow' },
    h('h1', {}, match.game.title),
    h('p', {}, describer(match.players)(standing(match.status, -1, match.game.cooperative)), '.'),
    h('p', { class: 'aside' }, 'Send each person their own link. Whoever has a link sees that seat’s secrets, and this page has them all.'),
    /^(localhost|127\.|\[::1\])/.test(location.hostname) && h('p', { class: 'aside' },
      'These links work on this machine alone. For others, start the server with --listen, and open this page by an address that they can reach.'),
    h('ul', { class: 'links' },
      match.players.map((player, seat) => h('li', {},
        h('div', { class: 'player-head' }, badge(seat),
          h('div', { class: 'player-name' }, h('bdi', {}, player.name),
            h('small', {}, [words(match.roles[seat]), player.bot && `${player.bot} bot`].filter(Boolean).join(' · ')))),
        player.key && link(player.key, player.name, 'Play'))),
      h('li', {}, h('div', { class: 'player-head' }, icon('eye'), h('div', { class: 'player-name' }, 'Spectators')), link(match.spectator_key, 'spectators', 'Watch'))),
    notice,
    h('button', { class: 'quiet', onclick: remove }, icon('cross'), 'Delete this match')));
}

// Picks the screen from the address.
import { root } from './api.js';
import { h, put } from './dom.js';
import { showHost } from './host.js';
import { showLobby } from './lobby.js';
import { showTable } from './table.js';

const page = document.getElementById('page');
const [screen, key] = location.pathname.slice(root.length).split('/');

try {
  await ({ host: showHost, table: showTable }[screen] ?? showLobby)(page, key);
} catch (error) {
  put(page, h('section', { class: 'panel narrow' },
    h('h1', {}, 'No table here'),
    h('p', { role: 'alert' }, error.message),
    h('a', { class: 'button', href: root }, 'Start a match')));
}

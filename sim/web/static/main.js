// Picks the screen from the address.
import { failure, root } from './api.js';
import { h, one, put } from './dom.js';
import { oneClickPerGesture } from './gestures.js';

const RETRY_MS = 3000;

const page = one(document, '#page');
const [screen, key] = location.pathname.slice(root.length).split('/');

async function show() {
  if (screen === 'host') return (await import('./host.js')).showHost(page, key);
  if (screen === 'table') return (await import('./table/table.js')).showTable(page, key);
  return (await import('./lobby/lobby.js')).showLobby(page);
}

/** A link that opens nothing may yet work, once its server is back with its data. */
async function showOrWait() {
  try {
    await show();
  } catch (error) {
    const { message } = failure(error);
    setTimeout(showOrWait, RETRY_MS);
    if (page.querySelector('.missing [role=alert]')?.textContent === message) return;
    put(page, h('section', { class: 'panel narrow missing' },
      h('h1', {}, 'No table here'),
      h('p', { role: 'alert' }, message),
      h('p', { class: 'aside' }, 'This page keeps trying, and opens the match if it comes back.'),
      h('a', { class: 'button', href: root }, 'Start a match')));
  }
}

oneClickPerGesture();
showOrWait();

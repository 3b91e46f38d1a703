// The one sheet that lies over the page.
import { h, put } from './dom.js';
import { tool } from './parts.js';

/** @type {HTMLDialogElement} */
const sheet = h('dialog', { class: 'sheet', 'aria-labelledby': 'sheet-title', onclick: ({ target }) => target === sheet && sheet.close() });

export const closeSheet = () => sheet.close();

export const sheetIsOpen = () => sheet.open;

/** @type {(title: Child, ...children: Child[]) => void} */
export function openSheet(title, ...children) {
  const close = tool('cross', 'Close', { class: 'quiet close', onclick: closeSheet });
  const heading = h('h2', { id: 'sheet-title', tabindex: -1 }, title);
  put(sheet, h('header', {}, heading, close), h('div', { class: 'sheet-body' }, children));
  if (!sheet.isConnected) document.body.append(sheet);
  if (!sheet.open) sheet.showModal();
  heading.focus(); // and not a button, which the key that opened the sheet might press
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} detail
 * @param {string} yes The button's words.
 * @param {() => unknown} act
 */
export function askFirst(question, detail, yes, act) {
  const agree = () => {
    closeSheet();
    act();
  };
  openSheet(question, h('p', {}, detail), h('div', { class: 'row' },
    h('button', { class: 'danger', onclick: agree }, yes),
    h('button', { onclick: closeSheet }, 'Cancel')));
}

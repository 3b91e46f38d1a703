// Steps through a finished game.
import { root } from './api.js';
import { h } from './dom.js';

/** Returns the controls, and a function that steps by some turns. */
export function review(key, last, onTurn) {
  const slider = h('input', { type: 'range', min: 0, max: last, value: last, 'aria-label': 'Move', oninput: () => go(slider.valueAsNumber) });
  const place = h('output', {}, `Move ${last} of ${last}`);
  function go(turn) {
    slider.value = turn; // which keeps it in range
    place.textContent = `Move ${slider.value} of ${last}`;
    onTurn(slider.valueAsNumber);
  }
  const step = (by) => go(slider.valueAsNumber + by);
  const button = (name, text, by) => h('button', { 'aria-label': name, title: name, onclick: () => step(by) }, text);
  const node = h('div', { class: 'review' },
    place, slider,
    h('div', { class: 'row' }, button('First move', '«', -last), button('Previous move', '‹', -1), button('Next move', '›', 1), button('Last move', '»', last)),
    h('div', { class: 'row' },
      h('a', { class: 'button primary', href: `${root}api/v1/tables/${key}/record`, download: true }, 'Download the record'),
      h('a', { class: 'button', href: root }, 'New match')));
  return { node, step };
}

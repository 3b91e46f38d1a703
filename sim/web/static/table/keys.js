// Play by pointer and by keyboard.
import { sheetIsOpen } from '../dialog.js';
import { all, around } from '../dom.js';
import { askable } from './asking.js';

/** @type {Record<string, Point>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const keyHelp = 'Arrows or Tab: go between marked places. Enter: pick. 1 to 9: a button. Esc: back. '
  + '?: ask what something is. G: the guide. H: hint. U: take back. /: type a move.';

/**
 * @typedef {object} Controls
 * @property {import('./picker.js').Picker} picker
 * @property {import('./asking.js').Asking} asking
 * @property {Record<string, () => unknown>} letters What each other key does.
 * @property {(by: number) => boolean} step Steps through a finished game, and reports whether it is one.
 */

/** @param {Controls} controls */
export function listen(controls) {
  const { picker, asking } = controls;
  document.addEventListener('click', (event) => {
    if (!asking.on || !around(event.target, askable) || sheetIsOpen()) return;
    event.stopPropagation();
    asking.toggle(false);
    asking.ask(event.target);
  }, { capture: true });
  picker.surface.addEventListener('click', ({ target }) => activate(target, controls));
  // A long press on a phone, too.
  document.addEventListener('contextmenu', (event) => {
    if (!around(event.target, askable)) return;
    event.preventDefault();
    asking.ask(event.target);
  });
  document.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || sheetIsOpen() || around(event.target, 'input, select, textarea')) return;
    if (onKey(event, controls)) event.preventDefault();
  });
}

/** @type {(target: EventTarget | null, controls: Controls) => void} */
function activate(target, { picker, asking }) {
  if (around(target, 'button, .menu, .term')) return;
  const marked = around(target, '.legal');
  if (asking.on) asking.ask(target);
  else if (marked) picker.tap(marked);
  else if (picker.begun) picker.cancel();
  else asking.ask(target);
}

/** @type {(event: KeyboardEvent, controls: Controls) => boolean} Reports whether the key was used. */
function onKey({ key, target, repeat }, controls) {
  const { picker, asking, letters, step } = controls;
  const presses = key === 'Enter' || key === ' ';
  if (key in arrows) return (!asking.on && arrows[key][0] !== 0 && step(arrows[key][0])) || walk(choicesOf(controls), target, arrows[key]);
  if (repeat) return presses; // a key held down must not play move after move
  if (key === 'Escape' && asking.on) asking.toggle(false);
  else if (key === 'Escape') picker.cancel();
  else if (key === '?') asking.toggle();
  else if (key.toLowerCase() in letters) letters[key.toLowerCase()]();
  else if (/^[1-9]$/.test(key)) picker.buttons()[Number(key) - 1]?.click();
  else if (presses && around(target, askable) && !around(target, 'button, .term')) activate(target, controls);
  else return false;
  return true;
}

/** @param {Controls} controls */
function choicesOf({ picker, asking }) {
  const menu = all(picker.surface, '.menu button');
  if (menu.length && !asking.on) return menu;
  return all(picker.surface, asking.on ? askable : '.legal');
}

/** @param {Element} node */
function centre(node) {
  const box = node.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

/**
 * Moves the focus to the nearest choice in a direction, and reports whether there are any.
 * @type {(choices: HTMLElement[], target: EventTarget | null, way: Point) => boolean}
 */
function walk(choices, target, [dx, dy]) {
  const from = choices.find((node) => node === target);
  if (!from) {
    choices[0]?.focus();
    return choices.length > 0;
  }
  const [x, y] = centre(from);
  const ranked = choices.map((node) => {
    const [nx, ny] = centre(node);
    const ahead = (nx - x) * dx + (ny - y) * dy;
    return { node, ahead, cost: ahead + 2 * Math.abs((nx - x) * dy + (ny - y) * dx) };
  });
  ranked.filter(({ ahead }) => ahead > 1).sort((a, b) => a.cost - b.cost)[0]?.node.focus();
  return true;
}

// The parts that the boards are drawn from.
import { h, range, s } from './dom.js';
import { icon } from './icons.js';

// A letter's width in ems, in the widest of the usual system fonts.
const LETTER = 0.63;

/** A drawing of width by height units, which scales to its box. */
export const drawing = (name, [x, y, width, height], ...children) =>
  s('svg', { class: 'drawing', viewBox: `${x} ${y} ${width} ${height}`, role: 'group', 'aria-label': name }, children);

export const rect = (x, y, width, height, tone, rx = 0) => s('rect', { x, y, width, height, rx, class: tone });

export const disc = (cx, cy, r, tone) => s('circle', { cx, cy, r, class: tone });

export const line = (x1, y1, x2, y2, tone) => s('line', { x1, y1, x2, y2, class: tone });

/** Centred text. It shrinks to fit a width, since a config can hold long names. */
export function label(x, y, size, text, tone, width = Infinity) {
  const fitted = Math.min(size, width / (String(text).length * LETTER));
  return s('text', { x, y, 'font-size': fitted.toFixed(1), class: ['label', tone] }, String(text));
}

/** A name over one or two centred lines. */
export function caption(x, y, size, text, tone, width) {
  const gaps = [...text.matchAll(/ /g)].map((m) => m.index);
  if (text.length * LETTER * size <= width || !gaps.length) return label(x, y, size, text, tone, width);
  const cut = gaps.reduce((a, b) => (Math.abs(b - text.length / 2) < Math.abs(a - text.length / 2) ? b : a));
  const fitted = Math.min(size, width / (Math.max(cut, text.length - cut - 1) * LETTER));
  return [label(x, y - fitted * 0.55, fitted, text.slice(0, cut), tone), label(x, y + fitted * 0.55, fitted, text.slice(cut + 1), tone)];
}

/** Makes an element something that a move's path can name. See picker.js. */
export const spotted = (id, name) => ({ 'data-spot': id, 'data-name': name });

/** A place to click, which lights up when a legal move leads through it. */
export const spot = (id, name, x, y, width, height, rx = 8) =>
  s('g', { class: 'spot', ...spotted(id, name) }, s('title', {}, name), rect(x, y, width, height, 'under', rx), rect(x, y, width, height, 'over', rx));

/** A figure drawn round 0, 0. It slides from where the same id last stood. */
export const piece = (id, x, y, ...children) =>
  s('g', { class: 'piece', 'data-piece': id, 'data-at': `${x} ${y}`, transform: `translate(${x} ${y})` }, children);

const polygon = (sides, r, turn = 0) =>
  range(sides).map((i) => {
    const angle = (2 * Math.PI * (i + turn)) / sides;
    return `${(r * Math.sin(angle)).toFixed(1)},${(-r * Math.cos(angle)).toFixed(1)}`;
  }).join(' ');

// Each seat has a shape as well as a colour.
const outlines = [[32, 1], [4, 1.25, 0.5], [4, 1.25], [6, 1.1, 0.5], [5, 1.14], [5, 1.14, 0.5]];

/** A seat's token, round 0, 0. */
export function token(seat, r, text = seat + 1) {
  const [sides, grow, turn] = outlines[seat % outlines.length];
  return [
    s('polygon', { points: polygon(sides, r * grow, turn), class: `token seat-${seat % outlines.length}` }),
    label(0, 0, r * 1.2, text, 'ink bold', r * 1.7),
  ];
}

/** A seat's token in a line of text. */
export const badge = (seat, text) =>
  s('svg', { class: 'badge', viewBox: '-14 -14 28 28', role: 'img', 'aria-label': text ?? `P${seat + 1}` }, token(seat, 10.5, text));

/** Where the ith of n figures stands so that they share a space: an offset and a scale. */
export function huddle(i, n, reach) {
  if (n === 1) return { dx: 0, dy: 0, scale: 1 };
  const angle = (2 * Math.PI * i) / n - Math.PI / 2 - (n % 2 ? 0 : Math.PI / n);
  const far = reach * (n > 4 ? 1.2 : 1);
  return { dx: far * Math.cos(angle), dy: far * Math.sin(angle), scale: n > 4 ? 0.6 : n > 2 ? 0.72 : 0.82 };
}

const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die on a square of 30 units. */
export const dieFace = (face) => [
  rect(1, 1, 28, 28, 'paper', 6),
  pips[face]?.map((p) => disc(8 + 7 * (p % 3), 8 + 7 * Math.floor(p / 3), 2.6, 'ink')) ?? label(15, 15, 16, face, 'ink bold'),
];

export const die = (face, name = `die showing ${face}`) =>
  s('svg', { class: 'die', viewBox: '0 0 30 30', role: 'img', 'aria-label': name }, dieFace(face));

/** "B3" as a column and row from 0. */
export const cellAt = (text) => ({ x: text.charCodeAt(0) - 65, y: Number(text.slice(1)) - 1 });

export const cellName = (x, y) => String.fromCharCode(65 + x) + (y + 1);

/** Column letters and row numbers, in the margin of a grid that starts at 0, 0. */
export const rulers = (cols, rows, step, size, away = size) => [
  range(cols).map((x) => label((x + 0.5) * step, -away, size, String.fromCharCode(65 + x), 'muted')),
  range(rows).map((y) => label(-away, (y + 0.5) * step, size, y + 1, 'muted')),
];

/** The size of a board's layer, in spaces. */
export const extent = (spaces) => [Math.max(...spaces.map((p) => p.x)) + 1, Math.max(...spaces.map((p) => p.y)) + 1];

/** A figure with its name: "Gold 7". */
export const stat = (name, value, picture) =>
  h('div', { class: 'stat' }, h('span', { class: 'stat-name' }, name), h('span', { class: 'stat-value' }, picture && icon(picture), value));

export const stats = (...children) => h('div', { class: 'stats' }, children);

/** A small card or token. With an id it is a spot too. */
export const chip = (text, { picture, id, tone, title } = {}) =>
  h('span', { class: ['chip', tone], title, ...(id && spotted(id, text)) },
    picture && icon(picture), title && h('span', { class: 'unseen' }, `${title}: `), text);

/** A card with a picture, a name and perhaps a line of rules. */
export const card = (name, { picture, id, tone, note } = {}) =>
  h('div', { class: ['card', tone], ...(id && spotted(id, name)) }, picture && icon(picture), h('b', {}, name), note && h('small', {}, note));

export const shelf = (title, ...children) =>
  h('section', { class: 'shelf' }, h('h3', {}, title), h('div', { class: 'shelf-items' }, children));

/** What the pictures mean: pairs of an icon and its words. */
export const legend = (...entries) =>
  h('ul', { class: 'legend' }, entries.filter(Boolean).map(([picture, text]) => h('li', {}, typeof picture === 'string' ? icon(picture) : picture, text)));

// The shapes that the boards are drawn from, in SVG.
import { h, range, s } from './dom.js';

/**
 * A drawing in a frame, which viewport.js sizes, zooms and pans.
 * @param {string} name
 * @param {Box} box
 * @param {number} least The fewest pixels to a unit at which a finger can use it.
 * @param {Child[]} children
 */
export const drawing = (name, box, least, ...children) =>
  h('div', { class: 'frame', 'data-name': name, 'data-least': least },
    h('div', { class: 'viewport' }, s('svg', { class: 'drawing', viewBox: box.join(' '), role: 'group', 'aria-label': name }, children)));

/** @type {(x: number, y: number, width: number, height: number, tone?: Tone, rx?: number) => SVGElement} */
export const rect = (x, y, width, height, tone, rx = 0) => s('rect', { x, y, width, height, rx, class: tone });

/** @type {(cx: number, cy: number, r: number, tone?: Tone) => SVGElement} */
export const disc = (cx, cy, r, tone) => s('circle', { cx, cy, r, class: tone });

/** @type {(x1: number, y1: number, x2: number, y2: number, tone?: Tone) => SVGElement} */
export const line = (x1, y1, x2, y2, tone) => s('line', { x1, y1, x2, y2, class: tone });

/**
 * Centred text. lettering.js keeps it readable, and within a width and one or two lines.
 * @type {(x: number, y: number, size: number, text: string | number, tone?: Tone, width?: number, lines?: 1 | 2) => SVGElement}
 */
export const label = (x, y, size, text, tone, width, lines) =>
  s('text', { x, y, 'font-size': size, class: ['label', tone], 'data-size': size, 'data-text': text, 'data-width': width, 'data-lines': lines }, text);

/**
 * A space of the board. A tap on it picks the space or what stands there, or asks about them.
 * @param {string} id
 * @param {string} name
 * @param {Box} box
 * @param {{rx?: number, entry?: string}} [options]
 */
export function spot(id, name, [x, y, width, height], { rx = 8, entry } = {}) {
  const inner = /** @type {Box} */ ([x + 3, y + 3, width - 6, height - 6]);
  const data = { 'data-spot': `space:${id}`, 'data-name': name, 'data-entry': entry, 'data-centre': `${x + width / 2} ${y + height / 2}` };
  return s('g', { class: 'spot', ...data }, rect(x, y, width, height), rect(...inner, 'under', rx), rect(...inner, 'over', rx));
}

/**
 * A figure drawn round 0, 0, with the ID of its item, so that it can walk.
 * @type {(id: string, x: number, y: number, ...children: Child[]) => SVGElement}
 */
export const piece = (id, x, y, ...children) =>
  s('g', { class: 'piece', 'data-piece': id, 'data-at': `${x} ${y}`, transform: `translate(${x} ${y})` }, children);

/** @type {(sides: number, r: number, turn?: number) => string} */
const polygon = (sides, r, turn = 0) =>
  range(sides).map((i) => {
    const angle = (2 * Math.PI * (i + turn)) / sides;
    return `${(r * Math.sin(angle)).toFixed(1)},${(-r * Math.cos(angle)).toFixed(1)}`;
  }).join(' ');

// Each seat has a shape as well as a colour.
const outlines = [[32, 1], [4, 1.25, 0.5], [4, 1.25], [6, 1.1, 0.5], [5, 1.14], [5, 1.14, 0.5]];

/**
 * A seat's token, round 0, 0.
 * @param {number} seat
 * @param {number} r
 * @param {string | number} [text]
 */
export function token(seat, r, text = seat + 1) {
  const [sides, grow, turn] = outlines[seat % outlines.length];
  const size = r * (String(text).length > 1 ? 1 : 1.45);
  return [s('polygon', { points: polygon(sides, r * grow, turn), class: `token seat-${seat % outlines.length}` }), text !== '' && label(0, 0, size, text, 'ink bold')];
}

/** @param {number} seat A seat's token in a line of text. The name beside it carries the meaning. */
export const badge = (seat) => s('svg', { class: 'badge', viewBox: '-13 -13 26 26', 'aria-hidden': 'true' }, token(seat, 10.5));

/**
 * Where the ith of n figures stands so that they share a space: an offset and a scale.
 * @type {(i: number, n: number, reach: number) => {dx: number, dy: number, scale: number}}
 */
export function huddle(i, n, reach) {
  if (n === 1) return { dx: 0, dy: 0, scale: 1 };
  const angle = (2 * Math.PI * i) / n - Math.PI / 2 - (n % 2 ? 0 : Math.PI / n);
  const far = reach * (n > 4 ? 1.2 : 1);
  return { dx: far * Math.cos(angle), dy: far * Math.sin(angle), scale: n > 4 ? 0.6 : n > 2 ? 0.72 : 0.82 };
}

/**
 * How far from the middle of a width the ith of n things stands in a row.
 * @type {(i: number, n: number, size: number, width: number) => number}
 */
export const inRow = (i, n, size, width) => (i - (n - 1) / 2) * Math.min(size, (width - size) / Math.max(n - 1, 1));

const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {string | number} face A die on a square of 30 units. */
export const dieFace = (face) => [
  rect(1, 1, 28, 28, 'paper', 6),
  pips[Number(face)]?.map((p) => disc(8 + 7 * (p % 3), 8 + 7 * Math.floor(p / 3), 2.6, 'ink')) ?? label(15, 15, 18, face, 'ink bold'),
];

/** @param {string | number} face */
export const die = (face, name = `die showing ${face}`) =>
  (/^\d+$/.test(String(face))
    ? s('svg', { class: 'die', viewBox: '0 0 30 30', role: 'img', 'aria-label': name }, dieFace(face))
    : h('span', { class: 'die face', 'data-face': face }, face));

/** @param {string} text "B3" as a column and row from 0. */
export const cellAt = (text) => ({ x: text.charCodeAt(0) - 65, y: Number(text.slice(1)) - 1 });

/** @type {(...at: Point) => string} */
export const cellName = (x, y) => String.fromCharCode(65 + x) + (y + 1);

/**
 * Column letters and row numbers, in the margin of a grid that starts at 0, 0.
 * @type {(cols: number, rows: number, step: number, size: number, away: number) => Child}
 */
export const rulers = (cols, rows, step, size, away) => [
  range(cols).map((x) => label((x + 0.5) * step, -away, size, String.fromCharCode(65 + x), 'muted')),
  range(rows).map((y) => label(-away, (y + 0.5) * step, size, y + 1, 'muted')),
];

/** @type {(spaces: Space[]) => Point} The size of a board's layer, in spaces. */
export const extent = (spaces) => [Math.max(...spaces.map((p) => p.x)) + 1, Math.max(...spaces.map((p) => p.y)) + 1];

/**
 * A wall on the edge between two cells of a grid.
 * @type {(from: {x: number, y: number}, to: {x: number, y: number}, step: number) => SVGElement}
 */
export function wall(from, to, step) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [x, y, half] = [(from.x + 0.5 + dx / 2) * step, (from.y + 0.5 + dy / 2) * step, step / 2];
  return line(x - dy * half, y - dx * half, x + dy * half, y + dx * half, 'wall');
}

/** @type {(from: Point, to: Point) => SVGElement} An arrowhead half way along a step. */
export const arrow = ([x, y], [toX, toY]) => s('path', {
  class: 'arrow', d: 'M-4-7l8 7-8 7z',
  transform: `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`,
});

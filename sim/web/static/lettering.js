// Fits a drawing's text to its scale. No text is set under 11 pixels: a name
// that is too long is wrapped, then narrowed, and only then cut short.
import { all, put, s } from './dom.js';

const LEAST_PX = 11.2;
/** How far letters are narrowed before a word is split, and before it is cut short. */
const [SPLIT_BELOW, NARROWEST] = [0.72, 0.58];
const LEADING = 1.05;

const ruler = document.createElement('canvas').getContext('2d');
if (ruler) ruler.font = `bold 100px ${getComputedStyle(document.body).fontFamily}`;

/** @param {string} text Its width in ems. */
const ems = (text) => (ruler ? ruler.measureText(text).width / 100 : text.length * 0.65);

/**
 * @param {Element} svg
 * @param {number} scale Pixels to a unit.
 */
export function letter(svg, scale) {
  const floor = LEAST_PX / scale;
  for (const node of all(svg, 'text[data-size]')) {
    const { text = '', size, width, lines = '1' } = node.dataset;
    const wanted = Math.max(Number(size), floor);
    if (width) fit(node, text, { wanted, floor, width: Number(width), lines: Number(lines) });
    else node.setAttribute('font-size', wanted.toFixed(2));
  }
}

/**
 * @param {Element} node
 * @param {string} text
 * @param {{wanted: number, floor: number, width: number, lines: number}} room
 */
function fit(node, text, { wanted, floor, width, lines }) {
  let rows = lines > 1 ? wrap(text, width / wanted) : [text];
  const size = Math.max(floor, Math.min(wanted, width / widest(rows)));
  const most = width / size / NARROWEST;
  if (rows.length === 1 && lines > 1 && ems(text) * size * SPLIT_BELOW > width) rows = [`${text.slice(0, text.length / 2)}-`, text.slice(text.length / 2)];
  node.setAttribute('font-size', size.toFixed(2));
  put(node, rows.map((row) => cut(row, most)).map((row, i) => s('tspan', {
    x: node.getAttribute('x'),
    dy: `${i ? LEADING : (-LEADING * (rows.length - 1)) / 2}em`,
    ...(ems(row) * size > width + 0.5 && { textLength: width, lengthAdjust: 'spacingAndGlyphs' }),
  }, row)));
}

/** @type {(text: string, width: number) => string[]} One row, or the two most even. */
function wrap(text, width) {
  if (ems(text) <= width) return [text];
  const ways = [...text.matchAll(/ /g)].map(({ index }) => [text.slice(0, index), text.slice(index + 1)]);
  return ways.sort((a, b) => widest(a) - widest(b))[0] ?? [text];
}

/** @param {string[]} rows */
const widest = (rows) => Math.max(...rows.map(ems));

/** @type {(text: string, width: number) => string} */
function cut(text, width) {
  if (ems(text) <= width) return text;
  const letters = [...text];
  while (letters.length > 1 && ems(`${letters.join('')}…`) > width) letters.pop();
  return `${letters.join('')}…`;
}

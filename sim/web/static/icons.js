// Line drawings on a 24 by 24 square.
import { s } from './dom.js';

/** @type {(x: number, y: number, r: number) => string} */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
/** @type {(...box: Box) => string} */
const box = (x, y, w, h) => `M${x} ${y}h${w}v${h}h${-w}z`;
/** @type {(...at: Point) => string} */
const dot = (x, y) => ring(x, y, 0.5);

/** @type {Record<string, string>} */
const paths = {
  acid: 'M9 3h6M10 3v6L4 20h16L14 9V3M7 15h10',
  alarm: 'M4 18h16l-2-3v-5a6 6 0 0 0-12 0v5zM10 21h4M12 2v2',
  atrium: `${box(3, 3, 18, 18)}${box(8, 8, 8, 8)}M3 3l5 5M21 3l-5 5M3 21l5-5M21 21l-5-5`,
  bag: 'M9 7L7 3h10l-2 4zM9 7c-7 6-6 14 0 14h6c6 0 7-8 0-14M14 12h-3a1.3 1.3 0 0 0 0 2.6h2a1.3 1.3 0 0 1 0 2.6h-3',
  bakery: 'M5 12a3.5 3.5 0 0 1 1-7h12a3.5 3.5 0 0 1 1 7v8H5zM9 13l2-3M13 13l2-3',
  bank: 'M3 9l9-6 9 6zM6 12v6M10 12v6M14 12v6M18 12v6M3 21h18',
  book: 'M12 6c-3-2-6-2-10-2v15c4 0 7 0 10 2 3-2 6-2 10-2V4c-4 0-7 0-10 2v15',
  bracelet: `${ring(12, 14, 7)}M9 4l3-2 3 2-3 3z`,
  bridge: 'M2 9h20M2 19v-6h2a8 6 0 0 1 16 0h2v6M5 9V6M12 9V5M19 9V6',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  camera: `${box(2, 7, 14, 10)}M16 11l6-3v8l-6-3M7 17v4H3`,
  car: `M5 17H2v-5l3-1 2-5h9l3 5 3 1v5h-3M9 17h6M5 11h14${ring(7, 17, 2)}${ring(17, 17, 2)}`,
  card: `${box(6, 3, 12, 18)}M12 8l3 4-3 4-3-4z`,
  casino: `${box(4, 4, 16, 16)}${dot(8, 8)}${dot(16, 8)}${dot(12, 12)}${dot(8, 16)}${dot(16, 16)}`,
  casket: 'M3 10l3-5h12l3 5v9H3zM3 10h18M10 10v4h4v-4',
  check: 'M4 13l5 5L20 6',
  chest: 'M3 11a6 6 0 0 1 6-6h6a6 6 0 0 1 6 6v9H3zM3 12h18M12 10v5',
  clock: `${ring(12, 12, 9)}M12 7v5l3 3`,
  coffee: 'M4 9h13v6a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 10h2a3 3 0 0 1 0 6h-2M8 3v3M13 3v3',
  coin: `${ring(12, 12, 9)}${ring(12, 12, 5)}`,
  computer: `${box(3, 4, 18, 12)}M8 20h8M12 16v4M7 8l2 2-2 2M12 12h4`,
  cross: 'M6 6l12 12M18 6L6 18',
  crow: 'M2 18l6-5c0-3 3-3 5-5a3 3 0 0 1 6-1l3 1-3 1c0 6-4 9-11 8zM12 17v4M15 16v5',
  deadbolt: `${box(5, 11, 14, 10)}M8 11V7a4 4 0 0 1 8 0v4M12 15v2`,
  dealer: `M2 10h20M6 10l2-7h8l2 7${ring(8, 16, 3)}${ring(16, 16, 3)}M11 16h2`,
  detector: 'M4 21V3h16v18h-4V8H8v13zM11 13h2M11 17h2',
  down: 'M12 4v16M5 13l7 7 7-7',
  dynamite: `${box(5, 9, 4, 13)}${box(9, 9, 4, 13)}${box(13, 9, 4, 13)}M4 15h14M11 9c0-5 4-2 7-5M20 2l1-1M21 5h1`,
  exit: 'M13 3H4v18h9M9 12h12M17 8l4 4-4 4',
  eye: `M2 12c5-9 15-9 20 0c-5 9-15 9-20 0${ring(12, 12, 3)}`,
  fingerprint: 'M4 14v-3a8 8 0 0 1 16 0v5M8 19v-8a4 4 0 0 1 8 0v9M12 11v11',
  fire: 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-5 3-6 0 2 1 3 2 3 0-4 0-7 2-10z',
  flag: 'M5 22V3M5 4h14l-3 4 3 4H5',
  flashlight: 'M7 6h10v3l-2 3v10H9V12L7 9zM12 14v2M12 1v2M7 1l1 2M17 1l-1 2',
  foyer: 'M5 11V6h14v5M3 11h4v4h10v-4h4v8H3zM6 19v2M18 19v2',
  gate: 'M4 21V8c4-6 12-6 16 0v13M9 4v17M15 4v17M4 11h16M4 16h16',
  gem: 'M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 11 3-11',
  gold: 'M2 20l2-6h6l2 6zM12 20l2-6h6l2 6zM7 14l2-6h6l2 6',
  guard: 'M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM12 8l1.2 2.6 2.8.4-2 2 .5 2.8-2.5-1.4-2.5 1.4.5-2.8-2-2 2.8-.4z',
  helicopter: 'M6 4h16M14 4v4M2 8v5M2 11h7c1-4 12-5 12 3 0 2-1 3-3 3h-5c-2 0-4-3-4-6M10 21h11M13 17v4M18 17v4',
  house: 'M2 12l10-9 10 9M5 10v11h14V10M10 21v-6h4v6',
  id: `${box(2, 5, 20, 14)}${ring(8, 10, 2)}M5 16c1-3 5-3 6 0M14 10h5M14 14h5`,
  inn: 'M5 8h11v13H5zM16 11h4v6h-4M5 8a3 3 0 0 1 3-4 3 3 0 0 1 5 0 3 3 0 0 1 3 4M9 12v5M12 12v5',
  jackhammer: `M3 4h18${box(9, 4, 6, 10)}M12 14v8M7 20l-2-2M17 20l2-2`,
  jail: `${box(3, 3, 18, 18)}M7.5 3v18M12 3v18M16.5 3v18`,
  key: `${ring(7, 12, 4)}M11 12h11M18 12v4M22 12v3`,
  keypad: `${box(4, 2, 16, 20)}${[7, 12, 17].flatMap((y) => [8, 12, 16].map((x) => dot(x, y))).join('')}`,
  laser: 'M3 3v18M21 3v18M3 6l18 5M3 18l18-12M3 13l18 6',
  lavatory: 'M5 3h5v9H5zM5 12h15c0 4-3 5-5 6l1 3H8l1-4c-3-1-4-3-4-5',
  lighthouse: 'M7 22l2-13h6l2 13zM9 9V5l3-3 3 3v4M8 15h8M2 4l4 1M22 4l-4 1',
  mask: `M2 9c3-3 7-1 10-1s7-2 10 1c0 7-6 9-10 5-4 4-10 2-10-5z${ring(7.5, 11.5, 1.2)}${ring(16.5, 11.5, 1.2)}`,
  more: `${ring(5, 12, 1)}${ring(12, 12, 1)}${ring(19, 12, 1)}`,
  motion: `${ring(12, 12, 1.5)}M8 8a6 6 0 0 0 0 8M16 8a6 6 0 0 1 0 8M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14`,
  museum: `${box(3, 4, 18, 16)}M3 17l6-6 4 4 3-2 5 4${ring(16, 8.5, 1.2)}`,
  pentacle: `${ring(12, 12, 10)}M12 2l5.9 18.1L2.5 8.9h19L6.1 20.1z`,
  pin: `M12 22c-4-5-7-8-7-13a7 7 0 0 1 14 0c0 5-3 8-7 13z${ring(12, 9, 2.5)}`,
  pizza: `M3 6c6-4 12-4 18 0l-9 16zM5 9c5-3 9-3 14 0${dot(10, 11)}${dot(13, 15)}`,
  plane: 'M12 2c2 1 2 5 2 7l8 5v2l-8-2v5l2 2v1l-4-1-4 1v-1l2-2v-5l-8 2v-2l8-5c0-2 0-6 2-7z',
  post: `${box(2, 5, 20, 14)}M2 6l10 8 10-8`,
  qr: `${box(3, 3, 7, 7)}${box(14, 3, 7, 7)}${box(3, 14, 7, 7)}M14 14h3v3h4v4h-7`,
  question: `${ring(12, 12, 10)}M9 9.5a3 3 0 1 1 3 3V14M12 17.5v.1`,
  rabbit: `M9 11C5 3 7 1 9 2s2 5 2 8h2c0-3 0-7 2-8s4 1 0 9a6 5.5 0 1 1-6 0${dot(10, 15.5)}${dot(14, 15.5)}`,
  ram: `${box(2, 11, 16, 6)}${box(18, 9, 4, 10)}M5 11V7h3v4M12 11V7h3v4`,
  rubble: 'M2 20l3-7 5 1 2 6zM12 20l2-8 6 1 2 7zM7 13l2-7 6-1 2 7',
  safe: `${box(3, 3, 18, 17)}${ring(12, 11.5, 4)}M12 9v2.5M6 20v2M18 20v2`,
  scroll: 'M7 3h11a3 3 0 0 1 3 3v1h-4M7 3a2 2 0 0 0-2 2v12M17 5v13a3 3 0 0 1-3 3H5a3 3 0 0 1-3-4h10c0 2 0 4 2 4M9 8h4M9 12h4',
  secret: 'M5 21V3h14v18M2 21h20M9.5 9a2.5 2.5 0 1 1 2.5 2.5V14M12 17v.1',
  skull: `M8 21v-4a8 8 0 1 1 8 0v4zM12 18v3${ring(9, 11, 1.3)}${ring(15, 11, 1.3)}`,
  smoke: 'M7 19a4.5 4.5 0 0 1-1-9 6 6 0 0 1 11.5-1 5 5 0 0 1-.5 10z',
  speech: 'M3 4h18v12H11l-5 5v-5H3z',
  stairs: 'M2 21h5v-5h5v-5h5V6h5M3 11l7-7M5 4h5v5',
  star: 'M12 2l3 7 7 .6-5.4 4.8L18.2 22 12 18l-6.2 4 1.6-7.6L2 9.6 9 9z',
  stethoscope: `M4 3v6a4.5 4.5 0 0 0 9 0V3M8.5 14v2a5 5 0 0 0 10 0v-2${ring(18.5, 11.5, 2.5)}`,
  target: `${ring(12, 12, 7)}${dot(12, 12)}M12 1v6M12 17v6M1 12h6M17 12h6`,
  thermo: 'M10 14V4a2 2 0 0 1 4 0v10a4.2 4.2 0 1 1-4 0zM12 9v8M17 5h3M17 9h3',
  train: `M5 6a3 3 0 0 1 3-3h8a3 3 0 0 1 3 3v12H5zM5 11h14M8 18l-2 4M16 18l2 4${dot(9, 14.5)}${dot(15, 14.5)}`,
  tree: 'M12 2l6 8h-3l5 7H4l5-7H6zM12 17v5',
  undo: 'M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4',
  up: 'M12 20V4M5 11l7-7 7 7',
  vent: `${box(3, 5, 18, 14)}M7 9h10M7 12h10M7 15h10`,
  walkway: 'M2 16h20M2 8h20M4 8v12M20 8v12M4 16l5-8 3 8 3-8 5 8',
  warning: 'M12 3l10 18H2zM12 10v5M12 18v.1',
  wrench: 'M3 18l8-8a6 6 0 0 1 7-7l-3 3 3 3 3-3a6 6 0 0 1-7 7l-8 8z',
  'zoom-in': `${ring(10, 10, 7)}M15 15l6 6M7 10h6M10 7v6`,
  'zoom-out': `${ring(10, 10, 7)}M15 15l6 6M7 10h6`,
};

/** @param {string} name */
const outline = (name) => paths[name] ?? paths.pin;

/**
 * An icon inside a drawing, centred on x, y.
 * @type {(name: string, x: number, y: number, size: number, tone?: Tone) => SVGElement}
 */
export const glyph = (name, x, y, size, tone) =>
  s('path', { class: ['glyph', tone], d: outline(name), transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})` });

/**
 * An icon in a line of text. The words beside it carry the meaning.
 * @param {string} name
 */
export const icon = (name) =>
  s('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, s('path', { class: 'glyph', d: outline(name) }));

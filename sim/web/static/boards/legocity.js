// City Alarm: streets and buildings from above.
import { cellAt, cellName, disc, drawing, extent, huddle, label, line, piece, rect, rulers, spot, token, wall } from '../art.js';
import { h, s, words } from '../dom.js';
import { glyph } from '../icons.js';
import { chip, legend, stat, stats } from '../parts.js';
import { block } from '../spaces.js';

/** @typedef {Scene<CityAlarm.View>} City */

const CELL = 80;
const THIEVES = 0;

/** @type {(cell: {x: number, y: number}) => Point} */
const centre = ({ x, y }) => [(x + 0.5) * CELL, (y + 0.5) * CELL];

/** @type {Record<string, string>} */
const pictures = {
  bank: 'bank', jeweller: 'gem', 'post office': 'post', lighthouse: 'lighthouse', museum: 'museum', 'toy shop': 'casino',
  bakery: 'bakery', 'coffee house': 'coffee', pizzeria: 'pizza', 'fire station': 'fire',
};

/** @param {City} scene */
export function draw({ view, about, items }) {
  const spaces = about.board?.spaces ?? [];
  const [cols, rows] = extent(spaces);
  const streets = spaces.filter((space) => space.kind !== 'building');
  const buildings = [...Map.groupBy(spaces.filter((space) => space.kind === 'building'), (space) => space.name ?? '')];
  return [
    stats(
      stat('Turn', `${view.turn} of ${view.last_turn}`),
      view.phase !== 'place' && stat('Brick', brick(view.brick), { entry: `brick-${view.brick}` }),
      stat('Face down', view.face_down.length ? view.face_down.join(' · ') : 'all, once mixed'),
      stat('Stolen', `${view.stolen} of ${view.stolen + view.left}`, { picture: 'bag', entry: 'stack' }),
      stat('Helicopter', words(view.helicopter) || 'off the board', { entry: 'helicopter' })),
    drawing('The city', [-26, -26, cols * CELL + 32, rows * CELL + 32], 0.52,
      rect(-4, -4, cols * CELL + 8, rows * CELL + 8, 'kerb', 10),
      rulers(cols, rows, CELL, 14, 16),
      streets.map(({ x, y }) => rect(x * CELL + 1, y * CELL + 1, CELL - 2, CELL - 2, 'road', 4)),
      streets.map((from) => from.next?.filter((to) => to > from.id).map((to) => line(...centre(from), ...centre(cellAt(to)), 'lane'))),
      streets.map((space) => sign(space, view)),
      buildings.map(([name, cells], i) => building(name, cells, i, view)),
      spaces.map((from) => from.walls?.filter((to) => to > from.id).map((to) => wall(from, cellAt(to), CELL))),
      spaces.map(({ id, x, y, kind, name }) =>
        spot(id, `${words(name ?? kind)} ${id}`, [x * CELL, y * CELL, CELL, CELL], { entry: view.jail_door.includes(id) ? 'jail' : undefined })),
      figures(items)),
    legend(['train', 'station'], ['helicopter', 'protects a building'], view.jail_door.length > 0 && ['jail', 'jail door'], view.money.length > 0 && ['bag', 'a stack of money']),
  ];
}

/** @param {string | number} name */
const brick = (name) => h('span', { class: 'brick' }, name);

/** @type {(space: Space, view: CityAlarm.View) => Child} */
function sign(space, view) {
  const [x, y] = centre(space);
  const door = view.jail_door.includes(space.id);
  if (space.kind === 'station') return [rect(x - 26, y - 26, 52, 52, 'station', 12), glyph('train', x, y, 34, 'white'), door && glyph('jail', x + 28, y - 28, 18, 'white')];
  return door ? [rect(x - 26, y - 26, 52, 52, 'ink', 12), glyph('jail', x, y, 34, 'white')] : disc(x, y, 7, 'stud');
}

/** @type {(name: string, cells: Space[], i: number, view: CityAlarm.View) => Child} */
function building(name, cells, i, view) {
  const ids = cells.map((cell) => cell.id);
  /** @type {(cell: Space, shift: number) => Child} */
  const roof = (cell, shift) => {
    const [wide, tall] = [[1, 0], [0, 1]].map(([dx, dy]) => (ids.includes(cellName(cell.x + dx, cell.y + dy)) ? CELL : 0));
    const whole = wide && tall && ids.includes(cellName(cell.x + 1, cell.y + 1));
    return (whole ? [[wide, tall]] : [[wide, 0], [0, tall]]).map(([dx, dy]) => rect(cell.x * CELL + 1, cell.y * CELL + 1 + shift, CELL - 2 + dx, CELL - 5 + dy, null, 7));
  };
  const [left, top, width, height] = block(cells).map((n) => n * CELL);
  const [x, y] = [left + width / 2, top + height / 2];
  return [
    s('g', { class: `roof-${i % 6} eaves` }, cells.map((cell) => roof(cell, 3))),
    s('g', { class: `roof-${i % 6}` }, cells.map((cell) => roof(cell, 0))),
    glyph(pictures[name] ?? 'house', x, y - 22, 26, 'ink'),
    label(x, y + 13, 14, words(name), 'ink bold', width - 8, 2),
    view.money.some((cell) => ids.includes(cell)) && [disc(left + 13, top + 13, 13, 'amber rim'), glyph('bag', left + 13, top + 13, 17, 'ink')],
    view.helicopter === name && piece('helicopter', x + 4, y - 28, disc(0, 0, 20, 'blue halo'), glyph('helicopter', 0, 0, 28, 'white')),
  ];
}

/** @param {Item} item */
const isFigure = ({ entry }) => entry === 'thief' || entry === 'officer';

/** @param {Item[]} items */
function figures(items) {
  const crowds = Map.groupBy(items.filter((item) => isFigure(item) && item.space), ({ space = '' }) => space);
  return [...crowds].map(([at, here]) => here.map(({ id, seat }, i) => {
    const [x, y] = centre(cellAt(at));
    const { dx, dy, scale } = huddle(i, here.length, 22);
    const r = 26 * scale;
    const alone = here.length === 1;
    return piece(id, x + dx, y + dy,
      token(seat, r, ''),
      alone && glyph(seat === THIEVES ? 'mask' : 'guard', 0, -12, seat === THIEVES ? 26 : 20, 'ink'),
      label(0, alone ? 10 : 0, 17, id.toUpperCase(), 'ink bold'));
  }));
}

/** @type {(scene: City, seat: number) => Child} */
export const player = ({ view, items }, seat) => [
  seat % 2 === THIEVES && chip(`${view.stolen} stolen`, { picture: 'bag', tone: 'prize' }),
  items.filter((item) => isFigure(item) && !item.space && (item.note === 'in jail') !== (seat % 2 === THIEVES))
    .map((item) => chip(`${item.id.toUpperCase()} ${item.note}`, { picture: item.note === 'in jail' && 'jail', entry: item.entry })),
];

/** @param {City} scene */
export const resources = ({ view, items }) => [
  view.phase !== 'place' && chip(`Brick ${view.brick}`),
  chip(`${view.stolen} of ${view.stolen + view.left} stolen`, { picture: 'bag', tone: 'prize' }),
  chip(`${items.filter(({ note }) => note === 'in jail').length} in jail`, { picture: 'jail' }),
];

// City Alarm: streets and buildings from above.
import { caption, cellAt, cellName, chip, disc, drawing, extent, huddle, label, legend, line, piece, rect, rulers, spot, stat, stats, token } from '../art.js';
import { h, range, s, words } from '../dom.js';
import { glyph } from '../icons.js';

const CELL = 80;
const centre = ({ x, y }) => [(x + 0.5) * CELL, (y + 0.5) * CELL];

const pictures = {
  bank: 'bank', jeweller: 'gem', 'post office': 'post', lighthouse: 'lighthouse', museum: 'museum', 'toy shop': 'casino',
  bakery: 'bakery', 'coffee house': 'coffee', pizzeria: 'pizza', 'fire station': 'fire',
};

export function path({ kind, figure, at }, { about }) {
  if (kind === 'pass') return [];
  if (figure) return [`figure:${figure}`, at];
  const { name } = about.board.spaces.find((space) => space.id === at);
  return ['steal', 'take', 'helicopter'].includes(kind) ? [`building:${name}`] : [at];
}

export function draw({ view, about }) {
  const { spaces } = about.board;
  const [cols, rows] = extent(spaces);
  const streets = spaces.filter((space) => space.kind !== 'building');
  const buildings = [...Map.groupBy(spaces.filter((space) => space.kind === 'building'), (space) => space.name)];
  return [
    stats(
      stat('Turn', `${view.turn} of ${view.last_turn}`),
      stat('Brick', view.phase === 'place' ? 'none yet' : brick(view.brick)),
      stat('Face down', view.face_down.length ? view.face_down.map((name) => chip(String(name))) : 'all, once mixed'),
      stat('Stolen', `${view.stolen} of ${view.stolen + view.left}`, 'bag'),
      stat('Helicopter', words(view.helicopter) || 'off the board', 'helicopter')),
    drawing('The city', [-26, -26, cols * CELL + 34, rows * CELL + 34],
      rect(-4, -4, cols * CELL + 8, rows * CELL + 8, 'kerb', 10),
      rulers(cols, rows, CELL, 14, 16),
      streets.map(street),
      streets.flatMap((from) => (from.next ?? []).filter((to) => to > from.id).map((to) => line(...centre(from), ...centre(cellAt(to)), 'lane'))),
      streets.map((space) => sign(space, view)),
      buildings.map(([name, cells], i) => building(name, cells, i, view)),
      streets.map(({ id, x, y, kind, name }) => spot(id, `${words(name ?? kind)} ${id}`, x * CELL + 5, y * CELL + 5, CELL - 10, CELL - 10)),
      figures(view)),
    legend(['train', 'station'], ['helicopter', 'protects a building'], view.jail_door.length > 0 && ['jail', 'jail door'], view.money.length > 0 && ['bag', 'a stack of money']),
  ];
}

const brick = (name) => h('span', { class: 'brick' }, String(name));

const street = ({ x, y }) => rect(x * CELL + 1, y * CELL + 1, CELL - 2, CELL - 2, 'road', 4);

function sign(space, view) {
  const [x, y] = centre(space);
  const door = view.jail_door.includes(space.id);
  if (space.kind === 'station') return [rect(x - 26, y - 26, 52, 52, 'station', 12), glyph('train', x, y, 34, 'white'), door && glyph('jail', x + 28, y - 28, 18, 'white')];
  return door ? [rect(x - 26, y - 26, 52, 52, 'ink', 12), glyph('jail', x, y, 34, 'white')] : disc(x, y, 7, 'stud');
}

/** The largest rectangle of a building's cells that starts at its first, to hold its sign. */
function block(cells) {
  const has = (x, y) => cells.some((cell) => cell.x === x && cell.y === y);
  const [{ x, y }] = cells;
  let [cols, rows] = [1, 1];
  while (has(x + cols, y)) cols++;
  while (range(cols).every((i) => has(x + i, y + rows))) rows++;
  return { left: x * CELL, top: y * CELL, width: cols * CELL, height: rows * CELL };
}

function building(name, cells, i, view) {
  const ids = cells.map((cell) => cell.id);
  const roof = (cell, shift) => {
    const [wide, tall] = [[1, 0], [0, 1]].map(([dx, dy]) => (ids.includes(cellName(cell.x + dx, cell.y + dy)) ? CELL : 0));
    const whole = wide && tall && ids.includes(cellName(cell.x + 1, cell.y + 1));
    return (whole ? [[wide, tall]] : [[wide, 0], [0, tall]]).map(([dx, dy]) => rect(cell.x * CELL + 4, cell.y * CELL + 3 + shift, CELL - 8 + dx, CELL - 11 + dy, null, 7));
  };
  const { left, top, width, height } = block(cells);
  const [x, y] = [left + width / 2, top + height / 2];
  return [
    s('g', { class: `roof-${i % 6} eaves` }, cells.map((cell) => roof(cell, 5))),
    s('g', { class: `roof-${i % 6}` }, cells.map((cell) => roof(cell, 0))),
    glyph(pictures[name] ?? 'house', x, y - 15, 30, 'ink'),
    caption(x, y + 17, 14, words(name), 'ink bold', width - 14),
    view.money.some((cell) => ids.includes(cell)) && [disc(left + 15, top + 15, 13, 'amber rim'), glyph('bag', left + 15, top + 15, 17, 'ink')],
    spot(`building:${name}`, words(name), left + 3, top + 2, width - 6, height - 5),
    view.helicopter === name && piece('helicopter', x, y - 16, disc(0, 0, 24, 'blue halo'), glyph('helicopter', 0, 0, 32, 'white')),
  ];
}

function figures(view) {
  const all = [
    ...view.thieves.map((thief, i) => ({ ...thief, id: `t${i + 1}`, name: `Thief ${i + 1}`, seat: 0 })).filter((thief) => !thief.waiting && !thief.jailed),
    ...view.officers.map((at, i) => ({ at, id: `o${i + 1}`, name: `Officer ${i + 1}`, seat: 1 })),
  ];
  return [...Map.groupBy(all, (figure) => figure.at)].map(([at, here]) => here.map(({ id, name, seat }, i) => {
    const [x, y] = centre(cellAt(at));
    const { dx, dy, scale } = huddle(i, here.length, 19);
    const r = 23 * scale;
    return piece(id, x + dx, y + dy,
      token(seat, r, ''),
      glyph(seat ? 'guard' : 'mask', 0, -r * 0.36, r * (seat ? 0.85 : 1.1), 'ink'),
      label(0, r * 0.48, r * 0.68, id.toUpperCase(), 'ink bold'),
      spot(`figure:${id}`, name, -r - 7, -r - 7, 2 * r + 14, 2 * r + 14, seat ? 8 : r + 7));
  }));
}

export function player({ view }, seat) {
  if (seat === 0) return [chip(`${view.stolen} stolen`, { picture: 'bag', tone: 'prize' }), view.thieves.map((thief, i) => thief.waiting && chip(`T${i + 1} to place`))];
  return view.thieves.map((thief, i) => thief.jailed && chip(`T${i + 1} in jail`, { picture: 'jail' }));
}

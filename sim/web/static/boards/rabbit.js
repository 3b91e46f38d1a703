// Rabbit and Bounty Hunters: a one-way loop through town, with the alley across it.
import { arrow, cellAt, dieFace, disc, drawing, extent, inRow, label, line, piece, rect, spot, token } from '../art.js';
import { count, h, range, s, words } from '../dom.js';
import { glyph } from '../icons.js';
import { card, chip, itemOf, legend, shelf, stat, stats } from '../parts.js';

/** @typedef {Scene<Rabbit.View>} Town */
/** @typedef {(cell: {x: number, y: number}) => Point} Placing */

const CELL = 90;

/** @type {Record<string, string>} */
const kinds = { key: 'key', qr: 'qr', road: 'bridge', park: 'tree', vault: 'safe', stash: 'house' };
const trades = { shop: 'wrench', diner: 'coffee', pawn: 'gem', pool: 'target', depot: 'train', motel: 'foyer' };

/** @param {Space} space */
const pictureOf = ({ kind, name = '' }) =>
  kinds[kind] ?? Object.entries(trades).findLast(([word]) => name.toLowerCase().includes(word))?.[1] ?? 'pin';

/** @param {Town} scene */
export function draw(scene) {
  const { view, about, events, items, names } = scene;
  const roll = events.findLast(({ explained }) => explained.dice)?.explained.dice?.[0];
  const known = items.filter(({ id }) => id.startsWith('next-'));
  return [
    stats(
      stat('Round', `${view.round} of ${view.last_round}`),
      stat('The Rabbit’s goal', { vault: 'empty the vault', survival: 'stay free', fortune: `reach $${view.fortune}` }[view.option], { entry: 'rabbit' }),
      stat('Vault', view.refill_in ? `empty for ${count(view.refill_in, 'round')}` : `$${view.vault}`, { picture: 'safe', item: itemOf(scene, 'vault') }),
      stat('Code', view.code.map(digit), { entry: itemOf(scene, 'digit-1')?.entry }),
      view.safe && stat('Capture', 'not yet')),
    town(view, about.board?.spaces ?? [], roll),
    legend(['rabbit', 'the Rabbit'], ['house', 'stash house'], ['check', 'digit matched'], ['key', 'vault key'], ['bridge', 'way into the alley']),
    known.length > 0 && shelf('Cards that are known to come next', known.map((item) => card(item.name, names.show(item.note ?? ''), { item, tone: 'wide' }))),
  ];
}

/** @param {Rabbit.Digit} digit */
const digit = ({ value, matched, missed }) =>
  chip([value < 0 ? '?' : value, !matched && missed.length > 0 && h('small', {}, ` not ${missed.join(' ')}`)], { picture: matched && 'check', tone: matched && 'good' });

/** @type {(view: Rabbit.View, spaces: Space[], roll?: string) => Child} */
function town(view, spaces, roll) {
  const [cols, rows] = extent(spaces);
  // A wide town is given a quarter turn to the right on a phone, so the loop still runs the same way round.
  const upright = innerWidth <= 600 && cols > rows && cols > 6;
  /** @type {Placing} */
  const centre = ({ x, y }) => (upright ? [(rows - y - 0.5) * CELL, (x + 0.5) * CELL] : [(x + 0.5) * CELL, (y + 0.5) * CELL]);
  const [width, height] = (upright ? [rows, cols] : [cols, rows]).map((n) => n * CELL);
  const steps = spaces.flatMap((from) => (from.next ?? []).map((to) => [centre(from), centre(cellAt(to))]));
  return drawing('The town', [-8, -8, width + 16, height + 16], 0.6,
    rect(-8, -8, width + 16, height + 16, 'lawn', 18),
    scenery(spaces, centre, roll),
    steps.map(([from, to]) => line(...from, ...to, 'street')),
    spaces.map((space) => square(space, centre(space), view)),
    steps.map(([from, to]) => arrow(from, to)),
    spaces.map((space) => spot(space.id, `${space.name ?? words(space.kind)} (${space.id})`, [centre(space)[0] - 45, centre(space)[1] - 45, CELL, CELL], { rx: 12 })),
    spaces.map((space) => crowd(space, centre(space), view)));
}

/**
 * Fills the cells that are off the road, and lays the last die on the one with the most room.
 * @type {(spaces: Space[], centre: Placing, roll?: string) => Child}
 */
function scenery(spaces, centre, roll) {
  const [cols, rows] = extent(spaces);
  /** @param {{x: number, y: number}} cell */
  const room = (cell) => Math.min(...spaces.map(({ x, y }) => Math.hypot(x - cell.x, y - cell.y)));
  const free = range(cols * rows).map((i) => ({ x: i % cols, y: Math.floor(i / cols) })).filter(room);
  const tray = free.reduce((best, cell) => (room(cell) > room(best) ? cell : best), free[0]);
  return free.map((cell) => {
    const [x, y] = centre(cell);
    if (cell === tray && roll) return s('g', { transform: `translate(${x - 33} ${y - 33}) scale(2.2)` }, dieFace(roll));
    return glyph(['tree', 'house', 'tree', 'bank', 'tree'][(cell.x * 3 + cell.y * 7) % 5], x, y, 40, 'scenery');
  });
}

/** @type {(space: Space, at: Point, view: Rabbit.View) => Child} */
function square(space, [x, y], view) {
  const { id, kind, name } = space;
  if (!name) return [disc(x, y, 32, `stop ${kind}`), kind in kinds && glyph(kinds[kind], x, y - 10, 28, 'ink'), label(x, y + 16, 14, id, 'ink')];
  const { matched, value } = view.code[view.houses.indexOf(id)] ?? {};
  return [
    rect(x - 42, y - 42, 84, 84, `stop ${kind}`, 11),
    glyph(pictureOf(space), x, y - 22, 30, 'ink'),
    label(x, y + 20, 14, kind === 'vault' ? `${words(name)} $${view.vault}` : name, 'ink bold', 80, 2),
    matched && [rect(x + 8, y - 50, 42, 24, 'red halo', 12), glyph('check', x + 20, y - 38, 14, 'white'), label(x + 37, y - 38, 16, value, 'white bold')],
  ];
}

/** @type {(space: Space, at: Point, view: Rabbit.View) => Child} The figures stand in a row, above the name. */
function crowd(space, [x, y], view) {
  const seats = range(view.players.length).filter((seat) => view.players[seat].at === space.id);
  const r = seats.length > 2 ? 14 : 18;
  return seats.map((seat, i) => {
    const ears = [-1, 1].map((side) => s('ellipse', { cx: side * r * 0.42, cy: -r * 1.2, rx: r * 0.28, ry: r * 0.7, class: `token seat-${seat}` }));
    return piece(`figure-P${seat + 1}`, x + inRow(i, seats.length, 2.3 * r, CELL + 20), y - (space.name ? 24 : 16), seat === view.rabbit && ears, token(seat, r));
  });
}

/** @type {(scene: Town, seat: number) => Child} */
export function player(scene, seat) {
  const { view, names } = scene;
  const { cash, key, waits } = view.players[seat];
  const pact = view.alliances?.find(({ proposer, partner }) => proposer === seat || partner === seat);
  return [
    chip(`$${cash}`, { picture: 'coin', tone: 'prize', item: itemOf(scene, `cash-P${seat + 1}`) }),
    key && chip('key', { picture: 'key', item: itemOf(scene, `key-P${seat + 1}`) }),
    seat === view.rabbit && view.tokens > 0 && chip(count(view.tokens, 'escape token'), { picture: 'star', tone: 'good', item: itemOf(scene, 'tokens') }),
    pact && chip(['allied with ', names.who(pact.proposer + pact.partner - seat)], { tone: 'good' }),
    waits && chip('loses a turn', { tone: 'warn' }),
  ];
}

/** @param {Town} scene */
export function resources(scene) {
  const { view, about: { seat } } = scene;
  return [
    seat >= 0 && [chip(seat === view.rabbit ? 'Rabbit' : 'Hunter', { picture: seat === view.rabbit ? 'rabbit' : 'target' }), player(scene, seat)],
    chip(`${view.code.filter(({ matched }) => matched).length} of ${view.code.length} digits`, { picture: 'check' }),
  ];
}

// Any game, drawn from its Board and its items alone. The lobby previews a map with it.
import { arrow, disc, drawing, extent, inRow, label, piece, rect, spot, token, wall } from '../art.js';
import { h, words } from '../dom.js';
import { card, chip, shelf, stat, stats, titleOf } from '../parts.js';
import { beside, block, sites } from '../spaces.js';

const CELL = 80;
const TINTS = 6;

/** @param {Scene} scene */
export function draw({ about, items, names }) {
  const shared = items.filter((item) => item.seat < 0);
  const counters = shared.filter(({ kind }) => kind === 'counter');
  const loose = shared.filter(({ kind, space }) => kind === 'card' || (kind !== 'counter' && !space));
  return [
    counters.length > 0 && stats(counters.map((item) => stat(item.name, [item.count, item.note && h('small', {}, names.show(item.note))], { item }))),
    about.board && layers(about.board, items),
    loose.length > 0 && shelf('On the table', loose.map((item) => card(titleOf(item), names.show(item.note ?? ''), { item }))),
  ];
}

/** @type {(scene: Scene, seat: number) => Child} */
export const player = ({ items, names }, seat) =>
  items.filter((item) => item.seat === seat).map((item) => chip([titleOf(item), item.note && [', ', names.show(item.note)]], { item }));

/** @param {Scene} scene */
export const resources = (scene) => scene.about.seat >= 0 && player({ ...scene, items: scene.items.filter(({ kind }) => kind !== 'piece') }, scene.about.seat);

/**
 * A drawing of each layer.
 * @param {Board} board
 * @param {Item[]} items
 * @param {{impliedWalls?: boolean}} [options] Whether to draw a wall wherever no step joins two spaces.
 */
export function layers(board, items, { impliedWalls = false } = {}) {
  const kinds = [...Map.groupBy(board.spaces, ({ kind }) => kind)].sort(([, a], [, b]) => b.length - a.length).map(([kind]) => kind);
  const standing = Map.groupBy(items, ({ space }) => space);
  /** @type {(a: Space, b: Space) => boolean} */
  const isParted = (a, b) => Boolean(a.walls?.includes(b.id) || (impliedWalls && a.next && b.next && !a.next.includes(b.id) && !b.next.includes(a.id)));
  return h('div', { class: 'layers' }, board.layers.map((name, layer) => {
    const spaces = board.spaces.filter((space) => space.layer === layer);
    if (!spaces.length) return null;
    const [cols, rows] = extent(spaces);
    const pairs = spaces.flatMap((a) => spaces.filter((b) => beside(a, b)).map((b) => [a, b]));
    return h('section', {}, board.layers.length > 1 && h('h3', {}, name), drawing(name, [-4, -4, cols * CELL + 8, rows * CELL + 8], 0.52,
      spaces.map(({ x, y, kind }) => rect(x * CELL + 1, y * CELL + 1, CELL - 2, CELL - 2, `tint-${kinds.indexOf(kind) % TINTS}`, 4)),
      sites(spaces).map((cells) => sign(cells, cells.flatMap(({ id }) => standing.get(id) ?? []), kinds[0])),
      pairs.map(([a, b]) => isParted(a, b) && wall(a, b, CELL)),
      pairs.map(([a, b]) => a.next?.includes(b.id) && !b.next?.includes(a.id) && arrow(centre(a), centre(b))),
      spaces.map(({ id, name: title, x, y }) => spot(id, title ? `${words(title)} (${id})` : id, [x * CELL, y * CELL, CELL, CELL])),
      spaces.map((space) => things(space, standing.get(space.id) ?? []))));
  }));
}

/** @type {(space: Space) => Point} */
const centre = ({ x, y }) => [(x + 0.5) * CELL, (y + 0.5) * CELL];

/** @type {(cells: Space[], here: Item[], usualKind: string) => Child} */
function sign(cells, here, usualKind) {
  const [{ id, name, kind }] = cells;
  const [x, y, cols, rows] = block(cells);
  const text = here.find((item) => item.kind === 'tile')?.name ?? name ?? (kind === usualKind ? id : `${id} ${kind}`);
  return label((x + cols / 2) * CELL, (y + rows / 2) * CELL + (here.length ? 18 : 0), 14, text, 'ink', cols * CELL - 8, 2);
}

/** @type {(space: Space, here: Item[]) => Child} Each bears its initial, and a tap names it. */
function things(space, here) {
  const [x, y] = centre(space);
  return here.filter(({ kind }) => kind !== 'tile').map((item, i, row) => {
    const mark = item.count > 1 ? item.count : [...item.name][0] ?? '';
    const shape = item.seat >= 0 ? token(item.seat, 15, mark) : [disc(0, 0, 14, item.kind === 'piece' ? 'white rim' : 'amber rim'), label(0, 0, 17, mark, 'ink bold')];
    return piece(item.id, x + inRow(i, row.length, 32, CELL), y - 20, shape);
  });
}

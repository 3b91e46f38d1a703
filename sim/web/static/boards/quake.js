// Run for Your Life!: the district from above, with the Inn and the dungeon beside it.
import { cellName, die, disc, drawing, extent, huddle, label, line, piece, rect, rulers, spot, token, wall } from '../art.js';
import { capital, count, h, s, words } from '../dom.js';
import { glyph, icon } from '../icons.js';
import { card, chip, itemOf, legend, shelf, stat, stats, titleOf } from '../parts.js';

/** @typedef {Scene<Quake.View>} District */
/** @typedef {{id: string, at?: string, seat?: number, stunned?: boolean, carries?: string[]}} Figure */

const CELL = 60;
const PLACE = { width: 104, height: 100 };

/** @type {Record<string, string>} */
const treasures = { purse: 'bag', scroll: 'scroll', bracelet: 'bracelet', gem: 'gem', casket: 'casket' };
/** @type {Record<string, string>} */
const places = { inn: 'inn', den: 'casino', scriptorium: 'scroll', ritual: 'pentacle', secret: 'skull' };

/** @param {string} treasure */
const pictureOf = (treasure) => treasures[treasure] ?? 'chest';
/** @type {(view: Quake.View, name: string) => number | undefined} */
const worth = (view, name) => view.treasures.find((treasure) => treasure.name === name)?.value;
/** @type {(seat: number, i: number) => string} */
const thiefID = (seat, i) => `P${seat + 1}${'abcd'[i]}`;
/** @type {(scene: District, start: string) => Item[]} */
const itemsIn = ({ items }, start) => items.filter(({ id }) => id.startsWith(`${start}-`));
/** @param {Item} item */
const copies = ({ count: n }) => (n > 1 ? ` ×${n}` : '');

/** @param {District} scene */
export function draw(scene) {
  const { view, about, names } = scene;
  const [district, outside] = [0, 1].map((layer) => about.board?.spaces.filter((space) => space.layer === layer) ?? []);
  const [cols, rows] = extent(district);
  const figures = Map.groupBy(figuresOf(view), (figure) => figure.at);
  const [offer, hand] = [itemsIn(scene, 'offer'), itemsIn(scene, 'hand')];
  const { fight } = view;
  return [
    scale(scene),
    offer.length > 0 && shelf('Equipment on offer', offer.map((item) => card(item.name, capital(item.note ?? ''), { item, tone: 'wide' }))),
    h('div', { class: 'beside' },
      h('div', {},
        drawing('The district', [-22, -22, cols * CELL + 28, rows * CELL + 28], 0.68,
          rulers(cols, rows, CELL, 13, 13),
          district.map((space) => ground(space, view, outside)),
          district.map(({ id, kind, x, y }) => spot(id, `${words(kind)} ${id}`, [x * CELL, y * CELL, CELL, CELL], { rx: 6, entry: kind === 'exit' ? 'portcullis' : undefined })),
          district.map(walls(district)),
          district.map(({ id, x, y }) => crowd(figures.get(id) ?? [], (x + 0.5) * CELL, (y + 0.5) * CELL, view)),
          s('g', { class: 'overlay' }, district.map((space) => price(space, view)))),
        legend(['gem', 'treasure and its worth'], view.open ? ['exit', 'open exit'] : ['deadbolt', 'exit, not open yet'], ['gate', 'portcullis'], ['pentacle', 'pentacle'],
          ['inn', 'door of the Inn'], ['rubble', 'rubble'], ['fire', 'fire'], ['guard', 'militia'], ['star', 'stunned'])),
      h('div', { class: 'shelves' },
        stats(
          stat('Action points', view.points, { entry: 'points' }),
          stat('Exits', view.open ? 'open' : 'not open yet', { entry: 'portcullis' }),
          view.die > 0 && stat('Roll', die(view.die)),
          view.pot > 0 && stat('Pot', view.pot, { picture: 'coin', entry: 'den' }),
          fight && stat('Fight', h('small', {}, names.show(`${fight.attacker} against ${fight.defender}`), fight.card && `, with ${fight.card}`), { entry: 'fight-dice' })),
        shelf('Missions', itemsIn(scene, 'mission').map((item) => {
          const name = item.name.replace('Mission: ', '');
          return chip(words(name) + copies(item), { picture: pictureOf(name), item, tone: 'prize' });
        })),
        view.seat >= 0 && shelf('Your Arcana', hand.map((item) => card(titleOf(item), capital(item.note ?? ''), { item, tone: 'strip' })),
          hand.length === 0 && h('small', {}, 'No cards')),
        outside.length > 0 && shelf(about.board?.layers[1], sideBoard(outside, figures, view)))),
  ];
}

/** @param {District} scene The whole seismic scale, with each level on it. */
function scale({ view, guide }) {
  const levels = guide.entries.filter(({ kind }) => kind === 'seismic level').map(({ id }) => ({ id, at: Number(/\d+/.exec(id)) }));
  return h('section', { class: 'seismic' },
    h('p', {}, h('b', {}, `Seismic scale: ${view.scale}`), view.next_level > 0 && h('small', {}, ` At ${view.next_level}, ${view.next_event}.`)),
    h('ol', {}, levels.map(({ id, at }, i) => {
      const from = levels[i - 1]?.at ?? 0;
      return h('li', { class: view.scale >= at && 'reached', 'data-entry': id },
        h('progress', { max: at - from, value: Math.max(view.scale - from, 0), 'aria-hidden': 'true' }),
        h('span', {}, icon(levelPictures[i] ?? 'warning'), at));
    })));
}

const levelPictures = ['rubble', 'fire', 'fire', 'exit', 'down', 'smoke', 'skull'];

/** @type {(space: Space, view: Quake.View, outside: Space[]) => Child} */
function ground({ id, kind, x, y, next = [] }, view, outside) {
  const [cx, cy] = [(x + 0.5) * CELL, (y + 0.5) * CELL];
  const chest = view.chests.find(({ at }) => at === id);
  const [burning, barred] = [view.fire.includes(id), view.portcullises.includes(id)];
  const door = outside.find((place) => next.includes(place.id));
  const [exitTone, exitPicture, exitInk] = barred ? ['barred', 'gate', 'white'] : view.open ? ['usable', 'exit', 'green'] : ['waiting', 'deadbolt', 'dim'];
  return [
    rect(x * CELL, y * CELL, CELL, CELL, ['ground', kind, kind === 'exit' && exitTone, burning && 'burning']),
    kind === 'exit' && glyph(exitPicture, cx, cy, barred ? 38 : 26, exitInk),
    door && glyph(kind === 'pentacle' ? 'pentacle' : places[door.id], cx, cy, 34, 'violet'),
    chest && glyph(pictureOf(chest.treasure), cx - 4, cy + 4, 28, 'ink'),
    burning && glyph('fire', cx - 17, cy - 16, 21, 'flame'),
    view.rubble.includes(id) && glyph('rubble', cx, cy + 2, 42, 'stone'),
  ];
}

/** @type {(space: Space, view: Quake.View) => Child} A chest's worth lies over any figure. */
function price({ id, x, y }, view) {
  const chest = view.chests.find(({ at }) => at === id);
  const [cx, cy] = [(x + 1) * CELL - 14, y * CELL + 13];
  return chest && [rect(cx - 12, cy - 10, 24, 20, 'ink', 8), label(cx, cy, 14, worth(view, chest.treasure) ?? '', 'amber bold worth', 22)];
}

/** @param {Space[]} district A wall stands wherever a step does not lead. An exit's outer sides are left open. */
function walls(district) {
  const ids = new Set(district.map(({ id }) => id));
  return (/** @type {Space} */ { x, y, kind, next = [] }) => [[0, -1], [1, 0], [0, 1], [-1, 0]].map(([dx, dy]) => {
    const other = cellName(x + dx, y + dy);
    return !next.includes(other) && (kind !== 'exit' || ids.has(other)) && wall({ x, y }, { x: x + dx, y: y + dy }, CELL);
  });
}

/** @type {(outside: Space[], figures: Map<string | undefined, Figure[]>, view: Quake.View) => Child} */
function sideBoard(outside, figures, view) {
  const [cols, rows] = extent(outside);
  const top = Math.min(...outside.map(({ y }) => y));
  /** @type {(place: Space) => Point} */
  const centre = ({ x, y }) => [(x + 0.5) * PLACE.width, (y - top + 0.5) * PLACE.height];
  return drawing('Places outside the district', [0, 0, cols * PLACE.width, (rows - top) * PLACE.height], 0.7,
    outside.map((from) => outside.filter((to) => from.next?.includes(to.id)).map((to) => line(...centre(from), ...centre(to), 'passage'))),
    outside.map((place) => {
      const [x, y] = centre(place);
      return [
        rect(x - 48, y - 46, 96, 92, 'vault', 10),
        glyph(places[place.id], x, y - 20, 30, 'paper'),
        label(x, y + 27, 15, place.name ?? place.id, 'paper', 90, 2),
        spot(place.id, place.name ?? place.id, [x - 50, y - 48, 100, 96]),
      ];
    }),
    outside.map((place) => crowd(figures.get(place.id) ?? [], centre(place)[0], centre(place)[1] - 22, view, 1.7)));
}

/** @type {(view: Quake.View) => Figure[]} */
const figuresOf = (view) => [
  ...view.gangs.flatMap((gang, seat) => gang.thieves.map((thief, i) => ({ ...thief, seat, id: thiefID(seat, i) }))),
  ...view.militia.map((at, i) => ({ at, id: `M${i + 1}` })),
];

/** @type {(here: Figure[], x: number, y: number, view: Quake.View, spread?: number) => Child} */
function crowd(here, x, y, view, spread = 1) {
  return here.map(({ id, seat, stunned, carries = [] }, i) => {
    const { dx, dy, scale: size } = huddle(i, here.length, 15);
    const r = 17 * size;
    return piece(id, x + dx * spread - 3, y + dy + 4,
      [view.active.thief, view.patrol].includes(id) && disc(0, 0, r + 7, 'active'),
      seat === undefined
        ? [s('path', { class: 'shield', d: 'M0-20l17 5v13C17 9 9 16 0 21-9 16-17 9-17-2v-13z', transform: `scale(${size})` }), label(0, 0, r * 0.9, id, 'white bold')]
        : token(seat, r, id.slice(1)),
      stunned && [disc(-r, -r * 0.9, 8, 'red halo'), glyph('star', -r, -r * 0.9, 11, 'white')],
      carries.map((_, n) => disc((n - (carries.length - 1) / 2) * 10, r + 2, 4.5, 'amber rim')));
  });
}

/**
 * The rules give only the ends of a walk, so a figure is shown taking a shortest way between them.
 * @type {(scene: District, path: string[]) => string[]}
 */
export function walk({ about, view }, path) {
  const ways = new Map([[path[0], [path[0]]]]);
  for (const [at, way] of ways) {
    if (at === path.at(-1)) return way;
    for (const to of about.board?.spaces.find(({ id }) => id === at)?.next ?? []) {
      if (!ways.has(to) && (to === path.at(-1) || !view.rubble.includes(to))) ways.set(to, [...way, to]);
    }
  }
  return path;
}

/** @type {(scene: District, seat: number) => Child} */
const purse = ({ view }, seat) => [
  chip(count(view.gangs[seat].ducats, 'ducat'), { picture: 'coin', tone: 'prize' }),
  chip(`${view.standings[seat].cards} Arcana`, { picture: 'card' }),
  view.standings[seat].debt > 0 && chip(`owes ${view.standings[seat].debt}`, { tone: 'warn' }),
];

/** @type {(scene: District, seat: number) => Child} */
export const player = (scene, seat) => [
  purse(scene, seat),
  scene.view.gangs[seat].thieves.map((thief, i) => {
    const id = thiefID(seat, i);
    const { skill, combat, move, mind } = scene.view.standings[seat].thieves[i];
    const state = thief.stunned ? 'stunned' : !['inside', 'waiting'].includes(thief.fate) && thief.fate;
    return h('div', { class: 'thief' },
      chip([h('b', {}, id.slice(1)), ` ${skill}`, state && `, ${state}`, h('small', {}, `Combat ${combat}, Move ${move}, Mind ${mind}`)],
        { item: itemOf(scene, id), tone: thief.fate === 'dead' && 'warn' }),
      itemsIn(scene, id).map((item) => (item.entry?.startsWith('treasure')
        ? chip(`${worth(scene.view, item.name)}${copies(item)}`, { item, picture: pictureOf(item.name), tone: 'prize' })
        : chip(item.name, { item, tone: item.note?.endsWith('broken') && 'broken' }))));
  }),
];

/** @param {District} scene */
export function resources(scene) {
  const { view } = scene;
  return [
    view.turn === view.seat && chip(count(view.points, 'point'), { picture: 'clock', tone: 'prize' }),
    chip(`Scale ${view.scale}`, { picture: 'rubble' }),
    view.seat >= 0 && [purse(scene, view.seat), itemsIn(scene, 'hand').map((item) => chip(titleOf(item)))],
  ];
}

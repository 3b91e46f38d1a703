// Burgle Bros: a plan of each floor, with the guards' routes and the forecast.
import { cellAt, die, disc, drawing, inRow, label, line, piece, rect, rulers, spot, token } from '../art.js';
import { count, h, percent, s, words } from '../dom.js';
import { glyph } from '../icons.js';
import { chip, legend, shelf, stat, stats } from '../parts.js';

/** @typedef {Scene<BurgleBros.View>} Heist */

export const insights = ['forecast', 'odds'];

const CELL = 100;
/** A smaller chance that the guard enters a room is not drawn. */
const LEAST_CHANCE = 0.05;

/** @type {Record<string, [picture: string, tone: string]>} */
const looks = {
  atrium: ['atrium', 'open'], foyer: ['foyer', 'open'], lavatory: ['lavatory', 'open'], laboratory: ['acid', 'open'],
  camera: ['camera', 'trap'], detector: ['detector', 'trap'], fingerprint: ['fingerprint', 'trap'], laser: ['laser', 'trap'],
  motion: ['motion', 'trap'], thermo: ['thermo', 'trap'], deadbolt: ['deadbolt', 'door'], keypad: ['keypad', 'door'],
  'secret-door': ['secret', 'way'], 'service-duct': ['vent', 'way'], stairs: ['stairs', 'way'], walkway: ['walkway', 'way'],
  'fingerprint-computer': ['computer', 'desk'], 'laser-computer': ['computer', 'desk'], 'motion-computer': ['computer', 'desk'],
  safe: ['safe', 'prize'],
};

/** @type {Record<string, string>} */
const cardPictures = { loot: 'gem', tool: 'wrench', event: 'card' };

/** @type {(scene: Heist, id: string, item?: Item, after?: string) => Child} */
function cardChip({ guide }, id, item, after = '') {
  const { name = words(id), kind = 'event' } = guide.entries.find((entry) => entry.id === id) ?? {};
  return chip(name + after, { item, entry: id, picture: cardPictures[kind], tone: [kind === 'loot' && 'prize', kind === 'event' && 'warn'] });
}

const inside = (room = '') => /^\d/.test(room);
/** @param {string} room */
const floorOf = (room) => Number(room[0]) - 1;
/** @type {(room: string) => Point} */
const corner = (room) => [cellAt(room.slice(1)).x * CELL, cellAt(room.slice(1)).y * CELL];

/** @param {Heist} scene */
export function draw(scene) {
  const { view, names, items, status } = scene;
  const { turn, question } = view;
  /** @type {(title: string, test: RegExp) => Child} */
  const cards = (title, test) => {
    const found = items.filter(({ id }) => test.test(id));
    return found.length > 0 && shelf(title, found.map((item) => cardChip(scene, item.entry ?? '', item, item.space && ` in ${item.space}`)));
  };
  return [
    stats(
      stat('Turn', names.who(turn.seat)),
      stat('Actions left', turn.actions, { entry: 'action' }),
      stat('Safes to open', view.safes_left, { picture: 'safe', entry: 'safe' }),
      stat('Roof', view.can_escape ? 'the way is clear' : 'not yet', { picture: 'helicopter' }),
      turn.event && stat('Event', cardChip(scene, turn.event)),
      view.effects.length > 0 && stat('In force', view.effects.map((card) => cardChip(scene, card))),
      question.roll && stat('Roll', question.roll.map((face) => die(face)))),
    h('div', { class: 'floors' }, view.floors.map((_, floor) => plan(floor, view))),
    legend(['guard', 'guard'], ['flag', 'his destination'], [marker('route', '›'), 'his route'], [marker('step', '1'), 'his next steps'],
      [marker('chance', '%'), 'chance that he enters'], ['alarm', 'alarm'], ['check', 'digit cracked'], ['key', 'opened']),
    h('div', { class: 'shelves' },
      cards('Just drawn', /^drawn-/), cards('Next events', /^next-event-/), cards('Lying loose', /-loose-/),
      status.due.length > 0 && shelf('Guard forecast, if the turn ends now', h('div', { class: 'chips', 'data-slot': 'forecast' })),
      view.rooms.some(({ tile: kind, open }) => kind === 'safe' && !open) && shelf('Safes', h('div', { class: 'chips', 'data-slot': 'odds' }))),
  ];
}

/** @type {(tone: string, text: string) => HTMLElement} */
const marker = (tone, text) => h('span', { class: ['marker', tone] }, text);

/** @type {(floor: number, view: BurgleBros.View) => Child} */
function plan(floor, view) {
  const { guard, lost, destination, die: face, route = [], patrol_left: patrols = 0, donuts, next_patrol: next } = view.floors[floor];
  const rooms = view.rooms.filter(({ at }) => floorOf(at) === floor);
  const size = view.side * CELL;
  const crowds = Map.groupBy([...view.burglars.map(({ at }, seat) => ({ at, seat })), { at: guard, seat: -1 }], ({ at }) => at);
  const state = inside(guard) ? count(patrols, 'patrol card') : `guard ${lost ? 'lost from sight' : 'asleep'}`;
  return h('section', { class: 'floor' },
    h('header', { 'data-entry': 'guard' },
      h('h2', {}, `Floor ${floor + 1}`), die(face, `Guard die ${face}`),
      h('small', {}, [state, next && `next ${next}`, donuts && 'eating donuts'].filter(Boolean).join(' · '))),
    drawing(`Floor ${floor + 1}`, [-20, -22, size + 26, size + 28], 0.76,
      rect(-2, -2, size + 4, size + 4, 'shell', 6),
      rulers(view.side, view.side, CELL, 13, 13),
      rooms.map((room) => tile(room, crowds.has(room.at))),
      rooms.map(walls),
      inside(destination) && flag(...corner(destination)),
      route.map((room, i) => crossing(route[i - 1] ?? guard, room, s('path', { class: 'route', d: 'M-5-9l10 9-10 9' }), true)),
      rooms.map(({ at, gap, tile: kind }) => !gap && spot(at, `${at}: ${kind === 'hidden' ? 'face down' : words(kind)}`, [...corner(at), CELL, CELL])),
      rooms.map((room) => figures(room, crowds.get(room.at)?.map(({ seat }) => seat) ?? [], view)),
      s('g', { class: 'overlay' }, rooms.map((room) => tokens(room, view))),
      s('g', { 'data-slot': `floor-${floor}`, class: 'overlay' })));
}

/** @type {(room: BurgleBros.Room, occupied: boolean) => Child} */
function tile({ at, tile: kind, digit, marked, alarm, gap }, occupied) {
  const [x, y] = corner(at);
  if (gap) return rect(x, y, CELL, CELL, 'gap');
  const [picture, tone] = looks[kind] ?? [];
  return [
    rect(x + 4, y + 4, CELL - 8, CELL - 8, ['tile', tone ?? 'face-down', alarm && 'ringing'], 7),
    tone && !occupied && glyph(picture, x + 50, y + 44, 32, 'ink'),
    tone ? label(x + 50, y + 78, 13, words(kind), 'ink bold', 84, 2) : label(x + 50, y + (occupied ? 78 : 50), 17, at, 'faint'),
    digit !== undefined && (marked
      ? [rect(x + 7, y + 7, 32, 19, 'green', 10), label(x + 16, y + 17, 15, digit, 'white bold'), glyph('check', x + 30, y + 17, 12, 'white')]
      : label(x + 17, y + 18, 19, digit, 'ink bold')),
  ];
}

/**
 * The small tokens in a room: each one's picture, and its count if it has one.
 * @type {(room: BurgleBros.Room, view: BurgleBros.View) => [picture: string, count: number][]}
 */
function tokensOn({ at, dice = 0, hacks = 0, stealth = 0, open, disabled, hole, alarm }, view) {
  const counted = { casino: open ? 0 : dice, computer: hacks, mask: stealth };
  const single = {
    alarm, key: open, cross: disabled, up: hole, crow: view.crow === at, gem: view.loose?.some((card) => card.at === at),
    exit: view.entrance === at && view.burglars.some((one) => one.at === 'none'),
  };
  return [
    ...Object.entries(counted).filter(([, n]) => n > 0),
    ...Object.entries(single).filter(([, there]) => there).map(([picture]) => /** @type {[string, number]} */ ([picture, 0])),
  ];
}

/** @type {(room: BurgleBros.Room, view: BurgleBros.View) => Child} */
function tokens(room, view) {
  const [x, y] = corner(room.at);
  return tokensOn(room, view).map(([picture, amount], i, column) => {
    const top = y + 45 + inRow(i, column.length, 19, 48);
    return [
      rect(x + (amount ? 68 : 78), top - 9, amount ? 30 : 18, 18, [picture === 'alarm' ? 'red' : 'ink', 'halo thin'], 9),
      glyph(picture, x + (amount ? 77 : 87), top, 13, 'white'), amount > 0 && label(x + 90, top, 13, amount, 'white bold'),
    ];
  });
}

/** @param {BurgleBros.Room} room */
function walls({ at, wall_east: east, wall_south: south }) {
  const [x, y] = corner(at);
  return [east && line(x + CELL, y + 2, x + CELL, y + CELL - 2, 'wall'), south && line(x + 2, y + CELL, x + CELL - 2, y + CELL, 'wall')];
}

/** @type {(...at: Point) => Child} */
const flag = (x, y) => [rect(x + 6, y + 6, CELL - 12, CELL - 12, 'destination', 5), disc(x + 46, y + 15, 9, 'red halo thin'), glyph('flag', x + 47, y + 15, 12, 'white')];

/**
 * A mark on the edge between two rooms, kept to the right so that a way back does not hide it.
 * @type {(from: string, to: string, mark: Child, turned?: boolean) => Child}
 */
function crossing(from, to, mark, turned) {
  if (!inside(from)) return null;
  const [[x, y], [toX, toY]] = [from, to].map(corner);
  const [dx, dy] = [Math.sign(toX - x), Math.sign(toY - y)];
  const place = `translate(${(x + toX + CELL) / 2 - (dy ? 14 + dy * 10 : 0)} ${(y + toY + CELL) / 2 + (dx ? dx * 10 - 5 : 0)})`;
  return s('g', { transform: turned ? `${place} rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})` : place }, mark);
}

/**
 * The figures stand in a row, between the room's digit and its name. The guard's seat is -1.
 * @type {(room: BurgleBros.Room, seats: number[], view: BurgleBros.View) => Child}
 */
function figures(room, seats, view) {
  const [left, top] = corner(room.at);
  const width = seats.length > 1 && tokensOn(room, view).length ? 68 : 96;
  const r = seats.length > 2 ? 11 : 14;
  return seats.map((seat, i) => {
    const [x, y] = [left + 2 + width / 2 + inRow(i, seats.length, 2.4 * r, width), top + 44];
    return seat < 0
      ? piece(`guard-${floorOf(room.at) + 1}`, x, y, disc(0, 0, r + 2, 'red halo'), glyph('guard', 0, 0, r * 1.6, 'white'))
      : piece(`burglar-P${seat + 1}`, x, y, view.turn.seat === seat && disc(0, 0, r + 4, 'white rim'), token(seat, r));
  });
}

/** @type {(scene: Heist, insights: {forecast: BurgleBros.Forecast, odds: BurgleBros.Odds[] | null}) => Record<string, Child>} */
export function annotate(scene, { forecast, odds }) {
  const steps = forecast.path ?? [];
  return {
    ...Object.fromEntries(scene.view.floors.map(({ guard }, floor) => [`floor-${floor}`, overlay(floor, guard, forecast)])),
    forecast: [
      dangers(scene, forecast),
      steps.length > 0 && chip(`Walks ${steps.join(' › ')}`, { picture: 'guard' }),
      forecast.event && chip(forecast.exact ? 'An event comes first' : 'An event comes first, and is not counted', { picture: 'card' }),
      forecast.choices && chip('Choices on the way count as random'),
    ],
    odds: (odds ?? []).map(({ at, dice, digits, hidden, within }) => chip([
      `${at} needs ${digits?.length ? digits.join(', ') : 'no known digit'}`,
      hidden && `${count(hidden, 'tile')} face down`,
      dice > 0 && digits?.length && `${percent(within[2])} in 3 rolls of ${count(dice, 'die', 'dice')}`,
    ].filter(Boolean).join('; '), { picture: 'safe' })),
  };
}

/** @type {(scene: Heist, forecast: BurgleBros.Forecast) => Child} Green only if nobody can be seen. */
function dangers({ names }, { seen, seen_by_seat: bySeat, caught, exact }) {
  if (seen === 0 && caught === 0) return chip('Nobody is seen', { picture: 'eye', tone: exact && 'good' });
  return [
    caught > 0 && chip(`The team loses: ${percent(caught)}`, { picture: 'skull', tone: 'warn' }),
    bySeat?.map((chance, seat) => chance > 0 && chip([names.who(seat), ` is seen: ${percent(chance)}`], { picture: 'eye', tone: 'warn' })),
  ];
}

/** @type {(floor: number, guard: string, forecast: BurgleBros.Forecast) => Child} */
function overlay(floor, guard, { path, rooms }) {
  const steps = (path ?? []).filter((room) => floorOf(room) === floor);
  return [
    rooms?.filter(({ at, chance }) => floorOf(at) === floor && chance >= LEAST_CHANCE).map(({ at, chance }) => {
      const [x, y] = corner(at);
      return [rect(x + 56, y + 6, 39, 18, chance >= 0.5 ? 'likely' : 'unlikely', 8), label(x + 75.5, y + 15, 13, percent(chance), 'white bold', 35)];
    }),
    steps.map((room, i) => crossing(steps[i - 1] ?? guard, room, [disc(0, 0, 10, 'red halo'), label(0, 0, 14, i + 1, 'white bold')])),
  ];
}

/** @type {(scene: Heist, seat: number) => Child} */
export function player(scene, seat) {
  const { at, stealth, token: held, character } = scene.view.burglars[seat];
  return [
    chip(`${stealth} stealth`, { picture: 'mask', tone: stealth === 0 && 'warn', entry: 'stealth' }),
    chip({ none: 'outside', roof: 'on the roof' }[at] ?? at, { picture: 'pin', tone: at === 'roof' && 'good' }),
    held && chip('a token', { picture: 'star', entry: character }),
    scene.items.filter((item) => item.kind === 'card' && item.id.startsWith(`P${seat + 1}-`)).map((item) => cardChip(scene, item.entry ?? '', item)),
  ];
}

/** @param {Heist} scene */
export function resources(scene) {
  const { view: { turn }, about: { seat } } = scene;
  return [
    turn.seat === seat && chip(count(turn.actions, 'action'), { picture: 'clock', tone: 'prize' }),
    seat >= 0 && player(scene, seat),
  ];
}

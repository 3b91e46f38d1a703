// Burgle Bros: a plan of each floor, with the guards' routes and the forecast.
import { caption, cellAt, chip, die, disc, drawing, huddle, label, legend, line, piece, rect, rulers, shelf, spot, stat, stats, token } from '../art.js';
import { count, h, percent, range, s, words } from '../dom.js';
import { glyph } from '../icons.js';

export const insights = ['forecast', 'odds'];

const CELL = 100;

// Each tile's picture and colour.
const looks = {
  atrium: ['atrium', 'open'], foyer: ['foyer', 'open'], lavatory: ['lavatory', 'open'], laboratory: ['acid', 'open'],
  camera: ['camera', 'trap'], detector: ['detector', 'trap'], fingerprint: ['fingerprint', 'trap'], laser: ['laser', 'trap'],
  motion: ['motion', 'trap'], thermo: ['thermo', 'trap'], deadbolt: ['deadbolt', 'door'], keypad: ['keypad', 'door'],
  'secret-door': ['secret', 'way'], 'service-duct': ['vent', 'way'], stairs: ['stairs', 'way'], walkway: ['walkway', 'way'],
  'fingerprint-computer': ['computer', 'desk'], 'laser-computer': ['computer', 'desk'], 'motion-computer': ['computer', 'desk'],
  safe: ['safe', 'prize'],
};
const loot = ['bust', 'chihuahua', 'cursed-goblet', 'gemstone', 'gold-bar', 'isotope', 'keycard', 'mirror', 'painting', 'persian-kitty', 'stamp', 'tiara'];

const nameOf = (card) => (card === 'emp' ? 'E.M.P.' : words(card));
const cardChip = (card, id, where = '') =>
  chip(nameOf(card) + where, { id, picture: loot.includes(card) ? 'gem' : 'wrench', tone: loot.includes(card) && 'prize' });

const inside = (room) => /^\d/.test(room ?? '');
const floorOf = (room) => room[0] - 1;
const corner = (room) => Object.values(cellAt(room.slice(1))).map((n) => n * CELL);
const centre = (room) => corner(room).map((n) => n + CELL / 2);

export function path({ kind, at: room, card, from }) {
  const ability = { climb: 'Climb', scout: 'Peek for free', alarm: 'Set off an alarm', crow: 'Put the crow down' }[kind];
  if (ability) return [ability, room];
  if (kind === 'use' && from) return [`Turn a ${from} with the Stethoscope`];
  if (kind === 'use') return [`Use the ${nameOf(card)}`, room].filter(Boolean);
  if (kind === 'give' || kind === 'take') return ['Trade a card'];
  if (kind === 'pick-up') return [`loose:${card}`];
  return room && kind !== 'add-die' && kind !== 'crack' ? [room] : [];
}

export function draw({ view, describe }) {
  const { turn, question } = view;
  return [
    stats(
      stat('Turn', describe(`P${turn.seat + 1}`)),
      stat('Actions left', turn.actions),
      stat('Safes to open', view.safes_left, 'safe'),
      stat('Roof', chip(view.can_escape ? 'the way is clear' : 'not yet', { id: 'roof', picture: 'helicopter', tone: view.can_escape && 'good' })),
      turn.event && stat('Event', nameOf(turn.event)),
      view.effects.length > 0 && stat('In force', view.effects.map((card) => chip(nameOf(card), { tone: 'warn' }))),
      view.next_events && stat('Next events', view.next_events.map((card) => chip(nameOf(card)))),
      question.roll && stat('Roll', question.roll.map((face) => die(face))),
      view.prompt && view.phase !== 'actions' && stat('Choice', h('small', {}, describe(view.prompt)))),
    h('div', { class: 'floors' }, view.floors.map((_, floor) => plan(floor, view))),
    legend(['guard', 'guard'], ['flag', 'his destination'], [marker('route', '›'), 'his route'], [marker('step', '1'), 'his next steps'],
      [marker('chance', '%'), 'chance that he enters'], ['alarm', 'alarm'], ['check', 'digit cracked'], ['key', 'opened']),
    h('div', { class: 'shelves' },
      view.status.due.length > 0 && shelf('Guard forecast, if the turn ends now', h('div', { class: 'chips', 'data-slot': 'forecast' })),
      view.rooms.some(({ tile, open }) => tile === 'safe' && !open) && shelf('Safes', h('div', { class: 'chips', 'data-slot': 'odds' })),
      view.loose && shelf('Lying loose', view.loose.map(({ card, at: room }) => cardChip(card, `loose:${card}`, ` in ${room}`)))),
  ];
}

const marker = (tone, text) => h('span', { class: ['marker', tone] }, text);

function plan(floor, view) {
  const { guard, destination, die: face, route = [], patrol_left: patrols = 0, donuts, next_patrol: next } = view.floors[floor];
  const rooms = view.rooms.filter(({ at: room }) => floorOf(room) === floor);
  const size = view.side * CELL;
  const here = [
    ...view.burglars.map(({ at }, seat) => ({ at, seat })), { at: guard },
  ].filter(({ at: room }) => inside(room) && floorOf(room) === floor);
  return h('section', { class: 'floor' },
    h('header', {},
      h('h2', {}, `Floor ${floor + 1}`), die(face, `Guard die ${face}`),
      h('small', {}, [inside(guard) ? count(patrols, 'patrol card') : 'guard asleep', next && `next ${next}`, donuts && 'eating donuts'].filter(Boolean).join(' · '))),
    drawing(`Floor ${floor + 1}`, [-24, -24, size + 30, size + 30],
      rect(-2, -2, size + 4, size + 4, 'shell', 6),
      rulers(view.side, view.side, CELL, 13, 15),
      rooms.map((room) => tile(room, here.some((one) => one.at === room.at))),
      rooms.map(walls),
      inside(destination) && flag(...corner(destination)),
      route.map((room, i) => crossing(route[i - 1] ?? guard, room, s('path', { class: 'route', d: 'M-5-9l10 9-10 9' }), true)),
      rooms.map((room) => !room.gap && spot(room.at, describeRoom(room, view), ...corner(room.at).map((n) => n + 6), CELL - 12, CELL - 12)),
      [...Map.groupBy(here, ({ at: room }) => room)].map(([room, crowd]) => crowd.map(({ seat }, i) => figure(seat, room, huddle(i, crowd.length, 17), view))),
      s('g', { class: 'overlay' }, rooms.map((room) => tokens(room, view))),
      s('g', { 'data-slot': `floor-${floor}`, class: 'overlay' })));
}

function describeRoom(state, view) {
  const { at: room, tile: kind, digit, marked, alarm } = state;
  const facts = [digit && `digit ${digit}`, marked && 'cracked', alarm && 'alarm', ...tokensOn(state, view).map(([, text]) => text)];
  return [`${room}: ${kind === 'hidden' ? 'face down' : words(kind)}`, ...facts].filter(Boolean).join(', ');
}

function tile({ at: room, tile: kind, digit, marked, alarm, gap }, occupied) {
  const [x, y] = corner(room);
  if (gap) return rect(x, y, CELL, CELL, 'gap');
  const [picture, tone] = looks[kind] ?? [];
  return [
    rect(x + 4, y + 4, CELL - 8, CELL - 8, ['tile', tone ?? 'face-down', alarm && 'ringing'], 7),
    !occupied && (tone ? glyph(picture, x + 50, y + 42, 36, 'ink') : label(x + 50, y + 50, 17, room, 'faint')),
    tone && caption(x + 50, y + 77, 13, words(kind), 'ink bold', 84),
    digit && (marked
      ? [rect(x + 7, y + 7, 34, 20, 'green', 10), label(x + 17, y + 17, 15, digit, 'white bold'), glyph('check', x + 31, y + 17, 12, 'white')]
      : label(x + 17, y + 19, 19, digit, 'ink bold')),
    alarm && [disc(x + 18, y + 46, 11, 'red halo thin'), glyph('alarm', x + 18, y + 46, 16, 'white')],
  ];
}

/** The small tokens in a room: each one's picture, its words, and its count if it has one. */
const tokensOn = ({ at: room, dice, hacks, stealth, open, disabled, hole }, view) => [
  dice && !open && ['casino', count(dice, 'die', 'dice'), dice],
  hacks && ['computer', count(hacks, 'hack token'), hacks],
  stealth && ['mask', `${stealth} stealth`, stealth],
  open && ['key', 'opened'],
  disabled && ['cross', 'disabled'],
  hole && ['up', 'a hole leads up'],
  view.crow === room && ['crow', 'the crow'],
  view.entrance === room && view.burglars.some((one) => one.at === 'none') && ['exit', 'the entrance'],
  view.loose?.some((card) => card.at === room) && ['gem', 'a loose card'],
].filter(Boolean);

function tokens(state, view) {
  const [x, y] = corner(state.at);
  return tokensOn(state, view).map(([picture, , amount], i, all) => {
    const top = y + 54 + (i - (all.length - 1) / 2) * 19;
    return [
      rect(x + (amount ? 68 : 78), top - 9, amount ? 28 : 18, 18, 'ink halo thin', 9),
      glyph(picture, x + (amount ? 77 : 87), top, 13, 'white'), amount && label(x + 89, top, 12, amount, 'white bold'),
    ];
  });
}

function walls({ at: room, wall_east: east, wall_south: south }) {
  const [x, y] = corner(room);
  return [east && line(x + CELL, y + 2, x + CELL, y + CELL - 2, 'wall'), south && line(x + 2, y + CELL, x + CELL - 2, y + CELL, 'wall')];
}

const flag = (x, y) => [rect(x + 6, y + 6, CELL - 12, CELL - 12, 'destination', 5), disc(x + 48, y + 16, 10, 'red halo thin'), glyph('flag', x + 49, y + 16, 13, 'white')];

/** A mark on the edge between two rooms, kept to the right so that a way back does not hide it. */
function crossing(from, to, mark, turned) {
  const [[x, y], [toX, toY]] = [from, to].map(centre);
  const [dx, dy] = [Math.sign(toX - x), Math.sign(toY - y)];
  const place = `translate(${(x + toX) / 2 - dy * 12} ${(y + toY) / 2 + dx * 12})`;
  return s('g', { transform: turned ? `${place} rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})` : place }, mark);
}

function figure(seat, room, { dx, dy, scale }, view) {
  const [x, y] = centre(room);
  const r = 17 * Math.min(scale * 1.1, 1);
  return seat === undefined
    ? piece(`guard-${floorOf(room)}`, x + dx, y - 7 + dy, disc(0, 0, r + 2, 'red halo'), glyph('guard', 0, 0, r * 1.5, 'white'))
    : piece(`${floorOf(room)}-P${seat + 1}`, x + dx, y - 7 + dy, view.turn.seat === seat && disc(0, 0, r + 6, 'white rim'), token(seat, r));
}

export function annotate({ view }, { forecast, odds }) {
  const steps = forecast.path ?? [];
  const overlay = (floor) => {
    const own = steps.filter((room) => floorOf(room) === floor);
    return [
      (forecast.rooms ?? []).filter(({ at: room, chance }) => floorOf(room) === floor && chance >= 0.05).map(({ at: room, chance }) => {
        const [x, y] = corner(room);
        return [rect(x + 59, y + 7, 35, 17, chance >= 0.5 ? 'likely' : 'unlikely', 8), label(x + 76.5, y + 16, 12, percent(chance), 'white bold', 26)];
      }),
      own.map((room, i) => crossing(own[i - 1] ?? view.floors[floor].guard, room, [disc(0, 0, 11, 'red halo'), label(0, 0, 14, i + 1, 'white bold')])),
    ];
  };
  return {
    ...Object.fromEntries(range(view.floors.length).map((floor) => [`floor-${floor}`, overlay(floor)])),
    forecast: [
      steps.length > 0 && chip(`Walks ${steps.join(' › ')}`, { picture: 'guard' }),
      chip(`Chance of losing: ${percent(forecast.caught)}`, { picture: 'eye', tone: forecast.caught > 0 ? 'warn' : 'good' }),
      forecast.event && chip(forecast.exact ? 'An event comes first' : 'An event comes first, and is not counted', { picture: 'card' }),
      forecast.choices && chip('Choices on the way count as random'),
    ],
    odds: (odds ?? []).map(({ at: room, dice, digits, hidden, within }) => chip([
      `${room} needs ${digits?.length ? digits.join(', ') : 'no known digit'}`,
      hidden && `${count(hidden, 'tile')} face down`,
      dice > 0 && digits?.length && `${percent(within[2])} in 3 rolls of ${count(dice, 'die', 'dice')}`,
    ].filter(Boolean).join('; '), { picture: 'safe' })),
  };
}

export function player({ view }, seat) {
  const { at: room, stealth, cards, token: held } = view.burglars[seat];
  return [
    chip(`${stealth} stealth`, { picture: 'mask', tone: stealth === 0 && 'warn' }),
    chip({ none: 'outside', roof: 'on the roof' }[room] ?? room, { picture: 'pin', tone: room === 'roof' && 'good' }),
    held && chip('a token', { picture: 'star' }),
    cards.map((card) => cardChip(card)),
  ];
}

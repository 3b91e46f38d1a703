// Run for Your Life!: the district from above, with the Inn and the dungeon beside it.
import { caption, card, cellName, chip, die, disc, drawing, extent, huddle, label, legend, line, piece, rect, rulers, shelf, spot, stat, stats, token } from '../art.js';
import { h, s, words } from '../dom.js';
import { glyph } from '../icons.js';

const CELL = 60;
const PLACE = { width: 104, height: 92 };

const treasures = { purse: 'bag', scroll: 'scroll', bracelet: 'bracelet', gem: 'gem', casket: 'casket' };
const places = { inn: 'inn', den: 'casino', scriptorium: 'scroll', ritual: 'pentacle', secret: 'skull' };
const pictureOf = (treasure) => treasures[treasure] ?? 'chest';
const worth = (view, name) => view.treasures.find((treasure) => treasure.name === name).value;
const thiefID = (seat, i) => `P${seat + 1}${'abcd'[i]}`;

export function path({ kind, figure, item, at }, { view }) {
  const first = { equip: `offer:${item}`, play: `card:${item}`, sell: `mission:${view.treasures[item]?.name}` }[kind];
  return kind === 'activate' ? [`figure:${figure}`] : [first, at].filter(Boolean);
}

export function draw({ view, about }) {
  const [district, outside] = [0, 1].map((layer) => about.board.spaces.filter((space) => space.layer === layer));
  const [cols, rows] = extent(district);
  const figures = Map.groupBy(figuresOf(view), (figure) => figure.at);
  const { fight } = view;
  return [
    stats(
      stat('Seismic scale', [view.scale, h('meter', { max: view.next_level || view.scale, value: view.scale, 'aria-hidden': 'true' })]),
      stat('Actions', view.points),
      stat('Exits', view.open ? 'open' : 'shut'),
      view.next_level > 0 && stat(`At ${view.next_level}`, h('small', {}, words(view.next_event))),
      view.die > 0 && stat('Roll', die(view.die)),
      view.pot > 0 && stat('Pot', view.pot, 'coin'),
      fight && stat('Fight', `${fight.attacker} against ${fight.defender}${fight.card ? `, with ${fight.card}` : ''}`)),
    view.offer.length > 0 && shelf('Equipment on offer', view.offer.map(({ item, name, text, debt }) =>
      card(name, { id: `offer:${item}`, tone: 'wide', note: `${words(text)}. Debt ${debt ?? 0}.` }))),
    h('div', { class: 'beside' },
      h('div', {},
        drawing('The district', [-22, -22, cols * CELL + 28, rows * CELL + 28],
          rulers(cols, rows, CELL, 12, 13),
          district.map((space) => ground(space, view, outside, figures.has(space.id))),
          district.map(walls(district)),
          district.map((space) => spot(space.id, nameOf(space, view), space.x * CELL + 5, space.y * CELL + 5, CELL - 10, CELL - 10, 6)),
          district.map(({ id, x, y }) => crowd(figures.get(id), (x + 0.5) * CELL, (y + 0.5) * CELL, view))),
        legend(['gem', 'treasure and its worth'], ['exit', 'exit'], ['gate', 'portcullis'], ['pentacle', 'pentacle'], ['rubble', 'rubble'], ['fire', 'fire'], ['guard', 'militia'], ['star', 'stunned'], ['coin', 'ducats'], ['card', 'Arcana'])),
      h('div', { class: 'shelves' },
        shelf('Missions', view.missions.map((name) => chip(words(name), { picture: pictureOf(name), id: `mission:${name}`, tone: 'prize' }))),
        view.seat >= 0 && shelf('Your Arcana', view.hand.length ? view.hand.map(({ item, name, text }) =>
          card(name, { id: `card:${item}`, tone: 'strip', note: words(text) })) : h('small', {}, 'No cards')),
        outside.length > 0 && shelf(about.board.layers[1], sideBoard(outside, figures, view)))),
  ];
}

function nameOf({ id, kind }, view) {
  const things = [
    view.chests.find((chest) => chest.at === id)?.treasure,
    view.rubble.includes(id) && 'rubble', view.fire.includes(id) && 'fire', view.portcullises.includes(id) && 'portcullis',
  ];
  return [`${words(kind)} ${id}`, ...things].filter(Boolean).join(', ');
}

function ground({ id, kind, x, y, next = [] }, view, outside, occupied) {
  const [cx, cy] = [(x + 0.5) * CELL, (y + 0.5) * CELL];
  const chest = view.chests.find(({ at }) => at === id);
  const [burning, shut] = [view.fire.includes(id), view.portcullises.includes(id)];
  const door = outside.find((place) => next.includes(place.id));
  return [
    rect(x * CELL, y * CELL, CELL, CELL, ['ground', kind, burning && 'burning', shut && 'shut']),
    kind === 'exit' && glyph(shut ? 'gate' : 'exit', cx, cy, shut ? 38 : 26, shut ? 'white' : 'green'),
    kind === 'pentacle' ? glyph('pentacle', cx, cy - (door ? 6 : 0), 34, 'violet') : door && glyph(places[door.id], cx, cy - 6, 26, 'violet'),
    door && label(cx, cy + 20, 10, words(door.id), 'violet bold', CELL - 4),
    chest && (occupied
      ? glyph(pictureOf(chest.treasure), cx + 19, cy - 19, 16, 'ink')
      : [glyph(pictureOf(chest.treasure), cx, cy - 5, 28, 'ink'), label(cx, cy + 19, 13, worth(view, chest.treasure), 'ink bold')]),
    burning && glyph('fire', cx - 17, cy - 16, 21, 'flame'),
    view.rubble.includes(id) && glyph('rubble', cx, cy + 2, 42, 'stone'),
  ];
}

/** A wall stands wherever a step does not lead. An exit's outer sides are left open. */
const walls = (district) => {
  const ids = new Set(district.map(({ id }) => id));
  return ({ x, y, kind, next = [] }) => [[0, -1], [1, 0], [0, 1], [-1, 0]].map(([dx, dy]) => {
    const beside = cellName(x + dx, y + dy);
    if (next.includes(beside) || (kind === 'exit' && !ids.has(beside))) return null;
    const [mx, my, half] = [(x + 0.5 + dx / 2) * CELL, (y + 0.5 + dy / 2) * CELL, CELL / 2];
    return line(mx - dy * half, my - dx * half, mx + dy * half, my + dx * half, 'wall');
  });
};

function sideBoard(outside, figures, view) {
  const [cols, rows] = extent(outside);
  const top = Math.min(...outside.map(({ y }) => y));
  const centre = ({ x, y }) => [(x + 0.5) * PLACE.width, (y - top + 0.5) * PLACE.height];
  return drawing('Places outside the district', [0, 0, cols * PLACE.width, (rows - top) * PLACE.height],
    outside.map((from) => outside.filter((to) => from.next?.includes(to.id)).map((to) => line(...centre(from), ...centre(to), 'passage'))),
    outside.map((place) => {
      const [x, y] = centre(place);
      return [
        rect(x - 47, y - 41, 94, 82, 'vault', 10),
        glyph(places[place.id], x, y - 18, 30, 'paper'),
        caption(x, y + 20, 15, place.name, 'paper', 90),
        spot(place.id, place.name, x - 47, y - 41, 94, 82),
        crowd(figures.get(place.id), x, y - 14, view, 1.25),
      ];
    }));
}

const figuresOf = (view) => [
  ...view.gangs.flatMap((gang, seat) => gang.thieves.map((thief, i) => ({ ...thief, seat, id: thiefID(seat, i) }))),
  ...view.militia.map((at, i) => ({ at, id: `M${i + 1}` })),
];

function crowd(here = [], x, y, view, zoom = 1) {
  return here.map(({ id, seat, stunned, carries = [] }, i) => {
    const { dx, dy, scale } = huddle(i, here.length, 15 * zoom);
    const r = 17 * scale * zoom;
    const name = seat === undefined ? `Militiaman ${id}` : [`Thief ${id}`, stunned && 'stunned', ...carries].filter(Boolean).join(', ');
    return piece(id, x + dx, y + dy,
      [view.active.thief, view.patrol].includes(id) && disc(0, 0, r + 8, 'active'),
      seat === undefined
        ? [s('path', { class: 'shield', d: 'M0-20l17 5v13C17 9 9 16 0 21-9 16-17 9-17-2v-13z', transform: `scale(${scale})` }), label(0, 0, r * 0.85, id, 'white bold')]
        : token(seat, r, id.slice(1)),
      stunned && [disc(-r, -r * 0.9, 8, 'red halo'), glyph('star', -r, -r * 0.9, 11, 'white')],
      carries.map((_, n) => disc((n - (carries.length - 1) / 2) * 10, r + 2, 4.5, 'amber rim')),
      spot(`figure:${id}`, name, -r - 8, -r - 8, 2 * r + 16, 2 * r + 16, r + 8));
  });
}

export function player({ view }, seat) {
  const [gang, standing] = [view.gangs[seat], view.standings[seat]];
  return [
    chip(String(gang.ducats), { picture: 'coin', tone: 'prize', title: 'Ducats' }),
    chip(String(standing.cards), { picture: 'card', title: 'Arcana cards' }),
    standing.debt > 0 && chip(`owes ${standing.debt}`, { tone: 'warn' }),
    gang.thieves.map((thief, i) => {
      const id = thiefID(seat, i);
      const { skill, combat, move, mind } = standing.thieves[i];
      const gear = gang.gear.filter(({ holder }) => holder === id).map(({ name, broken }) => (broken ? `${name} (broken)` : name));
      const state = thief.stunned ? 'stunned' : !['inside', 'waiting'].includes(thief.fate) && thief.fate;
      const row = chip(`${id.slice(1)} ${[skill, ...gear, state].filter(Boolean).join(', ')}`, {
        id: `figure:${id}`, tone: thief.fate === 'dead' ? 'thief warn' : 'thief', title: `Combat ${combat}, Move ${move}, Mind ${mind}`,
      });
      row.append(...thief.carries.map((name) => chip(String(worth(view, name)), { picture: pictureOf(name), tone: 'prize', title: name })));
      return row;
    }),
  ];
}

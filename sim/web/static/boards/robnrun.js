// Rob 'n Run: four quarters round the escape route, and the cards of a robbery.
import { caption, card, chip, disc, drawing, label, line, piece, rect, shelf, spot, spotted, stat, stats } from '../art.js';
import { count, h, percent, range, s, words } from '../dom.js';
import { glyph, icon } from '../icons.js';

export const insights = ['odds'];

const WIDTH = 640;
const QUARTER = 108;
const SQUARE = { width: 80, height: 54, across: 8 };

const quarters = ['north-west', 'north-east', 'south-west', 'south-east'];
const scales = { yellow: 'Clues face up', green: 'Tools in a hand', red: 'Wrong allowed', blue: 'Extra pursuit' };
const pictureOf = (tool) => (tool === 'id-card' ? 'id' : tool);
const nameOf = (tool) => (tool === 'id-card' ? 'ID card' : words(tool));
const toolCard = (tool, options) => card(nameOf(tool), { picture: pictureOf(tool), ...options });
const toolChip = (tool, note, tone) => chip(note ? `${nameOf(tool)}, ${note}` : nameOf(tool), { picture: pictureOf(tool), tone });
const some = (tool) => tool && tool !== 'none';

export function path({ kind, clue, tool, number, colour }) {
  switch (kind) {
    case 'rob': case 'rob-extra': return [`building:${number}`];
    case 'shelve': case 'clue': return [`clue:${clue}`];
    case 'play': case 'show': case 'turn': case 'give-play': case 'give-dont-play': return [`tool:${tool}`];
    case 'play-turned': return ['tool:turned'];
    case 'ask-needed': return ['Ask whether a tool is still needed'];
    case 'ask-at-least': return ['Ask how many are needed', nameOf(tool)];
    case 'clear-scale': return [`scale:${colour}`];
    case 'clear-route': return [`square:${number}`];
    default: return [];
  }
}

export function draw(table) {
  const { view, describe } = table;
  const boss = view.seat === view.boss;
  const clues = shelf('Clue cards', view.clues.map((clue) => clueCard(clue, view)));
  return [
    stats(
      stat('Scenario', view.scenario),
      stat('Robbery', view.round ? `${view.robbery}, round ${view.round}` : view.robbery),
      stat('Boss', describe(`P${view.boss + 1}`)),
      stat('Gold', view.gold, 'gold'),
      stat('Safe stack', view.safe_stack, 'safe')),
    h('div', { class: ['beside', view.building > 0 && 'later'] }, city(view), h('div', { class: 'shelves' }, shelf('Alarm scales', view.scales.map(scale)))),
    h('div', { class: 'shelves' },
      view.building > 0 && robbery(table),
      boss ? clues : hand(view),
      notes(table),
      !boss && view.safe_count > 0 && shelf('Chance that a tool is still needed', h('div', { class: 'chips', 'data-slot': 'odds' })),
      !boss && clues),
  ];
}

/** A cube bears its colour's initial. */
const cube = (x, y, colour) => [rect(x - 10, y - 10, 20, 20, `cube cube-${colour}`, 3), label(x, y, 14, colour[0].toUpperCase(), 'ink bold')];

const scale = ({ colour, cubes, value }) =>
  h('div', { class: 'chip scale', ...spotted(`scale:${colour}`, `The ${colour} scale`) },
    s('svg', { class: 'die', viewBox: '-12 -12 24 24', 'aria-hidden': 'true' }, cube(0, 0, colour)),
    h('div', {}, `${scales[colour]}: `, h('b', {}, value), h('small', {}, count(cubes, `${colour} cube`))));

function city(view) {
  const rows = Math.ceil((view.airport + 1) / SQUARE.across);
  const south = QUARTER + rows * SQUARE.height + 16;
  // The route snakes, so that its squares stay large enough for a finger.
  const centre = (square) => {
    const [row, col] = [Math.floor(square / SQUARE.across), square % SQUARE.across];
    return [((row % 2 ? SQUARE.across - 1 - col : col) + 0.5) * SQUARE.width, QUARTER + 8 + (row + 0.5) * SQUARE.height];
  };
  const vehicle = (id, square, tone, shift) => piece(id, centre(square)[0] + shift, centre(square)[1],
    rect(-25, -21, 50, 42, tone, 10), glyph('car', 0, -6, 28, id === 'gang' ? 'ink' : 'white'), label(0, 12, 11, id, id === 'gang' ? 'ink bold' : 'white bold'));
  const apart = view.car === view.police ? 16 : 0;
  return drawing('The city', [0, 0, WIDTH, south + QUARTER],
    quarters.map((name, i) => quarter(name, (i % 2) * (WIDTH / 2 + 4), i < 2 ? 0 : south, view)),
    s('polyline', { class: 'route', points: range(view.airport + 1).map((square) => centre(square).join()).join(' ') }),
    range(view.airport).map((square) => line(...centre(square), ...centre(square + 1), 'lane')),
    range(view.airport + 1).map((square) => {
      const [x, y] = centre(square);
      const end = { 0: ['guard', 'Police station'], [view.airport]: ['plane', 'Airport'] }[square];
      const colour = view.route.find((mark) => mark.square === square)?.cube;
      return [
        disc(x, y, end ? 21 : 16, end ? 'paper' : 'square'),
        end ? glyph(end[0], x, y, 28, 'ink') : label(x, y, 13, `R${square}`, 'white'),
        some(colour) && cube(x + 22, y - 11, colour),
        spot(`square:${square}`, end?.[1] ?? `Square R${square}${some(colour) ? `, ${colour} cube` : ''}`, x - 36, y - 24, 72, 48),
      ];
    }),
    vehicle('police', view.police, 'blue halo', -apart), vehicle('gang', view.car, 'amber rim', apart));
}

function quarter(name, left, top, view) {
  const width = WIDTH / 2 - 4;
  const here = view.buildings.map((building, i) => ({ ...building, number: i + 1 })).filter((building) => building.quarter === name);
  const dealers = view.dealers.filter((dealer) => dealer.quarter === name && !dealer.used).length;
  const each = (width - 8) / Math.max(here.length, 1);
  return [
    rect(left, top, width, QUARTER, 'quarter', 10),
    label(left + 48, top + 13, 12, words(name), 'muted'),
    dealers > 0 && [glyph('dealer', left + width - 78, top + 13, 17, 'amber'), label(left + width - 36, top + 13, 12, count(dealers, 'dealer'), 'amber')],
    here.map(({ name: title, number, safes }, i) => {
      const [x, y, w] = [left + 8 + i * each, top + 26, each - 8];
      const robbing = view.building === number;
      const picture = ['bank', 'casino', 'museum'].find((kind) => title.toLowerCase().includes(kind)) ?? 'house';
      return [
        rect(x, y, w, 75, robbing ? 'amber' : safes ? 'paper' : 'emptied', 7),
        caption(x + w / 2, y + 16, 14, `B${number} ${title}`, 'ink bold', w - 8),
        glyph(robbing ? 'mask' : picture, x + w * 0.2, y + 51, Math.min(32, w / 3), 'ink'),
        range(safes).map((n) => [rect(x + w * (0.56 + 0.26 * n) - 16, y + 35, 32, 32, 'ink', 5), glyph('safe', x + w * (0.56 + 0.26 * n), y + 51, 24, 'amber')]),
        !safes && label(x + w * 0.66, y + 51, 13, robbing ? 'this robbery' : 'empty', 'ink', w * 0.6),
        spot(`building:${number}`, `${title}, ${count(safes, 'safe')}`, x, y, w, 75),
      ];
    }),
  ];
}

function robbery({ view }) {
  const allowed = view.scales.find(({ colour }) => colour === 'red').value;
  const row = (title, ...items) => h('div', { class: 'chips line' }, h('small', {}, title), items);
  return shelf(view.buildings[view.building - 1].name,
    view.safes?.length
      ? view.safes.map(({ needs, gold }) => row([icon('safe'), ` ${gold} gold`], needs.map((tool) => toolChip(tool))))
      : view.safe_count > 0 && row('Safes', chip(`${view.safe_count}, for the boss’s eyes`, { picture: 'safe' })),
    view.missing?.length > 0 && row('Missing', view.missing.map((tool) => toolChip(tool, '', 'prize'))),
    row('Face up', view.face_up.length ? view.face_up.map((tool) => toolChip(tool, '', 'good')) : chip('nothing yet')),
    row('Wrong', chip(`${view.wrong}, with ${allowed} allowed`, { picture: 'alarm', tone: view.wrong > 0 && 'warn' }),
      (view.alarm ?? view.exposed).map((tool) => toolChip(tool, '', 'warn'))));
}

function hand(view) {
  const own = view.hands[view.seat];
  return own?.count > 0 && shelf('Your tools',
    own.cards.map((tool) => toolCard(tool, { id: `tool:${tool}` })),
    some(own.turned) && toolCard(own.turned, { id: 'tool:turned', note: 'turned round' }));
}

function clueCard({ clue, title, face_up: faceUp, spent }, view) {
  const shelved = view.building > 0 && !faceUp && !spent;
  return card(`Clue ${clue}`, { id: `clue:${clue}`, tone: ['clue', spent && 'spent', shelved && 'back'].filter(Boolean).join(' '), note: spent ? 'given' : shelved ? 'shelved' : words(title) });
}

/** The view has this robbery's clues as data, and the log has them as sentences. */
function notes({ view, events, describe }) {
  if (!view.notes.length) return null;
  const told = events.filter(({ json }) => json.kind === 'clue').slice(-view.notes.length);
  return shelf('Clues given', told.map(({ text }) => h('p', { class: 'line' }, icon('speech'), ' ', describe(text))));
}

export const annotate = (_, { odds }) => ({
  odds: odds.sets > 0 && odds.tools.map(({ tool, needed }) =>
    chip(`${nameOf(tool)} ${percent(needed)}`, { picture: pictureOf(tool), tone: needed === 1 && 'good' })),
});

const acts = { played: 'has played', 'played-turned': 'has played', exchanged: 'has exchanged', passed: 'has passed' };

export function player({ view }, seat) {
  const held = view.hands[seat];
  if (seat === view.boss) return view.safe_count > 0 && chip(count(view.safe_count, 'safe'), { picture: 'safe', tone: 'prize' });
  const shown = view.pending?.shown?.[seat];
  return [
    chip(count(held.count, 'tool'), { picture: 'card' }),
    held.act in acts && chip(acts[held.act], { picture: 'check' }),
    some(held.played) && toolChip(held.played, 'played'),
    some(held.turned) && toolChip(held.turned, 'turned'),
    some(shown) && toolChip(shown, 'shown'),
    some(held.gift) && toolChip(held.gift, 'passed on'),
    held.known.map((tool) => toolChip(tool, 'seen')),
    held.duds.map((tool) => toolChip(tool, 'was wrong', 'warn')),
  ];
}

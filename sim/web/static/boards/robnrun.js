// Rob 'n Run: four quarters round the escape route, and the cards of a robbery.
import { disc, drawing, label, line, piece, rect, spot } from '../art.js';
import { capital, count, h, percent, range, s, words } from '../dom.js';
import { glyph, icon } from '../icons.js';
import { card, chip, itemOf, shelf, stat, stats, titleOf } from '../parts.js';

/** @typedef {Scene<RobNRun.View>} Job */

export const insights = ['odds'];

const QUARTER = 100;
const ROW = 50;
const ACROSS = 8;

const quarters = ['north-west', 'north-east', 'south-west', 'south-east'];
/** @type {Record<string, string>} */
const scales = { yellow: 'Clues face up', green: 'Tools in a hand', red: 'Wrong allowed', blue: 'Extra pursuit' };
/** @type {Record<string, string>} */
const acts = { played: 'has played', 'played-turned': 'has played', exchanged: 'has exchanged', passed: 'has passed' };

/** @param {string} tool */
const pictureOf = (tool) => (tool === 'id-card' ? 'id' : tool);
/** @param {string} tool */
const nameOf = (tool) => (tool === 'id-card' ? 'ID card' : words(tool));
/** @type {(tool: string, note?: Child, tone?: Tone) => Child} */
const toolChip = (tool, note, tone) => tool !== 'none' && chip([nameOf(tool), note && [', ', note]], { picture: pictureOf(tool), tone, entry: tool });
/** @type {(title: Child, ...things: Child[]) => Child} */
const row = (title, ...things) => h('div', { class: 'chips line' }, h('small', {}, title), things);
/** @param {RobNRun.View} view */
const allowedWrong = (view) => view.scales.find(({ colour }) => colour === 'red')?.value;
/** @param {Job} scene */
const ownTools = ({ items, view }) => items.filter(({ kind, id }) => kind === 'card' && id.startsWith(`P${view.seat + 1}-`));

/** @param {Job} scene */
export function draw(scene) {
  const { view, names } = scene;
  const boss = view.seat === view.boss;
  const robbing = view.building > 0 && !view.last;
  const clues = shelf('Clue cards', view.clues.map((clue) => clueCard(scene, clue)));
  return [
    stats(
      stat('Scenario', view.scenario),
      stat('Robbery', view.round ? `${view.robbery}, round ${view.round}` : view.robbery),
      stat('Boss', names.who(view.boss), { entry: 'boss' }),
      stat('Gold', view.gold, { picture: 'gold', entry: 'gold' }),
      stat('Safe stack', view.safe_stack, { picture: 'safe', entry: 'safe' })),
    h('div', { class: ['beside', robbing && 'later'] }, city(view), h('div', { class: 'shelves' }, shelf('Alarm scales', view.scales.map((one) => scale(scene, one))))),
    h('div', { class: 'shelves' },
      robbing && robbery(view),
      view.last && outcome(view, view.last),
      boss ? clues : hand(scene),
      robbing && notes(scene),
      robbing && !boss && view.safe_count > 0 && shelf('Chance that a tool is still needed', h('div', { class: 'chips', 'data-slot': 'odds' })),
      !boss && clues),
  ];
}

/** @type {(x: number, y: number, colour: string) => Child} A cube bears its colour's initial. */
const cube = (x, y, colour) => [rect(x - 8, y - 8, 16, 16, `cube cube-${colour}`, 3), label(x, y, 12, colour[0].toUpperCase(), 'ink bold')];

/** @type {(scene: Job, scale: RobNRun.Scale) => Child} */
const scale = (scene, { colour, cubes, value }) => chip([
  s('svg', { class: 'die', viewBox: '-10 -10 20 20', 'aria-hidden': 'true' }, cube(0, 0, colour)),
  h('span', {}, `${scales[colour]}: `, h('b', {}, value), h('small', {}, count(cubes, `${colour} cube`))),
], { tone: 'scale', item: itemOf(scene, `scale-${colour}`) });

/** @param {RobNRun.View} view */
function city(view) {
  const width = innerWidth <= 600 ? 360 : 640;
  const step = width / ACROSS;
  const south = QUARTER + Math.ceil((view.airport + 1) / ACROSS) * ROW + 12;
  /** @type {(square: number) => Point} The route snakes, so that its squares stay large enough for a finger. */
  const centre = (square) => {
    const [down, along] = [Math.floor(square / ACROSS), square % ACROSS];
    return [((down % 2 ? ACROSS - 1 - along : along) + 0.5) * step, QUARTER + 6 + (down + 0.5) * ROW];
  };
  /** @type {(id: string, square: number, tone: string, ink: string, shift: number) => Child} */
  const vehicle = (id, square, tone, ink, shift) => piece(id, centre(square)[0] + shift, centre(square)[1] + shift,
    rect(-19, -17, 38, 34, tone, 9), glyph('car', 0, -6, 22, ink), label(0, 8, 10, id === 'car' ? 'gang' : id, [ink, 'bold'], 33));
  const apart = view.car === view.police ? 8 : 0;
  const squares = range(view.airport + 1);
  return drawing('The city', [0, 0, width, south + QUARTER], width > 360 ? 0.82 : 0.92,
    quarters.map((name, i) => quarter(name, [(i % 2) * (width / 2 + 2), i < 2 ? 0 : south, width / 2 - 2, QUARTER], view)),
    s('polyline', { class: 'route', points: squares.map((square) => centre(square).join()).join(' ') }),
    range(view.airport).map((square) => line(...centre(square), ...centre(square + 1), 'lane')),
    squares.map((square) => {
      const [x, y] = centre(square);
      const end = { 0: ['guard', 'Police station'], [view.airport]: ['plane', 'Airport'] }[square];
      const colour = view.route.find((mark) => mark.square === square)?.cube ?? 'none';
      return [
        disc(x, y, end ? 19 : 16, end ? 'paper' : 'square'),
        end ? glyph(end[0], x, y, 26, 'ink') : label(x, y, 12, `R${square}`, 'white'),
        colour !== 'none' && cube(x + 13, y - 15, colour),
        spot(`R${square}`, end?.[1] ?? `Square R${square}`, [x - step / 2, y - ROW / 2, step, ROW], { entry: square ? 'car' : 'police' }),
      ];
    }),
    vehicle('police', view.police, 'blue halo', 'white', -apart), vehicle('car', view.car, 'amber rim', 'ink', apart));
}

/** @type {(name: string, box: Box, view: RobNRun.View) => Child} */
function quarter(name, [left, top, width, height], view) {
  const here = view.buildings.map((building, i) => ({ ...building, number: i + 1 })).filter((building) => building.quarter === name);
  const dealers = view.dealers.filter((dealer) => dealer.quarter === name && !dealer.used).length;
  const each = (width - 4) / Math.max(here.length, 1);
  return [
    rect(left, top, width, height, 'quarter', 10),
    label(left + 42, top + 12, 12, words(name), 'muted'),
    dealers > 0 && [glyph('dealer', left + width - 76, top + 12, 16, 'amber'), label(left + width - 35, top + 12, 12, count(dealers, 'dealer'), 'amber')],
    here.map(({ name: title, number, safes }, i) => {
      const [x, y, w] = [left + 4 + i * each, top + 24, each - 4];
      const robbing = view.building === number && !view.last;
      const pictures = robbing ? ['mask'] : range(safes).map(() => 'safe');
      return [
        rect(x, y, w, 72, robbing ? 'amber' : safes ? 'paper' : 'emptied', 7),
        label(x + w / 2, y + 20, 13, `B${number} ${title}`, 'ink bold', w - 6, 2),
        pictures.map((picture, n) => {
          const at = x + w / 2 + (n - (pictures.length - 1) / 2) * Math.min(30, w / pictures.length);
          return [rect(at - 13, y + 40, 26, 26, 'ink', 5), glyph(picture, at, y + 53, 20, 'amber')];
        }),
        pictures.length === 0 && label(x + w / 2, y + 53, 12, 'empty', 'ink', w),
        spot(`B${number}`, `${title}, ${count(safes, 'safe')}`, [x - 2, y - 2, w + 4, 76], { entry: dealers ? 'dealer' : undefined }),
      ];
    }),
  ];
}

/** @param {RobNRun.View} view */
const robbery = (view) => shelf(view.buildings[view.building - 1].name,
  view.safes?.length
    ? view.safes.map(({ needs, gold }) => row([icon('safe'), ` ${gold} gold`], needs.map((tool) => toolChip(tool))))
    : view.safe_count > 0 && row('Safes', chip(`${view.safe_count}, for the boss’s eyes`, { picture: 'safe', entry: 'safe' })),
  Boolean(view.missing?.length) && row('Missing', view.missing?.map((tool) => toolChip(tool, '', 'prize'))),
  row('Face up', view.face_up.length ? view.face_up.map((tool) => toolChip(tool, '', 'good')) : chip('nothing yet')),
  row('Wrong', chip(`${view.wrong}, with ${allowedWrong(view)} allowed`, { picture: 'alarm', tone: view.wrong > 0 && 'warn', entry: 'alarm-stack' }),
    (view.alarm ?? view.exposed).map((tool) => toolChip(tool, '', 'warn'))));

/** @type {(view: RobNRun.View, last: RobNRun.Last) => Child} */
const outcome = (view, last) => shelf(`The last robbery: ${view.buildings[last.building - 1].name}`,
  row('Result', last.succeeded ? chip(`Succeeded, for ${last.gold} gold`, { picture: 'check', tone: 'good' }) : chip('Failed', { picture: 'alarm', tone: 'warn' }),
    chip(count(last.wrong, 'wrong tool'))),
  last.needed.length > 0 && row('Needed', last.needed.map((tool) => toolChip(tool))),
  !last.succeeded && row('Face up', last.face_up.length ? last.face_up.map((tool) => toolChip(tool, '', 'good')) : chip('nothing')));

/** @param {Job} scene */
const hand = (scene) => ownTools(scene).length > 0 && shelf('Your tools', ownTools(scene).map((item) =>
  card(titleOf(item), item.note && 'turned round', { item, picture: pictureOf(item.entry ?? '') })));

/** @type {(scene: Job, clue: RobNRun.Clue) => Child} */
function clueCard(scene, { clue, title, face_up: faceUp, spent }) {
  const { building, last } = scene.view;
  // Once the next boss has the cards, the last robbery's marks are off them.
  const given = building > 0 && (last ? last.given.includes(clue) : spent);
  const shelved = building > 0 && (last ? last.shelved.includes(clue) : !faceUp && !spent);
  const state = (given && 'given') || (shelved && 'shelved');
  return card([`Clue ${clue}`, state && `, ${state}`], capital(title), { item: itemOf(scene, `clue-${clue}`), tone: ['clue', state && 'back'] });
}

/** @param {Job} scene The view has this robbery's clues as data, and the log has them as sentences. */
function notes({ view, events, names }) {
  const told = events.filter(({ explained }) => explained.kind === 'clue').slice(-view.notes.length);
  return view.notes.length > 0 && shelf('Clues given', told.map(({ explained }) => h('p', { class: 'line' }, names.say(explained.text))));
}

/** @type {(scene: Job, insights: {odds: RobNRun.Odds}) => Record<string, Child>} */
export const annotate = (_, { odds }) => ({
  odds: odds.sets > 0 && odds.tools.map(({ tool, needed }) => chip(`${nameOf(tool)} ${percent(needed)}`, { picture: pictureOf(tool), tone: needed === 1 && 'good' })),
});

/** @type {(scene: Job, seat: number) => Child} */
export function player({ view, names }, seat) {
  if (seat === view.boss) return view.safe_count > 0 && chip(count(view.safe_count, 'safe'), { picture: 'safe', tone: 'prize' });
  const held = view.hands[seat];
  return [
    chip(count(held.count, 'tool'), { picture: 'card' }),
    held.act in acts && chip(acts[held.act], { picture: 'check' }),
    toolChip(held.played, 'played'),
    toolChip(held.turned, 'turned'),
    toolChip(view.pending?.shown?.[seat] ?? 'none', 'shown'),
    view.passes?.filter(({ to }) => to === seat).map(({ from, card: tool, play }) => toolChip(tool, ['received from ', names.who(from), play ? ': “play”' : ': “don’t play”'])),
    held.known.map((tool) => toolChip(tool, 'seen')),
    held.duds.map((tool) => toolChip(tool, 'was wrong', 'warn')),
  ];
}

/** @param {Job} scene */
export function resources(scene) {
  const { view } = scene;
  return [
    chip(`${view.gold} gold`, { picture: 'gold', tone: 'prize' }),
    view.building > 0 && !view.last && chip(`${view.wrong} of ${allowedWrong(view)} wrong`, { picture: 'alarm', tone: view.wrong > 0 && 'warn' }),
    ownTools(scene).map((item) => chip(titleOf(item), { picture: pictureOf(item.entry ?? '') })),
    !view.last && view.missing?.map((tool) => toolChip(tool, 'missing')),
  ];
}

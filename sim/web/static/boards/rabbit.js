// Rabbit and Bounty Hunters: a one-way loop through town, with the alley across it.
import { caption, card, cellAt, chip, die, dieFace, disc, drawing, extent, huddle, label, legend, line, piece, rect, shelf, spot, stat, stats, token } from '../art.js';
import { count, range, s, words } from '../dom.js';
import { glyph } from '../icons.js';

const CELL = 90;

const kinds = { key: 'key', qr: 'qr', road: 'bridge', park: 'tree', vault: 'safe', stash: 'house' };
const trades = { shop: 'wrench', diner: 'coffee', pawn: 'gem', pool: 'target', depot: 'train', motel: 'foyer' };
const pictureOf = ({ kind, name = '' }) =>
  kinds[kind] ?? Object.entries(trades).findLast(([word]) => name.toLowerCase().includes(word))?.[1] ?? 'pin';

export function path({ kind, at, seat }, { view, about }) {
  const here = view.players[view.turn.seat].at;
  const fork = about.board.spaces.find(({ id }) => id === here).next;
  switch (kind) {
    case 'roll': return ['die:roll'];
    case 'generate': case 'retry': case 'key': case 'take': return [here];
    case 'visit': return [at];
    case 'straight': return [fork[0]];
    case 'alley': return [fork[1]];
    case 'offer': return [`Bid for the key of P${seat + 1}`];
    default: return [];
  }
}

export function draw({ view, about, events, describe }) {
  const last = (kind) => events.findLast(({ json }) => json.kind === kind)?.json;
  const [roll, drawn] = [last('roll'), last('card')];
  return [
    stats(
      stat('Round', `${view.round} of ${view.last_round}`),
      stat('The Rabbit’s goal', { vault: 'empty the vault', survival: 'stay free', fortune: `reach $${view.fortune}` }[view.option]),
      stat('Vault', view.refill_in ? `empty for ${count(view.refill_in, 'round')}` : `$${view.vault}`, 'safe'),
      stat('Code', view.code.map(digit)),
      roll && stat('Last roll', [die(roll.amount), describe(`P${roll.seat + 1}`)]),
      view.safe && stat('Capture', 'not yet')),
    town(view, about.board.spaces, roll),
    legend(['rabbit', 'the Rabbit'], ['house', 'stash house'], ['check', 'digit matched'], ['key', 'vault key'], ['bridge', 'way into the alley']),
    drawn && shelf(describe(`Last card, for P${drawn.seat + 1}`), card(drawn.card.text || words(drawn.card.effect), { tone: 'drawn', note: words(drawn.deck) })),
  ];
}

function digit({ value, matched, missed }, i) {
  const title = `Digit ${i + 1}${matched ? ', matched' : ''}${missed.length ? `, not ${missed.join(' or ')}` : ''}`;
  return chip(value < 0 ? '?' : String(value), { picture: matched && 'check', tone: matched && 'good', title });
}

function town(view, spaces, roll) {
  // A wide town stands on end on a phone.
  const upright = matchMedia('(max-width: 600px)').matches && spaces.some(({ x }) => x > 6);
  const centre = ({ x, y }) => (upright ? [y, x] : [x, y]).map((n) => (n + 0.5) * CELL);
  const [width, height] = [0, 1].map((axis) => Math.max(...spaces.map((space) => centre(space)[axis])) + CELL / 2);
  const steps = spaces.flatMap((from) => from.next.map((to) => [centre(from), centre(cellAt(to))]));
  const crowds = Map.groupBy(view.players.map(({ at }, seat) => ({ at, seat })), ({ at }) => at);
  return drawing('The town', [-6, -6, width + 12, height + 12],
    rect(-6, -6, width + 12, height + 12, 'lawn', 18),
    scenery(spaces, centre, roll),
    steps.map(([from, to]) => line(...from, ...to, 'street')),
    spaces.map((space) => square(space, ...centre(space), view)),
    steps.map(([[x, y], [toX, toY]]) => s('path', {
      class: 'arrow', d: 'M-4-7l8 7-8 7z',
      transform: `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`,
    })),
    spaces.map((space) => spot(space.id, `${space.name ?? words(space.kind)} (${space.id})`, centre(space)[0] - 42, centre(space)[1] - 42, 84, 84, 12)),
    [...crowds].map(([at, here]) => {
      const space = spaces.find(({ id }) => id === at);
      const [x, y] = centre(space);
      return here.map(({ seat }, i) => figure(seat, x, y - (space.name ? 16 : 0), huddle(i, here.length, 20), view));
    }));
}

/** Fills the cells that are off the road, and lays the die on the one with the most room. */
function scenery(spaces, centre, roll) {
  const [cols, rows] = extent(spaces);
  const room = (cell) => Math.min(...spaces.map(({ x, y }) => Math.hypot(x - cell.x, y - cell.y)));
  const free = range(cols * rows).map((i) => ({ x: i % cols, y: Math.floor(i / cols) })).filter(room);
  const tray = free.reduce((best, cell) => (room(cell) > room(best) ? cell : best), free[0]);
  return free.map((cell) => {
    const [x, y] = centre(cell);
    if (cell !== tray) return glyph(['tree', 'house', 'tree', 'bank', 'tree'][(cell.x * 3 + cell.y * 7) % 5], x, y, 40, 'scenery');
    return [
      s('g', { transform: `translate(${x - 33} ${y - 33}) scale(2.2)` }, dieFace(roll?.amount ?? '?')),
      spot('die:roll', 'The die', x - 42, y - 42, 84, 84, 18),
    ];
  });
}

function square(space, x, y, view) {
  const { id, kind, name } = space;
  if (!name) return [disc(x, y, 29, `stop ${kind}`), kind in kinds ? [glyph(kinds[kind], x, y - 5, 30, 'ink'), label(x, y + 18, 11, id, 'ink')] : label(x, y, 14, id, 'ink')];
  const { matched, value } = view.code[view.houses.indexOf(id)] ?? {};
  return [
    rect(x - 40, y - 40, 80, 80, `stop ${kind}`, 11),
    glyph(pictureOf(space), x, y - 17, 32, 'ink'),
    caption(x, y + 20, 13, kind === 'vault' ? `${words(name)} $${view.vault}` : name, 'ink bold', 78),
    matched && [rect(x + 10, y - 46, 38, 22, 'red halo', 11), glyph('check', x + 22, y - 35, 14, 'white'), label(x + 37, y - 35, 15, value, 'white bold')],
  ];
}

function figure(seat, x, y, { dx, dy, scale }, view) {
  const r = 21 * scale;
  const ear = (side) => s('ellipse', { cx: side * r * 0.42, cy: -r * 1.2, rx: r * 0.28, ry: r * 0.7, class: `token seat-${seat}` });
  return piece(`P${seat + 1}`, x + dx, y + dy, seat === view.rabbit && [ear(-1), ear(1)], token(seat, r));
}

export function player({ view }, seat) {
  const { cash, key, waits } = view.players[seat];
  const pact = view.alliances?.find(({ proposer, partner }) => proposer === seat || partner === seat);
  return [
    chip(`$${cash}`, { picture: 'coin', tone: 'prize' }),
    key && chip('key', { picture: 'key' }),
    seat === view.rabbit && view.tokens > 0 && chip(count(view.tokens, 'escape token'), { picture: 'star', tone: 'good' }),
    pact && chip(`allied with P${pact.proposer + pact.partner - seat + 1}`, { tone: 'good' }),
    waits && chip('loses a turn', { tone: 'warn' }),
  ];
}

// A seat at a table, or a spectator's place beside it.
import { call, follow } from './api.js';
import { badge } from './art.js';
import { count, h, put } from './dom.js';
import { loadBoard } from './games.js';
import { Insights } from './insights.js';
import { keyHelp, listen } from './keys.js';
import { Log } from './log.js';
import { Picker } from './picker.js';
import { describer, playerCards, standing } from './players.js';
import { review } from './review.js';

const connection = {
  live: '',
  lost: 'The connection is lost. Trying again…',
  gone: 'This match is no longer on the server.',
};

export async function showTable(page, key) {
  const about = await call('GET', `tables/${key}/about`);
  new Table(page, key, about, await loadBoard(about.game.name)).start();
}

class Table {
  latest = { turn: -1 };
  /** The turn that a review last asked for. */
  wanted = null;
  busy = false;

  constructor(page, key, about, board) {
    Object.assign(this, { page, key, about, board, describe: describer(about.players) });
    this.insights = new Insights(key, board);
    this.log = new Log(this.describe);
    this.status = h('h2', { class: 'status', role: 'status' }, 'Connecting…');
    this.notice = h('div', { class: 'notice', role: 'alert' });
    this.link = h('div', { class: 'notice', role: 'alert' });
    this.surface = h('div', { class: ['surface', about.game.name] });
    this.tray = h('div', { class: 'tray' });
    this.text = h('pre', { tabindex: 0 });
    this.asText = h('details', { open: !board.draw, ontoggle: () => this.showText() }, h('summary', {}, 'The board as text'), this.text);
    this.options = h('datalist', { id: 'moves' });
    this.input = h('input', { list: 'moves', 'aria-label': 'Type a move', placeholder: 'Type a move', autocomplete: 'off', autocapitalize: 'none', spellcheck: 'false' });
    this.typing = h('form', { class: 'row typing', hidden: true, onsubmit: (event) => this.submit(event) },
      this.input, this.options, h('button', {}, 'Play'), h('button', { type: 'button', class: 'hint', onclick: () => this.hint() }, 'Hint'));
    this.picker = new Picker({ surface: this.surface, tray: this.tray, describe: this.describe, onPlay: (text) => this.play(text) });
  }

  start() {
    const { about } = this;
    put(document.getElementById('heading'), h('h1', {}, about.game.title),
      about.seat < 0 ? h('span', { class: 'who' }, 'Watching') : h('span', { class: 'who' }, badge(about.seat), h('bdi', {}, about.players[about.seat].name)));
    put(this.page, h('div', { class: 'table' },
      this.surface,
      h('div', { class: 'side' },
        h('section', { class: 'panel actions' }, this.status, this.link, this.notice, this.tray, this.typing),
        h('section', { class: 'panel history' }, h('h3', {}, 'Log'), this.log.node)),
      h('div', { class: 'extras' }, this.asText, h('p', { class: 'keys' }, keyHelp))));
    listen(this.picker, {
      hint: () => void this.hint(),
      type: () => this.input.focus(),
      step: (by) => Boolean(by && this.review) && (this.review.step(by), true),
    });
    follow(this.key, {
      query: () => this.query(),
      onUpdate: (update) => this.receive(update),
      onState: (state) => put(this.link, connection[state]),
    });
  }

  query(since = this.latest.turn + 1) {
    return `since=${since}`;
  }

  /** Takes an update from the stream or from a move's reply, whichever comes first. */
  receive(update) {
    if (update.turn <= this.latest.turn) return;
    this.log.add(update.events, this.latest.turn);
    this.latest = update;
    const { status } = update;
    const mine = status.due.includes(this.about.seat);
    document.title = `${mine ? 'Your move · ' : ''}${this.about.game.title}`;
    put(this.status, this.describe(standing(status, this.about.seat, this.about.game.cooperative)),
      mine && h('small', {}, count(update.moves.length, 'legal move')));
    this.status.classList.toggle('mine', mine);
    this.typing.hidden = !mine;
    put(this.notice);
    put(this.options, update.moves.map((move) => h('option', { value: move.text }, move.label)));
    if (!status.due.length) {
      this.review = review(this.key, update.turn, (turn) => this.look(turn));
      this.tray.after(this.review.node);
    }
    this.show(update, update.moves);
  }

  show(update, moves) {
    const events = this.log.events.filter(({ turn }) => turn <= update.turn);
    const table = { ...update, events, about: this.about, describe: this.describe };
    const focused = document.activeElement;
    const choosing = this.surface.contains(focused) || this.tray.contains(focused);
    const stood = new Map([...this.surface.querySelectorAll('[data-piece]')].map(({ dataset }) => [dataset.piece, dataset.at]));
    put(this.surface, this.board.draw?.(table), playerCards(this.about, update, (seat) => this.board.player(table, seat)));
    slide(this.surface, stood);
    this.insights.show(this.surface, table);
    this.picker.offer(moves.map((move) => ({ ...move, path: this.board.path(move.json, table) })));
    if (choosing) this.picker.focus(focused.dataset.spot);
    this.page.dataset.turn = update.turn;
    this.showText();
  }

  async showText() {
    const { dataset } = this.page;
    if (!this.asText.open || !dataset.turn) return;
    await this.attempt(async () => {
      const { turn, text } = await call('GET', `tables/${this.key}/text?turn=${dataset.turn}`);
      if (String(turn) === dataset.turn) this.text.textContent = text;
    });
  }

  async look(turn) {
    this.wanted = turn;
    await this.attempt(async () => {
      const update = await call('GET', `tables/${this.key}?turn=${turn}&${this.query(turn + 1)}`);
      if (this.wanted !== turn) return;
      this.show(update, []);
      this.log.rewind(turn);
    });
  }

  submit(event) {
    event.preventDefault();
    if (this.input.value.trim()) this.play(this.input.value);
  }

  async play(move) {
    if (this.busy) return;
    this.busy = true;
    this.page.setAttribute('aria-busy', 'true');
    await this.attempt(async () => {
      this.receive(await call('POST', `tables/${this.key}/moves?${this.query()}`, { turn: this.latest.turn, move }));
      this.input.value = '';
    });
    this.busy = false;
    this.page.removeAttribute('aria-busy');
  }

  async hint() {
    if (this.typing.hidden) return;
    await this.attempt(async () => {
      const { turn, move } = await call('GET', `tables/${this.key}/hint`);
      if (turn !== this.latest.turn) return;
      const button = h('button', { class: 'primary', onclick: () => this.play(move.text) }, h('span', {}, 'Hint: ', this.describe(move.label)));
      put(this.notice, button);
      button.focus();
    });
  }

  async attempt(work) {
    try {
      await work();
    } catch (error) {
      put(this.notice, h('p', { class: 'refusal' }, this.describe(error.message)));
    }
  }
}

function slide(surface, stood) {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (const node of surface.querySelectorAll('[data-piece]')) {
    const from = stood.get(node.dataset.piece);
    if (!from || from === node.dataset.at) continue;
    const [[x, y], [toX, toY]] = [from, node.dataset.at].map((at) => at.split(' ').map(Number));
    node.animate({ translate: [`${x - toX}px ${y - toY}px`, '0 0'] }, { duration: 280, easing: 'ease-out' });
  }
}

// A seat at a table, or a spectator's place beside it. This file joins the
// parts, takes the server's updates and sends the player's requests.
import { call, failure } from '../api.js';
import { askFirst, openSheet } from '../dialog.js';
import { around, h, one, put } from '../dom.js';
import { Follower } from '../follow.js';
import { loadBoard } from '../games.js';
import { answerTerms, GuideBook } from '../guide.js';
import { Names, standing } from '../names.js';
import { Notice } from '../notice.js';
import { ruleLink, tool } from '../parts.js';
import { Asking } from './asking.js';
import { farewells, goToTable, Rematch, resultOf } from './ending.js';
import { hintFor } from './hints.js';
import { keyHelp, listen } from './keys.js';
import { Log } from './log.js';
import { Picker } from './picker.js';
import { ReviewPanel } from './review.js';
import { Stage } from './stage.js';
import { Stepper } from './stepper.js';
import { Typing } from './typing.js';

/** @type {(page: HTMLElement, key: string) => Promise<void>} */
export async function showTable(page, key) {
  const path = `tables/${key}`;
  /** @type {[About, Guide]} */
  const [about, guide] = await Promise.all([call('GET', `${path}/about`), call('GET', `${path}/guide`)]);
  new Table(page, path, about, guide, await loadBoard(about.game)).start();
}

class Table {
  /** @type {Update | undefined} */
  latest;
  /** @type {Update | undefined} The latest, or an earlier turn of a finished game. */
  shown;
  /** @type {{stepper: Stepper, review: ReviewPanel} | undefined} */
  finished;
  /** The turn of this seat's last move. What came after it is news. */
  lastMove = Infinity;

  status = h('h2', { class: 'status', role: 'status' }, 'Connecting…');
  ending = h('section', { class: 'panel ending', hidden: true });
  after = h('div', { class: 'after' });
  hintButton = tool('bulb', 'Hint', { class: 'hint', hidden: true, onclick: () => this.hint() });
  takeBackButton = tool('undo', 'Take back', { class: 'take-back', hidden: true, onclick: () => this.takeBack() });
  rejoinButton = h('button', { class: 'primary rejoin', hidden: true, onclick: () => this.send('rejoin') }, 'Take my seat again');
  leaveButton = tool('flag', 'Resign', { class: 'leave', hidden: true, onclick: () => this.offerLeaving() });

  /**
   * @param {HTMLElement} page
   * @param {string} path The table's route.
   * @param {About} about
   * @param {Guide} guide
   * @param {BoardScript} board
   */
  constructor(page, path, about, guide, board) {
    this.page = page;
    this.path = path;
    this.about = about;
    const names = new Names(about.players);
    this.names = names;
    this.book = new GuideBook(about.game.title, guide, (text) => names.show(text));
    this.notice = new Notice(names);
    this.log = new Log(names, this.book.entries);
    this.stage = new Stage(path, about, board, names);
    this.picker = new Picker(this.stage.surface, about.board, names, (text) => this.play(text));
    this.asking = new Asking(this.book, this.picker.spots);
    this.typing = new Typing(names, (text) => this.playTyped(text));
    this.rematch = new Rematch(about.seat >= 0 && (() => this.askRematch()));
    /** @type {Follower<Update>} */
    this.follower = new Follower(path, {
      query: () => this.query(),
      onNews: (update) => this.receive(update),
      onTrouble: (trouble) => this.notice.trouble(trouble),
    });
  }

  start() {
    const { about, stage } = this;
    put(one(document, '#heading'),
      h('h1', {}, about.game.title),
      about.seat < 0 ? h('span', { class: 'who' }, 'Watching') : this.names.who(about.seat),
      h('nav', {}, tool('book', 'How to play', { class: 'how-to', onclick: () => this.book.open() }), this.asking.button, this.leaveButton));
    put(this.page, h('div', { class: 'table' },
      h('div', { class: 'main' }, this.ending, stage.surface, this.typing.node, stage.text.node, h('p', { class: 'keys' }, keyHelp)),
      h('div', { class: 'dock' },
        h('section', { class: 'panel actions' },
          stage.resources,
          h('div', { class: 'asked' }, this.status, h('div', { class: 'tools' }, this.takeBackButton, this.hintButton)),
          h('div', { class: 'answers' }, this.notice.node, this.rejoinButton, this.picker.tray, this.rematch.node, this.after)),
        this.log.node)));
    answerTerms(() => this.book);
    listen({
      picker: this.picker,
      asking: this.asking,
      letters: { h: () => this.hint(), u: () => this.takeBack(), g: () => this.book.open(), '/': () => this.typing.input.focus() },
      step: (by) => {
        this.finished?.stepper.step(by);
        return this.finished !== undefined;
      },
    });
    let width = innerWidth;
    addEventListener('resize', () => {
      if (this.shown && innerWidth !== width) this.show(this.shown, []);
      width = innerWidth;
    });
    this.follower.start();
  }

  query() {
    return this.latest ? `explain=1&after=${encodeURIComponent(this.latest.cursor)}` : 'explain=1&since=0';
  }

  /**
   * Takes an update from the follower or from a request's reply, whichever comes first.
   * One with all the events starts afresh: the server's data may be older than the page.
   * @param {Update} update
   */
  receive(update) {
    const before = this.latest;
    if (before && (update.cursor === before.cursor || (update.since > 0 && update.revision <= before.revision))) return;
    this.latest = update;
    if (update.since === 0) this.lastMove = Infinity;
    this.log.add(update);
    this.stage.clocks.set(update.seats);
    this.notice.say();
    this.showStanding(update);
    this.showEnding(update);
    this.show(update, before && update.since > 0 ? update.events.filter(({ turn }) => turn > before.turn) : []);
    const own = update.items.filter(({ kind, seat }) => kind === 'piece' && seat === this.about.seat);
    if (update.moves.length) this.picker.reveal(own.length === 1 ? own[0] : undefined);
  }

  /** @param {Update} update */
  showStanding({ status, prompt, moves, seats, can_take_back: canTakeBack }) {
    const { game, seat } = this.about;
    const absence = seats[seat]?.absence;
    document.title = `${prompt ? 'Your move · ' : ''}${game.title}`;
    put(this.status,
      this.stage.clocks.face(prompt ? seat : status.due[0]),
      prompt ? [this.names.say(prompt.text), prompt.rule && [' ', ruleLink(prompt.rule)]] : this.names.show(standing(status, game.cooperative)));
    this.status.classList.toggle('mine', Boolean(prompt));
    this.hintButton.hidden = !prompt;
    this.takeBackButton.hidden = !canTakeBack;
    this.rejoinButton.hidden = absence !== 'away' || status.due.length === 0;
    this.leaveButton.hidden = seat < 0 || absence === 'resigned' || status.due.length === 0;
    this.typing.offer(moves);
  }

  /** @param {Update} update */
  showEnding(update) {
    const over = update.status.due.length === 0;
    this.rematch.show(update);
    this.ending.hidden = !over;
    if (!over) {
      this.finished = undefined;
      put(this.after);
    } else if (this.finished?.stepper.last === update.turn) {
      this.finished.stepper.go(update.turn);
    } else {
      const stepper = new Stepper(update.turn, (turn) => this.look(turn));
      this.finished = { stepper, review: new ReviewPanel(this.path, this.about, this.names, stepper, this.stage.surface) };
      put(this.ending, resultOf(update, this.about, this.names), h('div', { class: 'row' }, farewells(this.path)), this.finished.review.node);
      put(this.after, stepper.node);
      scrollTo(0, 0);
    }
  }

  /** @type {(update: Update, news: GameEvent[]) => void} */
  show(update, news) {
    this.shown = update;
    const events = this.log.events.filter(({ turn }) => turn <= update.turn);
    const scene = { ...update, events, about: this.about, names: this.names, guide: this.book.guide };
    const choosing = around(document.activeElement, '.surface, .tray');
    const focused = this.stage.draw(scene, news);
    this.picker.offer(update === this.latest ? update.moves : [], update.items);
    this.asking.see(scene);
    this.log.showTo(update.turn, this.finished ? update.turn : Math.min(this.lastMove, update.turn));
    if (choosing) this.picker.focus(focused);
    this.page.dataset.turn = String(update.turn);
  }

  /** @param {number} turn An earlier turn of a finished game. */
  look(turn) {
    this.finished?.review.point(turn);
    return this.attempt(async () => {
      /** @type {Update} */
      const update = await call('GET', `${this.path}?explain=1&turn=${turn}&since=${turn + 1}`);
      const isNext = turn - 1 === this.shown?.turn;
      if (this.finished?.stepper.turn === turn) this.show(update, this.log.events.filter((event) => isNext && event.turn === turn));
    });
  }

  /** @param {string} move */
  async play(move) {
    if (!this.latest) return;
    const { turn, cursor } = this.latest;
    this.lastMove = turn + 1;
    if (await this.send('moves', { turn, cursor, move })) this.typing.input.value = '';
  }

  /** @param {string} text The server says which move it means, so that every spelling meets the move's warnings. */
  async playTyped(text) {
    const update = this.latest;
    /** @type {{move: Move} | undefined} */
    const meant = await this.attemptAlone(() => call('POST', `${this.path}/check`, { move: text }));
    if (!meant) return;
    if (update === this.latest) this.picker.propose(meant.move, false);
    else this.notice.say('The game has moved on, and your move was not made.');
  }

  takeBack() {
    if (this.latest?.can_take_back) this.send('take-back', { cursor: this.latest.cursor });
  }

  async askRematch() {
    if (await this.send('rematch') && this.latest?.rematch) goToTable(this.latest.rematch);
  }

  offerLeaving() {
    /** @type {(route: string, name: string, detail: string) => Child} */
    const way = (route, name, detail) => [
      h('button', { class: route, onclick: () => askFirst(`${name}?`, `${detail} This cannot be undone.`, name, () => this.send(route)) }, name),
      h('p', { class: 'aside' }, detail),
    ];
    openSheet('Leave the match',
      way('resign', 'Resign', 'A bot plays your seat for the rest of the match.'),
      way('abandon', 'End the match', 'It ends for everybody, with no winner.'));
  }

  /** Shows a hint, or puts it away. */
  hint() {
    const update = this.latest;
    const isOpen = this.notice.node.querySelector('.hints');
    this.notice.say();
    if (!update?.prompt || isOpen) return;
    this.attempt(async () => {
      const hint = await hintFor(this.path, update, this.names, (move) => {
        this.notice.say();
        this.picker.propose(move, true);
      });
      if (update !== this.latest) return;
      this.notice.say(hint);
      hint.querySelector('button')?.focus();
    });
  }

  /**
   * Asks for a change to the match, and reports whether it was granted.
   * @param {string} route
   * @param {object} [body]
   */
  send(route, body) {
    return this.attemptAlone(async () => {
      this.receive(await call('POST', `${this.path}/${route}?${this.query()}`, body));
      return true;
    });
  }

  /**
   * Attempts one request at a time, and drops any that comes meanwhile.
   * @template Answer
   * @param {() => Promise<Answer>} work
   */
  async attemptAlone(work) {
    if (this.page.ariaBusy) return undefined;
    this.page.ariaBusy = 'true';
    const answer = await this.attempt(work);
    this.page.ariaBusy = null;
    return answer;
  }

  /**
   * Gives what the work gives, or shows why it failed.
   * @template Answer
   * @param {() => Promise<Answer>} work
   */
  async attempt(work) {
    try {
      return await work();
    } catch (error) {
      const cause = failure(error);
      this.notice.refuse(cause);
      if (['offline', 'stale', 'no-such-link'].includes(cause.code)) this.follower.check();
      return undefined;
    }
  }
}

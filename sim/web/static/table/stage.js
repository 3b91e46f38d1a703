// Draws one moment of a match: the board, the players and the player's own figures.
import { all, around, h, put } from '../dom.js';
import { drawnAs } from '../games.js';
import { Viewports } from '../viewport.js';
import { Insights } from './insights.js';
import { Motion } from './motion.js';
import { Clocks, playerCards } from './players.js';
import { TextBoard } from './typing.js';

export class Stage {
  clocks = new Clocks();
  resources = h('div', { class: 'resources chips', role: 'group', 'aria-label': 'What you have' });
  #motion = new Motion();

  /**
   * @param {string} path The table's route.
   * @param {About} about
   * @param {BoardScript} board
   * @param {import('../names.js').Names} names
   */
  constructor(path, about, board, names) {
    this.board = board;
    this.surface = h('div', { class: ['surface', drawnAs(about.game)] });
    this.viewports = new Viewports(this.surface);
    this.insights = new Insights(path, board, this.surface);
    this.text = new TextBoard(path, names);
    this.text.node.open = !about.board;
  }

  /**
   * Returns the key of the spot that had the focus, which the redraw takes away.
   * @param {Scene} scene
   * @param {GameEvent[]} news The events that have not been shown yet.
   */
  draw(scene, news) {
    const focused = around(document.activeElement, '[data-spot]')?.dataset.spot;
    // The page must not grow shorter, and so scroll, before the drawings have their size.
    this.surface.style.minHeight = `${this.surface.offsetHeight}px`;
    put(this.surface, this.board.draw(scene), playerCards(scene, this.clocks, (seat) => this.board.player(scene, seat)));
    put(this.resources, this.board.resources(scene));
    for (const node of all(this.resources, '[data-spot], [data-entry]')) {
      node.removeAttribute('data-spot');
      node.removeAttribute('data-entry');
    }
    this.viewports.fit();
    this.insights.show(scene);
    this.surface.style.minHeight = '';
    this.#motion.play(this.surface, news.flatMap(({ explained: { piece, path } }) =>
      (piece && path ? { piece, path: this.board.walk?.(scene, path) ?? path } : [])));
    this.text.show(scene);
    return focused;
  }
}

// The log: the game's own sentences, with the players' names put in.
import { h } from './dom.js';

export class Log {
  list = h('ol', {});
  node = h('div', { class: 'log', role: 'log', 'aria-label': 'What has happened', tabindex: 0 }, this.list);
  events = [];

  constructor(describe) {
    this.describe = describe;
  }

  /** Adds an update's events, but for those of turns up to known, which are here already. */
  add(events, known) {
    for (const [turn, group] of Map.groupBy(events.filter((event) => event.turn > known), (event) => event.turn)) {
      this.events.push(...group);
      this.list.append(h('li', { 'data-turn': turn, value: turn }, group.map((event) => h('p', {}, this.describe(event.text)))));
    }
  }

  /** Shows the log as it stood at a turn. */
  rewind(turn) {
    for (const entry of this.list.children) entry.hidden = Number(entry.dataset.turn) > turn;
    this.node.scrollTop = 0;
  }
}

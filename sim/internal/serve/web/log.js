// The log: the game's own sentences, with the players' names put in.
import { h } from './dom.js';

export class Log {
  node = h('ol', { class: 'log', role: 'log', 'aria-label': 'What has happened', tabindex: 0 });
  events = [];

  constructor(describe) {
    this.describe = describe;
  }

  /** Adds an update's events, but for those of turns up to known, which are here already. */
  add(events, known) {
    const atEnd = this.node.scrollHeight - this.node.scrollTop - this.node.clientHeight < 40;
    for (const [turn, group] of Map.groupBy(events.filter((event) => event.turn > known), (event) => event.turn)) {
      this.events.push(...group);
      this.node.append(h('li', { 'data-turn': turn, value: turn }, group.map((event) => h('p', {}, this.describe(event.text)))));
    }
    if (atEnd) this.node.scrollTop = this.node.scrollHeight;
  }

  /** Shows the log as it stood at a turn. */
  rewind(turn) {
    for (const entry of this.node.children) entry.hidden = Number(entry.dataset.turn) > turn;
    this.node.scrollTop = this.node.scrollHeight;
  }
}

// What has gone wrong: with the connection, and with the last request.
import { h, put } from './dom.js';
import { ruleLink } from './parts.js';

/** The failures that are the server's, and so are past once it is heard from again. */
const passing = ['offline', 'closing', 'no-such-link'];

export class Notice {
  #trouble = h('p', { class: 'trouble' });
  #message = h('div', {});
  #passing = false;
  node = h('div', { class: 'notice', role: 'alert' }, this.#trouble, this.#message);

  /** @param {import('./names.js').Names} names */
  constructor(names) {
    this.names = names;
  }

  /** @param {Child} [message] Replaces the last one. */
  say(message) {
    this.#passing = false;
    put(this.#message, message);
  }

  /** @param {import('./api.js').Failure} failure */
  refuse({ message, rule, code }) {
    this.say(h('p', { class: 'refusal' }, this.names.show(message), rule && [' ', ruleLink(rule)]));
    this.#passing = passing.includes(code);
  }

  /** @param {string} text What is wrong with the connection, or '' if nothing is. */
  trouble(text) {
    if (this.#trouble.textContent !== text) this.#trouble.textContent = text;
    if (!text && this.#passing) this.say();
  }
}

// What has been filled in for one game. It is kept in the browser, so that it
// survives Back, a reload and a look at another game.
import { keep, recall } from '../storage.js';

/** @type {Settings} */
const usualSettings = { clock: 0, clock_bot: false, take_back: true, play_forced: false };

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

export class Draft {
  /**
   * @param {Offer} game
   * @param {Schema} schema
   */
  constructor(game, schema) {
    this.key = `draft:${game.name}`;
    /** @type {JsonObject} */
    this.defaults = Object.fromEntries(Object.entries(schema.properties ?? {}).map(([key, property]) => [key, property.default ?? null]));
    /** @type {{changes?: JsonObject, bots?: string[]}} */
    const kept = recall(this.key, {});
    /** @type {JsonObject} Every option. One that is null is left to the game. */
    this.config = {};
    this.replace(kept.changes ?? {});
    this.bots = kept.bots ?? [];
    /** @type {string[]} The same people play every game. */
    this.names = recall('names', []);
    /** @type {Settings} */
    this.settings = { ...usualSettings, ...recall('settings', {}) };
  }

  /** @param {JsonObject} config A key that it leaves out gets its default. */
  replace(config) {
    this.config = structuredClone(Object.fromEntries(Object.entries(this.defaults).map(([key, usual]) => [key, config[key] ?? usual])));
  }

  /** The options that are not at their defaults. */
  changes() {
    return Object.fromEntries(Object.entries(this.config).filter(([key, value]) => value !== null && !same(value, this.defaults[key])));
  }

  save() {
    keep(this.key, { changes: this.changes(), bots: this.bots });
    keep('names', this.names);
    keep('settings', this.settings);
  }
}

// Keeps a page up to date with a table or a match, whatever the network does.
//
// A browser allows one server six connections, and a move needs one. So only
// the window that was used last holds a stream, and the others poll.
import { address, call, failure } from './api.js';

const BEAT_SECONDS = 4;
const SILENCE_MS = 10_000;
const POLL_MS = 1000;
const HIDDEN_POLL_MS = 4000;
/** How long to poll after a stream that brought nothing, as behind a relay that holds streams back. */
const NO_STREAM_MS = 60_000;

const troubles = {
  lost: 'The connection is lost. Trying again…',
  silent: 'The connection has gone quiet. Making a new one…',
  gone: 'This match is no longer on the server. If it comes back, so will this page.',
};

/**
 * @template {Moment} News
 * @typedef {object} Reader
 * @property {() => string} query What is still wanted, at each request.
 * @property {(news: News) => void} onNews
 * @property {(trouble: string) => void} onTrouble It is given '' each time that the server is heard from.
 */

/** @template {Moment} News */
export class Follower {
  #windows = new BroadcastChannel('heist-stream');
  /** When this window last claimed the stream, or 0 if another has since. */
  #claimed = 0;
  #streamAfter = 0;
  /** Ends the stream or the pause that is under way. */
  #interrupt = () => {};

  /**
   * @param {string} path The route, such as "tables/KEY".
   * @param {Reader<News>} reader
   */
  constructor(path, reader) {
    this.path = path;
    this.reader = reader;
  }

  async start() {
    this.#windows.onmessage = ({ data }) => this.#yieldTo(data);
    for (const name of ['focus', 'pointerdown', 'online']) addEventListener(name, () => this.#claim());
    document.addEventListener('visibilitychange', () => (document.hidden ? this.#yieldTo(Infinity) : this.#claim()));
    this.#claim();
    for (;;) {
      const heard = await this.#poll();
      if (heard && this.#claimed && Date.now() >= this.#streamAfter) await this.#stream();
      await this.#pause();
    }
  }

  /** Asks again at once, as after a request that failed. */
  check() {
    this.#interrupt();
  }

  #claim() {
    if (this.#claimed || document.hidden) return;
    this.#claimed = performance.timeOrigin + performance.now();
    this.#windows.postMessage(this.#claimed);
    this.#interrupt();
  }

  /** @param {number} claim */
  #yieldTo(claim) {
    if (!this.#claimed || claim < this.#claimed) return;
    this.#claimed = 0;
    this.#interrupt();
  }

  async #poll() {
    try {
      this.#hear(await call('GET', `${this.path}?${this.reader.query()}`));
      return true;
    } catch (error) {
      this.reader.onTrouble(failure(error).code === 'no-such-link' ? troubles.gone : troubles.lost);
      return false;
    }
  }

  /** @param {News} [news] */
  #hear(news) {
    this.reader.onTrouble('');
    if (news) this.reader.onNews(news);
  }

  /** @returns {Promise<void>} When the stream has ended. A stream does not say why, and the next poll does. */
  #stream() {
    return new Promise((resolve) => {
      const source = new EventSource(address(`${this.path}/live?${this.reader.query()}&beat=${BEAT_SECONDS}`));
      let works = false;
      const end = () => {
        clearTimeout(watch);
        source.close();
        resolve();
      };
      const onSilence = () => {
        this.reader.onTrouble(troubles.silent);
        if (!works) this.#streamAfter = Date.now() + NO_STREAM_MS;
        end();
      };
      let watch = setTimeout(onSilence, SILENCE_MS);
      /** @param {News} [news] */
      const onSound = (news) => {
        works = true;
        clearTimeout(watch);
        watch = setTimeout(onSilence, SILENCE_MS);
        this.#hear(news);
      };
      source.onmessage = ({ data }) => onSound(JSON.parse(data));
      source.addEventListener('beat', () => onSound());
      source.onerror = end;
      this.#interrupt = end;
    });
  }

  /** @returns {Promise<void>} */
  #pause() {
    return new Promise((resolve) => {
      this.#interrupt = resolve;
      setTimeout(resolve, document.hidden ? HIDDEN_POLL_MS : POLL_MS);
    });
  }
}

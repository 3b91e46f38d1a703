// A move in the making: the picks so far, and those that may come next.
// The game gives each legal move its picks, so this only sorts a list.

/**
 * A pick that can be made next.
 * @typedef {object} Step
 * @property {string} key Its kind and ID: "space:A4".
 * @property {MovePick} pick
 * @property {Move[]} moves The moves that it leads to.
 * @property {Move} [move] The move that it settles, if it is a last pick.
 * @property {boolean} [afresh] It drops the picks so far, and begins another move.
 */

/** @param {MovePick} pick */
export const keyOfPick = ({ kind, id }) => `${kind}:${id}`;

export class Choice {
  /** @type {Move[]} */
  moves = [];
  /** @type {MovePick[]} */
  picks = [];
  /** How many of the picks every move shares, so that the player is spared them. */
  #given = 0;

  /** @param {Move[]} moves A half-made choice is kept if it still leads somewhere. */
  offer(moves) {
    const made = this.begun ? this.picks : [];
    this.moves = moves;
    this.reset();
    if (made.length > this.#given && this.#stepsAfter(made).length) this.picks = made;
  }

  reset() {
    this.picks = [];
    for (let next = this.next(); next.length === 1 && !next[0].move; next = this.next()) this.picks.push(next[0].pick);
    this.#given = this.picks.length;
  }

  /** Whether the player has picked anything. */
  get begun() {
    return this.picks.length > this.#given;
  }

  next() {
    return this.#stepsAfter(this.picks);
  }

  /** @returns {Step[]} The other pieces or cards to begin with, so that a change of mind is one tap. */
  others() {
    if (!this.begun) return [];
    const first = this.picks[this.#given];
    return this.#stepsAfter(this.picks.slice(0, this.#given))
      .filter(({ pick, move }) => !move && pick.kind === first.kind && pick.id !== first.id)
      .map((step) => ({ ...step, afresh: true }));
  }

  /** @param {Step} step One that settles no move. */
  take(step) {
    if (step.afresh) this.reset();
    this.picks = [...this.picks, step.pick];
  }

  /** @type {(picks: MovePick[]) => Step[]} */
  #stepsAfter(picks) {
    const depth = picks.length;
    const open = this.moves.filter(({ explained }) =>
      explained.picks.length > depth && picks.every((pick, i) => keyOfPick(pick) === keyOfPick(explained.picks[i])));
    return [...Map.groupBy(open, (move) => keyOfPick(move.explained.picks[depth]))].map(([key, moves]) => ({
      key, moves, pick: moves[0].explained.picks[depth], move: moves.find((move) => move.explained.picks.length === depth + 1),
    }));
  }
}

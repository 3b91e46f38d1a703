import type { Engine } from "./engine.js";
import type { CallName, Form, Keys, Result, Step } from "./keys.js";
import type { GameName, Games } from "./types.js";

type Insights<G extends GameName> = Games[G]["insights"];

/** One open match. Each method is the protocol's call of that name, and takes its keys. */
export class Match<G extends GameName = GameName> {
  readonly #engine: Engine;
  readonly game: G;
  /** Its number in the engine, which a batch's requests give as `match`. */
  readonly id: number;

  constructor(engine: Engine, game: G, id: number) {
    this.#engine = engine;
    this.game = game;
    this.id = id;
  }

  #call<C extends CallName>(call: C, keys?: object): Promise<Result<C, G>> {
    return this.#engine.call<C, G>(call, { match: this.id, ...keys } as unknown as Keys<C, G, never>);
  }

  /** Tells the compiler which game a loaded match is of. */
  is<Name extends GameName>(game: Name): this is Match<Name> {
    return (this.game as GameName) === game;
  }

  /** Gives the game, its full config and its board. */
  info(): Promise<Result<"info", G>> {
    return this.#call("info");
  }

  /** Gives the manual under this match's config and rules version, or one topic of it. */
  guide(keys?: Pick<Keys<"guide">, "topic">): Promise<Result<"guide">> {
    return this.#call("guide", keys);
  }

  /** Says who may move, or how the game ended. */
  status(): Promise<Result<"status">> {
    return this.#call("status");
  }

  /** Gives what a seat knows. With no seat it is a spectator's. */
  view(keys?: Keys<"view">): Promise<Result<"view", G>> {
    return this.#call("view", keys);
  }

  /** Lists a seat's legal moves. */
  moves(keys: Keys<"moves">): Promise<Result<"moves", G>> {
    return this.#call("moves", keys);
  }

  /** Tells what a seat has seen happen. */
  events(keys?: Keys<"events">): Promise<Result<"events", G>> {
    return this.#call("events", keys);
  }

  /** Throws the refusal that `play` would, or does nothing. */
  async check(keys: Keys<"check", G>): Promise<void> {
    await this.#call("check", keys);
  }

  /** Makes a move. */
  play(keys: Keys<"play", G>): Promise<Result<"play", G>> {
    return this.#call("play", keys);
  }

  /** Makes a move, if there is one, and gives the view and the moves of the next seat. */
  step<Omitted extends Form = never>(
    keys?: Keys<"step", G, "match" | "omit"> & { omit?: Omitted },
  ): Promise<Step<G, NoInfer<Omitted>>> {
    return this.#call("step", keys) as Promise<Step<G, Omitted>>;
  }

  /** Takes back the last move, unless it showed something new. */
  undo(keys?: Keys<"undo">): Promise<Result<"undo">> {
    return this.#call("undo", keys);
  }

  /** Asks a bot for a seat's move. */
  suggest(keys: Keys<"suggest">): Promise<Result<"suggest", G>> {
    return this.#call("suggest", keys);
  }

  /** Works something out from a seat's view. */
  insight<Name extends keyof Insights<G> & string>(
    keys: Keys<"insight"> & { name: Name },
  ): Promise<Omit<Result<"insight">, "json"> & { json: Insights<G>[Name] }>;
  insight(keys: Keys<"insight">): Promise<unknown> {
    return this.#call("insight", keys);
  }

  /** Lists every way that a move can turn out, with its odds. It starts from the true secrets. */
  outcomes(keys: Keys<"outcomes", G>): Promise<Result<"outcomes", G>> {
    return this.#call("outcomes", keys);
  }

  /** Gives the position, with every secret. */
  position(): Promise<Result<"position", G>> {
    return this.#call("position");
  }

  /** Gives the record, with every secret. */
  save(): Promise<Result<"save">> {
    return this.#call("save");
  }

  /** Opens a copy, with the true secrets. */
  async copy(keys?: Keys<"copy">): Promise<Match<G>> {
    return new Match(this.#engine, this.game, (await this.#call("copy", keys)).match);
  }

  /** Opens a match that fits what a seat knows, with its secrets drawn anew. */
  async sample(keys: Keys<"sample">): Promise<Match<G>> {
    return new Match(this.#engine, this.game, (await this.#call("sample", keys)).match);
  }

  /** Forgets the match. An engine holds at most 10,000. */
  async close(): Promise<void> {
    await this.#call("close");
  }
}

import { HeistError, wrap } from "./error.js";
import type { CallName, Keys, Result } from "./keys.js";
import { Match } from "./match.js";
import type { EngineRequest, EngineResponse, Failure, GameName } from "./types.js";

/** Carries lines of the protocol to an engine, such as one in a worker. */
export interface Transport {
  /** Answers one request. Requests must be run in the order in which they are sent. */
  send(request: string): string | Promise<string>;
  close(): void | Promise<void>;
}

/** Holds matches. Get one from `loadEngine` or `spawnEngine`. Each refusal is a `HeistError`. */
export class Engine {
  #transport: Transport | undefined;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Lists the games, with their default configs, bots and insights. */
  hello(): Promise<Result<"hello">> {
    return this.call("hello", {});
  }

  /** Starts a match. */
  async new<G extends GameName>(game: G, keys: Keys<"new", NoInfer<G>, "game"> = {}): Promise<Match<G>> {
    return new Match(this, game, (await this.call("new", { ...keys, game })).match);
  }

  /** Opens a match at the end of a record. */
  async load(record: Keys<"load">["record"], keys: Keys<"load", GameName, "record"> = {}): Promise<Match> {
    const { match } = await this.call("load", { ...keys, record });
    return new Match(this, record.game as GameName, match);
  }

  /** Gives a game's manual under a config, or one topic of it. */
  guide<G extends GameName>(game: G, keys: Keys<"guide", NoInfer<G>, "game" | "match"> = {}): Promise<Result<"guide">> {
    return this.call("guide", { ...keys, game });
  }

  /** Answers up to 1,000 requests in order. Each succeeds or fails alone, so a refusal is not thrown. */
  async batch(requests: EngineRequest[]): Promise<EngineResponse[]> {
    return (await this.call("batch", { requests })).responses;
  }

  /** Makes any call of the protocol. */
  async call<C extends CallName, G extends GameName = GameName>(
    call: C,
    keys: Keys<C, NoInfer<G>, never>,
  ): Promise<Result<C, G>> {
    if (!this.#transport) throw new HeistError({ code: "closed", reason: "the engine has been closed" });
    const line = await this.#transport.send(encode({ call, ...keys }));
    const response: { result: Result<C, G> } | { error: Failure } = JSON.parse(line);
    if ("error" in response) throw new HeistError(response.error);
    return response.result;
  }

  /** Forgets every match, once the calls that have been made are answered. */
  async close(): Promise<void> {
    const transport = this.#transport;
    this.#transport = undefined;
    await transport?.close();
  }
}

function encode(request: Record<string, unknown>): string {
  for (const key in request) {
    const value = request[key];
    // JSON would turn NaN into null, which counts as left out, and a seed past 2^53 has lost its last digits.
    if (typeof value === "number" && !Number.isSafeInteger(value)) {
      const advice = key === "seed" ? ": give a larger seed as digits in a string" : "";
      throw new HeistError({ code: "bad-request", reason: `${key} is ${value}, and takes a whole number below 2^53${advice}` });
    }
  }
  try {
    return JSON.stringify(request);
  } catch (cause) {
    throw wrap("bad-request", "the request cannot be written as JSON", cause);
  }
}

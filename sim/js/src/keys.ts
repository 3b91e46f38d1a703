// These types are cut from the generated ones, to fit the methods.

import type { Calls, GameName, StepResult } from "./types.js";

export type CallName = keyof Calls;

/** The keys of a call's request, without `call` and those that a method fills in. */
export type Keys<C extends CallName, G extends GameName = GameName, Filled extends string = "match"> = Omit<
  Calls<G>[C]["request"],
  "call" | "id" | "protocol" | Filled
>;

/** The result of a call. */
export type Result<C extends CallName, G extends GameName = GameName> = Calls<G>[C]["result"];

export type Form = "text" | "json";

type With<T, K extends keyof T> = T & Required<Pick<T, K>>;

/** The result of `step`. Its view, moves and events have each form that was not omitted. */
export interface Step<G extends GameName = GameName, Omitted extends Form = never> extends StepResult<G> {
  view: With<StepResult<G>["view"], Exclude<Form, Omitted>>;
  events: With<StepResult<G>["events"][number], Exclude<Form, Omitted>>[];
  moves: With<StepResult<G>["moves"][number], Exclude<Form, Omitted> | ("text" extends Omitted ? never : "label")>[];
}

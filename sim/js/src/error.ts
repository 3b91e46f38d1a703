import type { Failure } from "./types.js";

/** The engine's codes, and `closed`: it has been closed, has stopped or could not start. */
export type ErrorCode = Failure["code"] | "closed";

/** A request was refused, and has changed nothing. After any code but `closed`, the engine goes on. */
export class HeistError extends Error {
  override readonly name = "HeistError";
  readonly code: ErrorCode;
  /** The ID of the rule that forbids it. */
  readonly rule: Failure["rule"];
  /** With `bad-config`: the place in the config. */
  readonly field: Failure["field"];
  /** With `bad-record`: the first step that differs, from 1, or 0 for the setup. */
  readonly step: Failure["step"];
  /** With `need-draw`: the draw that is lacking. */
  readonly draw: Failure["draw"];

  constructor(failure: Failure, options?: ErrorOptions) {
    super(failure.reason, options);
    this.code = failure.code;
    this.rule = failure.rule;
    this.field = failure.field;
    this.step = failure.step;
    this.draw = failure.draw;
  }
}

/** Gives a code and a lead-in to something that JavaScript threw. */
export function wrap(code: ErrorCode, reason: string, cause: unknown): HeistError {
  return new HeistError({ code, reason: `${reason}: ${cause instanceof Error ? cause.message : cause}` }, { cause });
}

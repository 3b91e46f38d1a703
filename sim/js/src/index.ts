export { Engine, type Transport } from "./engine.js";
export { type ErrorCode, HeistError } from "./error.js";
export type { CallName, Keys, Result, Step } from "./keys.js";
export { Match } from "./match.js";
export type * from "./types.js";
export { loadEngine, type ModuleSource } from "./wasm.js";

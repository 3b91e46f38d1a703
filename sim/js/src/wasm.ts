import { Engine, type Transport } from "./engine.js";
import { type HeistError, wrap } from "./error.js";
import { System } from "./wasi.js";

/** A module's address, its bytes, or the module compiled. */
export type ModuleSource = string | URL | BufferSource | WebAssembly.Module;

/** What the Go package wasm exports. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  heist_request(size: number): number;
  heist_call(size: number): number;
  heist_response(): number;
}

/** Starts an engine in this thread. The default module has the five games. */
export async function loadEngine(source: ModuleSource = new URL("./heist.wasm", import.meta.url)): Promise<Engine> {
  try {
    const module = await compile(source);
    const system = new System();
    const instance = await WebAssembly.instantiate(module, system.importsFor(module));
    const exports = instance.exports as unknown as Exports;
    if (typeof exports.heist_call !== "function") throw new Error("it is not a module of games");
    system.memory = exports.memory;
    exports._initialize();
    return new Engine(transport(exports, system));
  } catch (cause) {
    throw wrap("closed", "the WebAssembly module cannot be loaded", cause);
  }
}

async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source as BufferSource);
  // Asked for in this way, Node's own module is hidden from bundlers.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && !/^(https?|data|blob):/.test(String(source))) {
    return WebAssembly.compile(new Uint8Array(await files.readFile(/^file:/.test(String(source)) ? new URL(source) : source)));
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${response.url} answers ${response.status}`);
  const canStream = response.headers.get("Content-Type") === "application/wasm";
  return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

function transport(exports: Exports, system: System): Transport {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  let death: HeistError | undefined;
  return {
    send(request) {
      if (death) throw death;
      const room = 3 * request.length; // the most that UTF-8 needs
      try {
        const { written } = encoder.encodeInto(request, system.bytes(exports.heist_request(room), room));
        const size = exports.heist_call(written);
        return decoder.decode(system.bytes(exports.heist_response(), size));
      } catch (cause) {
        death = wrap("closed", `the engine has stopped ${system.lastWords}`.trim(), cause);
        throw death;
      }
    },
    close() {},
  };
}

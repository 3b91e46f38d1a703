// This file is the little of WASI that the Go runtime needs: a clock, random
// bytes, and a place for its last words. The module gets no files and no network.

const ok = 0;
const badDescriptor = 8;
const unsupported = 52;
const wallClock = 0;
const mostRandomBytes = 65536; // in one call of getRandomValues
const mostWords = 2000;

type SystemCall = (...args: number[]) => number;

export class System {
  memory = new WebAssembly.Memory({ initial: 0 });
  /** The start of what the module has printed, which it does only as it dies. */
  lastWords = "";

  /** Returns a function for each import of the module. */
  importsFor(module: WebAssembly.Module): WebAssembly.Imports {
    const calls = this.#calls();
    const wanted = WebAssembly.Module.imports(module).map(({ name }) => [name, calls[name] ?? (() => unsupported)]);
    return { wasi_snapshot_preview1: Object.fromEntries(wanted) };
  }

  #calls(): Record<string, SystemCall> {
    const data = (): DataView => new DataView(this.memory.buffer);
    const put = (at: number, value: number): void => data().setUint32(at >>> 0, value, true);
    const none: SystemCall = (count, size) => {
      put(count, 0);
      put(size, 0);
      return ok;
    };
    return {
      args_sizes_get: none,
      environ_sizes_get: none,
      args_get: () => ok,
      environ_get: () => ok,
      sched_yield: () => ok,
      fd_prestat_get: () => badDescriptor,
      clock_time_get: (clock, _precision, result) => {
        const milliseconds = clock === wallClock ? Date.now() : performance.now();
        // Go takes a time of 0 for a broken clock.
        data().setBigUint64(result >>> 0, BigInt(Math.round(milliseconds * 1e6)) + 1n, true);
        return ok;
      },
      random_get: (at, size) => {
        for (let done = 0; done < size; done += mostRandomBytes) {
          crypto.getRandomValues(this.bytes(at + done, Math.min(size - done, mostRandomBytes)));
        }
        return ok;
      },
      // Nothing can happen while the module waits, so each wait ends at once.
      poll_oneoff: (_wishes, _events, _count, happened) => {
        put(happened, 0);
        return ok;
      },
      fd_write: (_descriptor, parts, count, written) => {
        let total = 0;
        for (let part = parts >>> 0; count-- > 0; part += 8) {
          const bytes = this.bytes(data().getUint32(part, true), data().getUint32(part + 4, true));
          this.lastWords = (this.lastWords + new TextDecoder().decode(bytes)).slice(0, mostWords);
          total += bytes.length;
        }
        put(written, total);
        return ok;
      },
      proc_exit: (status) => {
        throw new Error(`exit status ${status}`);
      },
    };
  }

  /** A window on the module's memory, which holds until the module next runs. */
  bytes(at: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.memory.buffer, at >>> 0, size);
  }
}

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Engine } from "./engine.js";
import { type HeistError, wrap } from "./error.js";

const mostWords = 2000;

interface Waiter {
  resolve(response: string): void;
  reject(error: HeistError): void;
}

/** Starts `heist engine` as a process, which keeps Node running until the engine is closed. */
export async function spawnEngine(command = "heist", args: string[] = ["engine"]): Promise<Engine> {
  const child = spawn(command, args);
  const waiting: Waiter[] = [];
  let lastWords = "";
  let death: HeistError | undefined;

  const ended = new Promise<void>((resolve) => {
    const die = (cause: unknown): void => {
      death ??= wrap("closed", `${command} is not running`, cause);
      for (const waiter of waiting.splice(0)) waiter.reject(death);
      resolve();
    };
    child.on("error", die);
    child.on("close", (status, signal) => die(`it ended with ${signal ?? `status ${status}`}. ${lastWords}`.trim()));
  });
  child.stdin.on("error", () => {}); // the close that follows tells why
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    lastWords = (lastWords + text).slice(0, mostWords);
  });
  createInterface({ input: child.stdout }).on("line", (line) => waiting.shift()?.resolve(line));

  const engine = new Engine({
    send: (request) =>
      new Promise((resolve, reject) => {
        if (death) throw death;
        waiting.push({ resolve, reject });
        child.stdin.write(`${request}\n`);
      }),
    close() {
      child.stdin.end();
      return ended;
    },
  });
  try {
    await engine.hello();
  } catch (cause) {
    child.kill();
    throw death ?? wrap("closed", `${command} does not speak the protocol`, cause);
  }
  return engine;
}

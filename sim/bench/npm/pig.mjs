// Random play of Pig (2 players, to 100) through the npm package. Each step is
// one awaited call, which gives the events, the view and the moves. Prints the
// nanoseconds that one takes, with the start of each game on the clock.
//
// Usage: node pig.mjs MODULE SECONDS

import { loadEngine } from "../../js/dist/index.js";

const engine = await loadEngine(process.argv[2]);
// The package's types know only the five games.
const pig = /** @type {import("../../js/dist/index.js").GameName} */ (/** @type {string} */ ("pig"));

let match = await engine.new(pig);
let now = await match.step({ omit: "text" });
let games = 0;

/**
 * @param {number} seconds
 * @returns {Promise<number>}
 */
async function measure(seconds) {
  const began = performance.now();
  let steps = 0;
  for (; steps % 50 !== 0 || performance.now() - began < seconds * 1000; steps++) {
    if (now.over) {
      await match.close();
      match = await engine.new(pig);
      now = await match.step({ omit: "text" });
      games++;
    }
    const move = now.moves[Math.floor(Math.random() * now.moves.length)]?.json;
    const next = await match.step({ seat: now.seat, move, omit: "text" });
    if (next.turn !== now.turn + 1) throw new Error("no move was played");
    now = next;
  }
  return ((performance.now() - began) * 1e6) / steps;
}

await measure(1); // lets the compiler warm up
const nanoseconds = await measure(Number(process.argv[3] ?? 1));
if (games === 0) throw new Error("no game was finished");
console.log(nanoseconds);

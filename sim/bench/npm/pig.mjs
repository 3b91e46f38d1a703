// Random play of Pig (2 players, to 100) through the npm package, with one
// awaited call for each move. Like boardgame.io's reducer, play only makes the
// move; step also gives the next view and moves, as JSON. Prints the nanoseconds
// that one takes, with the start of each game on the clock.
//
// Usage: node pig.mjs MODULE step|play SECONDS

import { loadEngine } from "../../js/dist/index.js";

const [module, call, seconds = "1"] = process.argv.slice(2);
const engine = await loadEngine(module);
// The package's types know only the five games.
const pig = /** @type {import("../../js/dist/index.js").GameName} */ (/** @type {string} */ ("pig"));

let match = await engine.new(pig);
let status = await match.status();
let games = 0;

/**
 * @param {number} seconds
 * @returns {Promise<number>}
 */
async function measure(seconds) {
  const began = performance.now();
  let steps = 0;
  for (; steps % 50 !== 0 || performance.now() - began < seconds * 1000; steps++) {
    if (status.over) {
      await match.close();
      match = await engine.new(pig);
      status = await match.status();
      games++;
    }
    const [seat = 0] = status.due;
    const move = Math.random() < 0.5 ? "roll" : "hold";
    status = await (call === "play" ? match.play({ seat, move }) : match.step({ seat, move, omit: "text" }));
  }
  return ((performance.now() - began) * 1e6) / steps;
}

await measure(1); // lets the compiler warm up
const nanoseconds = await measure(Number(seconds));
if (games === 0) throw new Error("no game was finished");
console.log(nanoseconds);

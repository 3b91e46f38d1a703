// Random play of Pig (2 players, to 100) through boardgame.io's reducer, which
// is its pure step. Prints the nanoseconds that one step takes.
//
// Usage: node pig.js SECONDS
"use strict";

// Production mode skips the serialisation check of every move.
process.env.NODE_ENV = "production";
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");

const game = ProcessGameConfig({
  seed: 1,
  disableUndo: true,
  setup: () => ({ scores: [0, 0], pot: 0 }),
  moves: {
    roll({ G, random, events }) {
      const face = random.D6();
      G.pot = face === 1 ? 0 : G.pot + face;
      if (face === 1) events.endTurn();
    },
    hold({ G, playerID, events }) {
      G.scores[playerID] += G.pot;
      G.pot = 0;
      events.endTurn();
    },
  },
  endIf({ G }) {
    const winner = G.scores.findIndex((score) => score >= 100);
    return winner < 0 ? undefined : { winner };
  },
});
const reduce = CreateGameReducer({ game });
const start = () => InitializeGame({ game, numPlayers: 2 });

let state = start();
let games = 0;

function step() {
  if (state.ctx.gameover) {
    state = start();
    games++;
  }
  const moves = ["roll", "hold"];
  const type = moves[Math.floor(Math.random() * moves.length)];
  const next = reduce(state, { type: "MAKE_MOVE", payload: { type, args: [], playerID: state.ctx.currentPlayer } });
  if (next._stateID === state._stateID) throw new Error(`boardgame.io refused ${type}`);
  state = next;
}

function measure(seconds) {
  const began = performance.now();
  let steps = 0;
  for (; performance.now() - began < seconds * 1000; steps += 50) {
    for (let i = 0; i < 50; i++) step();
  }
  return ((performance.now() - began) * 1e6) / steps;
}

measure(1); // lets the compiler warm up
const nanoseconds = measure(Number(process.argv[2] ?? 1));
if (games === 0) throw new Error("no game was finished");
console.log(nanoseconds);

// The client that plays in Node and in Chromium.

import type { Engine, GameName, HeistRecord } from "heist-games";

export * from "heist-games";

export interface Played {
  record: HeistRecord;
  ending: string | undefined;
}

/** Has the usual bot play a whole game, with its moves sent as JSON and as text in turn. */
export async function playOut(engine: Engine, game: GameName, seed: number): Promise<Played> {
  const match = await engine.new(game, { seed });
  let now = await match.step();
  while (!now.over) {
    const { move } = await match.suggest({ seat: now.seat });
    if (!now.moves.some((legal) => legal.text === move.text)) throw new Error(`${move.text} was not offered`);
    now = await match.step({ seat: now.seat, move: now.turn % 2 ? move.json : move.text, revision: now.revision });
  }
  const { record } = await match.save();
  await match.close();
  return { record, ending: now.ending };
}

/** Gives a search far more than it can do, and returns its move. Only the time limit can end it. */
export async function searchBriefly(engine: Engine): Promise<{ move: string; milliseconds: number }> {
  const match = await engine.new("burglebros", { seed: 1 });
  const { seat } = await match.step();
  const began = performance.now();
  const { move } = await match.suggest({ seat, bot: "mcts:1000000", timeout_ms: 100 });
  const milliseconds = performance.now() - began;
  await match.check({ seat, move: move.text });
  return { move: move.text, milliseconds };
}

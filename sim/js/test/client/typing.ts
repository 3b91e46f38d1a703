// This is compiled and never run. Each @ts-expect-error is a mistake that the types must catch.

import { type Engine, HeistError, type HeistRecord, type RabbitEvent } from "heist-games";

export async function rabbit(engine: Engine): Promise<number[]> {
  const match = await engine.new("rabbit", { config: { players: 4 }, seed: "9007199254740993" });
  // @ts-expect-error no such game
  await engine.new("chess");
  // @ts-expect-error another game's option
  await engine.new("rabbit", { config: { jail_break: true } });
  await match.play({ seat: 0, move: { kind: "digit", digit: 2 } });
  // @ts-expect-error a roll has no place
  await match.play({ seat: 0, move: { kind: "roll", at: "A1" } });
  // @ts-expect-error a digit needs its digit
  await match.play({ seat: 0, move: { kind: "digit" } });
  // @ts-expect-error another game's move
  await match.play({ seat: 0, move: { kind: "hack" } });
  // @ts-expect-error no seat
  await match.play({ move: "roll" });

  const bare = await match.step({ omit: "text" });
  // @ts-expect-error the text was omitted
  bare.view.text.length;
  await engine.new("rabbit", { position: (await match.position()).position });
  return [bare.view.json.seat, (await match.step()).view.text.length, ...bare.events.map((event) => digitOf(event.json))];
}

function digitOf(event: RabbitEvent): number {
  if (event.kind === "digit") return event.digit;
  // @ts-expect-error a roll has no digit
  return event.kind === "roll" ? event.digit : 0;
}

export async function loaded(engine: Engine, record: HeistRecord): Promise<unknown> {
  const match = await engine.load(record);
  if (!match.is("burglebros")) return undefined;
  // @ts-expect-error no such insight
  await match.insight({ name: "weather" });
  return (await match.insight({ name: "forecast" })).json.seen_by_seat;
}

export function lacking(error: unknown): string[] {
  if (!(error instanceof HeistError) || error.code !== "need-draw") return [];
  return error.draw?.outcomes.map((outcome) => outcome.name) ?? [];
}

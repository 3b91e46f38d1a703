import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { assertReplays, client, folder, games, heist } from "./helpers.js";

const { HeistError, loadEngine, playOut, searchBriefly, spawnEngine } = client;
const starts = { WebAssembly: () => loadEngine(), "a process": () => spawnEngine(heist) };
const engines = { WebAssembly: await loadEngine(), "a process": await spawnEngine(heist) };
after(() => Promise.all(Object.values(engines).map((engine) => engine.close())));

async function refusal(promise, code) {
  const error = await promise.then(() => assert.fail(`no ${code}`), (thrown) => thrown);
  assert.ok(error instanceof HeistError, error);
  assert.equal(error.code, code, error.message);
  return error;
}

for (const game of games) {
  test(`${game} plays the same over both, and replays`, async () => {
    const played = await playOut(engines.WebAssembly, game, 7);
    assertReplays(played);
    const loaded = await engines["a process"].load(played.record);
    assert.ok(loaded.is(game));
    assert.deepEqual((await loaded.save()).record, played.record);
    assert.deepEqual(await playOut(engines["a process"], game, 7), played);
  });
}

for (const [name, engine] of Object.entries(engines)) {
  describe(`over ${name}`, () => {
    test("there are five games", async () => {
      assert.deepEqual((await engine.hello()).games.map((game) => game.name), games);
    });

    test("a bad request is a HeistError, and changes nothing", async () => {
      const match = await engine.new("legocity", { seed: 1 });
      const before = await match.step();
      const loop = {};
      loop.loop = loop;
      await refusal(engine.new("chess"), "unknown-game");
      await refusal(engine.call("dance", {}), "unknown-call");
      await refusal(engine.load(undefined), "bad-request");
      await refusal(engine.load({ game: "rabbit" }), "bad-record");
      await refusal(match.play({ seat: 0, move: "fly \ud800 \u2028 é 🐇\n" }), "unknown-move");
      await refusal(match.play({ seat: 1, move: before.moves[0].text }), "not-your-turn");
      for (const keys of [{ seed: 2 ** 53 }, { seed: Number.NaN }, { seed: 1n }, { config: loop }, { sead: 1 }]) {
        await refusal(engine.new("rabbit", keys), "bad-request");
      }
      await refusal(engine.new("rabbit", { config: { board: "x".repeat(35e6) } }), "limit");
      assert.equal((await refusal(engine.new("rabbit", { config: { players: 99 } }), "bad-config")).field, "players");
      assert.ok((await refusal(engine.new("burglebros", { draws: [] }), "need-draw")).draw.outcomes.length > 1);
      assert.deepEqual(await match.step(), before);
    });

    test("deeply nested JSON leaves the engine alive", async () => {
      const match = await engine.new("rabbit");
      for (const depth of [50, 1000, 3000, 100000]) {
        for (const [open, close] of [["[", "]"], ['{"players":', "}"]]) {
          const deep = JSON.parse(`${open.repeat(depth)}1${close.repeat(depth)}`);
          const record = { ...(await match.save()).record, config: deep };
          const calls = [engine.new("rabbit", { config: deep }), engine.new("rabbit", { position: deep }), engine.load(record)];
          for (const { reason } of await Promise.allSettled([...calls, match.play({ seat: 0, move: deep })])) {
            assert.ok(reason instanceof HeistError && reason.code !== "closed", reason);
          }
        }
      }
      assert.equal((await match.status()).turn, 0);
    });

    test("timeout_ms ends a search that would take many minutes", { timeout: 120_000 }, async (t) => {
      t.diagnostic(`100 ms took ${Math.round((await searchBriefly(engine)).milliseconds)} ms`);
    });

    test("a match with no seed has dice of its own", async () => {
      const setups = [];
      for (const start of [starts[name], starts[name]]) {
        const other = await start();
        setups.push(await (await other.new("burglebros")).position());
        await other.close();
      }
      assert.notDeepEqual(setups[0], setups[1]);
    });

    test("each method makes its call", async () => {
      const match = await engine.new("burglebros", { seed: 3 });
      const { seat, moves, view } = await match.step({ explain: true });
      const move = moves[0].json;
      assert.ok((await match.info()).board.spaces.length > 0);
      assert.deepEqual(await match.guide(), await engine.guide("burglebros"));
      assert.deepEqual((await match.view({ seat })).json, view.json);
      assert.deepEqual((await match.moves({ seat, explain: true })).moves, moves);
      assert.deepEqual((await (await match.sample({ seat })).view({ seat })).json, view.json);
      assert.ok((await match.insight({ name: "forecast", seat })).text);
      await refusal(match.outcomes({ seat, move, limit: 1 }), "limit");
      const copy = await match.copy();
      const { events } = await match.play({ seat, move });
      assert.deepEqual((await match.events({ seat, since: 1 })).events, events);
      await refusal(copy.undo(), "cannot-undo");
      const city = await engine.new("legocity");
      const [first] = (await city.outcomes({ seat: 0, move: (await city.step()).moves[0].text })).outcomes;
      assert.equal(first.chance, 1);
      const [status, missing] = await engine.batch([{ call: "status", match: match.id }, { call: "status", match: 0 }]);
      assert.deepEqual([status.result.turn, missing.error.code], [1, "unknown-match"]);
      await copy.close();
      await refusal(copy.status(), "unknown-match");
    });

    test("calls made at once are answered in order, even as it closes", async () => {
      const other = await starts[name]();
      const pending = games.map((game) => other.new(game));
      await other.close();
      assert.deepEqual((await Promise.all(pending)).map((match) => match.id), [1, 2, 3, 4, 5]);
      await refusal(other.hello(), "closed");
    });
  });
}

test("the manual's program runs, and ends", () => {
  assert.match(execFileSync(process.execPath, [join(folder, "manual.js")], { encoding: "utf8" }), /rolls/);
});

test("a module may be a path, bytes, or compiled", async () => {
  const path = join(folder, "node_modules/heist-games/dist/heist.wasm");
  for (const source of [path, readFileSync(path), await WebAssembly.compile(readFileSync(path))]) {
    assert.equal((await (await loadEngine(source)).hello()).protocol, 1);
  }
});

test("an engine that cannot start says why", async () => {
  assert.match((await refusal(loadEngine(join(folder, "none.wasm")), "closed")).message, /none\.wasm/);
  assert.match((await refusal(loadEngine(Buffer.from("\0asm\x01\0\0\0")), "closed")).message, /not a module of games/);
  assert.match((await refusal(spawnEngine(join(folder, "none")), "closed")).message, /ENOENT/);
  assert.match((await refusal(spawnEngine(heist, ["engine", "--none"]), "closed")).message, /--none/);
  assert.match((await refusal(spawnEngine(heist, ["--help"]), "closed")).message, /protocol|not running/);
});

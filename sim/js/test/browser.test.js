import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { assertReplays, folder, games } from "./helpers.js";

const example = fileURLToPath(new URL("../../../examples/browser", import.meta.url));
const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

// The files stand as in the repository, but the package is the installed one.
const folders = { "/examples/browser/": example, "/sim/js/": join(folder, "node_modules/heist-games"), "/client/": folder };
const server = createServer((request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const prefix = Object.keys(folders).find((start) => pathname.startsWith(start));
  const file = prefix && join(folders[prefix], pathname.slice(prefix.length));
  if (!file || !existsSync(file)) return response.writeHead(404).end();
  return response.writeHead(200, { "Content-Type": types[extname(file)] }).end(readFileSync(file));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

const onPath = process.env.PATH.split(delimiter).map((directory) => join(directory, "chromium"));
const executablePath = process.env.HEIST_CHROMIUM ?? onPath.find(existsSync);
assert.ok(executablePath, "put chromium on PATH, or name it in HEIST_CHROMIUM");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(async () => {
  await browser.close();
  server.close();
});

const page = await browser.newPage({ viewport: { width: 1280, height: 860 } });
page.setDefaultTimeout(180_000);
const faults = [];
page.on("pageerror", (error) => faults.push(error.message));
await page.goto(`http://127.0.0.1:${server.address().port}/examples/browser/index.html`);
await page.locator("#game option").first().waitFor({ state: "attached" });

test("the package plays all five, and its records replay", async (t) => {
  const { played, code, search } = await page.evaluate(async (names) => {
    const { HeistError, loadEngine, playOut, searchBriefly } = await import("/client/play.js");
    const engine = await loadEngine();
    const code = await engine.new("chess").catch((error) => error instanceof HeistError && error.code);
    const played = [];
    for (const game of names) played.push(await playOut(engine, game, 8));
    return { played, code, search: await searchBriefly(engine) };
  }, games);
  assert.equal(code, "unknown-game");
  assert.equal(played.length, games.length);
  played.forEach(assertReplays);
  t.diagnostic(`a search of 100 ms took ${Math.round(search.milliseconds)} ms`);
});

// Unlike Node 20, Chromium writes JSON of any depth, so here it reaches the module.
test("deeply nested JSON leaves the module alive", async () => {
  const codes = await page.evaluate(async () => {
    const engine = await (await import("/client/play.js")).loadEngine();
    const match = await engine.new("rabbit");
    const { record } = await match.save();
    const calls = [];
    for (const [open, close] of [["[", "]"], ['{"players":', "}"]]) {
      const deep = JSON.parse(`${open.repeat(9990)}1${close.repeat(9990)}`);
      calls.push(engine.new("rabbit", { config: deep }), engine.new("rabbit", { position: deep }));
      calls.push(engine.load({ ...record, config: deep }), match.play({ seat: 0, move: deep }));
    }
    return (await Promise.allSettled(calls)).map(({ reason }) => reason.code);
  });
  assert.ok(codes.every((code) => code && code !== "closed"), String(codes));
});

test("the example is under 200 lines", () => {
  const text = ["index.html", "table.js"].map((name) => readFileSync(join(example, name), "utf8")).join("");
  assert.ok(text.split("\n").length < 200);
});

// This runs in the page. It clicks what is offered, in a fixed order, until the game ends or it has clicked enough.
async function click(most) {
  const table = document.querySelector("main");
  let clicks = 0;
  for (let seed = 1; table.dataset.state !== "over" && clicks < most; ) {
    const offered = document.querySelectorAll("button.pick");
    if (table.dataset.state === "failed" || (table.dataset.state === "yours" && offered.length === 0)) {
      throw new Error(`stuck at: ${document.querySelector("#prompt").textContent}`);
    }
    if (table.dataset.state === "yours") {
      seed = (seed * 48271) % 2147483647;
      offered[seed % offered.length].click();
      clicks++;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return clicks;
}

for (const game of games) {
  test(`the example plays ${game} to its end by clicks`, async () => {
    await page.selectOption("#game", game);
    await page.fill("#seed", "5");
    await page.click("#start");
    const clicks = await page.evaluate(click, 24);
    if (process.env.HEIST_SCREENSHOTS) await page.screenshot({ path: join(process.env.HEIST_SCREENSHOTS, `${game}.png`) });
    assert.ok(clicks + (await page.evaluate(click, 20_000)) > 5);
    assert.equal(await page.getAttribute("main", "data-state"), "over");
    assert.ok(await page.textContent("#prompt"));
    assert.ok((await page.locator("#log li").count()) > 10);
    assert.deepEqual(faults, []);
  });
}

// A table for any of the five games, against bots. It knows no rule, and no game by name.

import { loadEngine } from "heist-games";

/** @import { ExplainItem, ExplainPick, ExplainSentence, GameName, HeistSpace, Match, Step } from "heist-games" */
/** @typedef {{ match: Match, seat: number, layers: string[], spaces: HeistSpace[], words: Map<string, string>, told: number }} Table */

const $ = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
const say = (/** @type {ExplainSentence} */ sentence = []) => sentence.map((part) => part.text).join("");
const keyOf = (/** @type {Pick<ExplainPick, "kind" | "id">} */ pick) => `${pick.kind} ${pick.id}`;
/** @type {(n: number, saturation: number, lightness: number) => string} */
const hue = (n, saturation, lightness) => `hsl(${45 + 137 * n} ${saturation}% ${lightness}%)`;

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @type {(state: "waiting" | "yours" | "over" | "failed", text: string) => void} */
function announce(state, text) {
  $("main").dataset.state = state;
  $("#prompt").textContent = text;
}

/** @type {Table | undefined} */
let current;
window.addEventListener("unhandledrejection", (event) => announce("failed", event.reason.message));
const engine = await loadEngine().catch((error) => {
  announce("failed", error.message);
  throw error;
});
for (const game of (await engine.hello()).games) $("#game").append(new Option(game.title, game.name));
announce("waiting", "Pick a game.");

$("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  announce("waiting", "Dealing…");
  const match = await engine.new(/** @type {GameName} */ ($("#game").value), { seed: $("#seed").value.trim() || null });
  const [{ board }, guide] = await Promise.all([match.info(), match.guide()]);
  const words = new Map(guide.entries.map((entry) => [entry.id, `${entry.name}: ${entry.text}`]));
  await current?.match.close();
  current = { match, seat: Number($("#seat").value) - 1, layers: [], spaces: [], ...board, words, told: 0 };
  $("#guide").textContent = guide.text;
  $("#log").replaceChildren();
  await advance(current);
});

/** Has the bots move until it is the person's turn, or the end. @param {Table} table */
async function advance(table) {
  const { match, seat } = table;
  while (table === current) {
    const { turn, events } = await match.events({ seat, since: table.told });
    for (const event of events) $("#log").prepend(make("li", "", event.text));
    table.told = turn + 1;
    const { over, due } = await match.status();
    if (over || due.includes(seat)) return offer(table, await match.step({ seat, explain: true }), []);
    const bot = Math.min(...due);
    announce("waiting", `P${bot + 1} is thinking…`);
    draw(table, (await match.view({ seat, explain: true })).items ?? [], new Map());
    await match.play({ seat: bot, move: (await match.suggest({ seat: bot })).move.text });
    await new Promise((resolve) => setTimeout(resolve)); // lets the page be drawn
  }
}

/** Offers the next pick of each move that starts with those made. @type {(table: Table, now: Step, made: ExplainPick[]) => void} */
function offer(table, now, made) {
  const moves = now.moves.filter((move) => made.every((pick, i) => keyOf(move.explained?.picks[i] ?? pick) === keyOf(pick)));
  const picks = moves.flatMap((move) => move.explained?.picks[made.length] ?? []);
  const offers = new Map(picks.map((pick) => [keyOf(pick), { label: pick.label, take: () => offer(table, now, [...made, pick]) }]));
  const [move] = moves;
  if (move && picks.length === 0) {
    const { costs = [], warnings = [] } = move.explained ?? {};
    const notes = [...costs.map((cost) => cost.text), ...warnings.map((warning) => `${say(warning.text)} ${warning.odds ?? ""}`)];
    const take = async () => {
      announce("waiting", move.label);
      draw(table, now.view.items ?? [], new Map());
      await table.match.play({ seat: table.seat, move: move.text, revision: now.revision });
      await advance(table);
    };
    if (notes.length === 0) return void take();
    offers.set("confirm", { label: [move.label, ...notes].join(" · "), take });
  }
  draw(table, now.view.items ?? [], offers);
  if (now.over) return announce("over", say(now.view.result?.text));
  announce("yours", [say(now.prompt?.text), ...made.map((pick) => pick.label)].join(" › "));
  if (made.length > 0) $("#choices").append(Object.assign(make("button", "", "Back"), { onclick: () => offer(table, now, []) }));
}

/** Draws the board and the items. An offer that is neither gets a button of its own.
 * @type {(table: Table, items: ExplainItem[], offers: Map<string, { label: string, take: () => void }>) => void} */
function draw({ layers, spaces, words }, items, offers) {
  const unplaced = new Map(offers);
  const kinds = [...new Set(spaces.map((space) => space.kind))];
  /** @type {(key: string, label: string, className?: string, entry?: string) => HTMLElement} */
  const button = (key, label, className = "", entry = "") => {
    unplaced.delete(key);
    const element = make("button", `${className} ${offers.has(key) ? "pick" : ""}`, label);
    const explain = () => $("#guide").replaceChildren(words.get(entry) ?? label);
    return Object.assign(element, { title: words.get(entry) ?? "", onclick: offers.get(key)?.take ?? explain });
  };
  const thing = (/** @type {ExplainItem} */ item) => {
    const count = item.kind === "counter" ? `: ${item.count}` : item.count > 1 ? ` ×${item.count}` : "";
    const key = keyOf({ kind: item.kind === "piece" ? "piece" : "card", id: item.id });
    const isOwnedPiece = item.kind === "piece" && item.seat >= 0;
    const name = isOwnedPiece ? `P${item.seat + 1} ${item.name}` : item.name;
    const element = button(key, `${name}${count}${item.note ? ` (${item.note})` : ""}`, item.kind, item.entry);
    if (isOwnedPiece) element.style.background = hue(item.seat + 1, 60, 30);
    return element;
  };
  const cell = (/** @type {HeistSpace} */ space) => {
    const name = button(keyOf({ kind: "space", id: space.id }), space.name ?? space.id);
    const element = make("div", "space", name, ...items.filter((item) => item.space === space.id).map(thing));
    element.style.gridArea = `${space.y + 1} / ${space.x + 1}`;
    element.style.background = hue(kinds.indexOf(space.kind), 25, 88);
    const beside = spaces.filter(({ layer, x, y }) => layer === space.layer && Math.hypot(x - space.x, y - space.y) === 1);
    const isJoined = (/** @type {HeistSpace} */ other) =>
      space.next?.includes(other.id) || other.next?.includes(space.id) || (space.name && space.name === other.name);
    for (const { x, y } of beside.filter((other) => !isJoined(other))) {
      element.style.setProperty(`border-${x < space.x ? "left" : x > space.x ? "right" : y < space.y ? "top" : "bottom"}-color`, "#555");
    }
    return element;
  };
  const layer = (/** @type {number} */ n) => make("div", "layer", ...spaces.filter((space) => space.layer === n).map(cell));
  $("#board").replaceChildren(...layers.map((name, n) => make("section", "", make("h4", "", name), layer(n))));
  const held = items.filter((item) => !item.space);
  const row = (/** @type {number} */ seat) => held.filter((item) => item.seat === seat).map(thing);
  const seats = [...new Set(held.map((item) => item.seat))].sort();
  $("#items").replaceChildren(...seats.map((seat) => make("p", "", seat < 0 ? "Table " : `P${seat + 1} `, ...row(seat))));
  $("#choices").replaceChildren(...[...unplaced].map(([key, { label }]) => button(key, label)));
}

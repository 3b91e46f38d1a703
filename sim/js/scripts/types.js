// Writes src/types.ts from "heist schema --protocol". With --check it only
// fails if that file is stale. HEIST may name a command that is already built.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { home, install, run } from "./tools.js";

/** @typedef {import("json-schema-to-typescript").JSONSchema} Schema */

install();
const { compile } = await import("json-schema-to-typescript");

const [program = "", ...args] = process.env.HEIST ? [process.env.HEIST] : ["go", "run", "../cmd/heist"];
/** @type {Record<string, Schema>} */
const schemas = JSON.parse(run(program, [...args, "schema", "--protocol"], { stdio: ["ignore", "pipe", "inherit"] })).$defs;
const own = Object.keys(schemas).filter((key) => !key.startsWith("any."));

/** @type {Record<string, string>} These would hide globals. */
const renamed = { error: "Failure", request: "EngineRequest", response: "EngineResponse" };

/** @type {Map<string, string>} A game's parts, such as rabbit.move, get their names before its Go types. */
const names = new Map();
for (const key of own.toSorted((a, b) => Number(/[A-Z]/.test(a)) - Number(/[A-Z]/.test(b)))) {
  let name = renamed[key] ?? key.replace(/(?:^|\W+)(\w?)/g, (_, letter) => letter.toUpperCase());
  while ([...names.values()].includes(name)) name += "Value";
  names.set(key, name);
}

/**
 * Reports whether a schema holds a part of whichever game is played. Its type then takes that game as G.
 * @param {string} key
 * @param {Set<string>} [seen]
 * @returns {boolean}
 */
function isGeneric(key, seen = new Set()) {
  if (key.startsWith("any.")) return true;
  if (seen.has(key)) return false;
  seen.add(key);
  return [...JSON.stringify(schemas[key]).matchAll(/"#\/\$defs\/([^"]+)"/g)].some(([, used = ""]) => isGeneric(used, seen));
}

/**
 * @param {string} key
 * @returns {string}
 */
function reference(key) {
  if (key === "any.insight") return `{ [Name in G]: Games[Name]["insights"][keyof Games[Name]["insights"]] }[G]`;
  if (key.startsWith("any.")) return `Games[G]["${key.slice("any.".length)}"]`;
  return `${names.get(key)}${isGeneric(key) ? "<G>" : ""}`;
}

/**
 * Rewrites what the compiler of schemas would get wrong, so that each schema can be compiled alone.
 * @param {Schema | boolean} schema
 * @returns {Schema}
 */
function prepare(schema) {
  if (typeof schema === "boolean") return { tsType: schema ? "unknown" : "never" };
  const { $ref, propertyNames, examples, default: _, ...s } = schema;
  if ($ref) return { ...s, tsType: reference($ref.slice("#/$defs/".length)) };
  // A list of examples is an open set, whose known members an editor can still offer.
  if (examples) return { ...s, tsType: `${examples.map((/** @type {string} */ e) => `"${e}" | `).join("")}(string & {})` };
  if (!s.type && !s.anyOf && !s.oneOf) return { ...s, tsType: "unknown" };
  if (typeof s.additionalProperties === "object" && propertyNames) {
    s.properties = Object.fromEntries(propertyNames.enum.map((/** @type {string} */ name) => [name, s.additionalProperties]));
    s.additionalProperties = false;
  }
  if (typeof s.additionalProperties === "object") s.additionalProperties = prepare(s.additionalProperties);
  if (s.properties) s.properties = Object.fromEntries(Object.entries(s.properties).map(([key, p]) => [key, prepare(p)]));
  if (s.items) s.items = prepare(s.items);
  if (s.anyOf) s.anyOf = s.anyOf.map(prepare);
  if (s.oneOf) s.oneOf = s.oneOf.map(prepare);
  return s;
}

let text = `// Generated from "heist schema --protocol" by "npm run types". Do not edit.

export type GameName = keyof Games;
`;
for (const [key, name] of [...names].sort(([a], [b]) => (a < b ? -1 : 1))) {
  const options = { bannerComment: "", additionalProperties: false, maxItems: 4, style: { printWidth: 120 } };
  const declaration = await compile(prepare(schemas[key] ?? true), name, options);
  const parameter = isGeneric(key) ? "<G extends GameName = GameName>" : "";
  const compact = declaration.replace(/\/\*\*\n +\* (.*)\n +\*\//g, "/** $1 */");
  text += `\n${compact.replace(/^export (interface|type) \w+/m, `export $1 ${name}${parameter}`)}`;
}

const file = join(home, "src", "types.ts");
if (!process.argv.includes("--check")) {
  writeFileSync(file, text);
} else if (readFileSync(file, "utf8") !== text) {
  console.error("src/types.ts is stale. Run: npm --prefix sim/js run types");
  process.exit(1);
}

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// scripts/check.js sets both: the command, and the folder where the package is installed.
export const { HEIST: heist, HEIST_CLIENT: folder } = process.env;
export const client = await import(pathToFileURL(join(folder, "node.js")));
export const games = ["burglebros", "legocity", "quake", "rabbit", "robnrun"];

export function assertReplays({ record, ending }) {
  const file = join(folder, `${record.game}-${process.pid}.json`);
  writeFileSync(file, JSON.stringify(record));
  assert.ok(ending && record.steps.length > 0);
  const printed = execFileSync(heist, ["replay", "--quiet", file], { encoding: "utf8" });
  assert.ok(printed.includes(ending), printed);
}

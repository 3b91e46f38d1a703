// Checks the package as a user gets it: packed, and installed in an empty folder.
// It needs Go, and Chromium on PATH or in HEIST_CHROMIUM.

import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { home, install, run, runTool } from "./tools.js";

// The target for the size is missed (see the README). The ceiling keeps the package from growing unnoticed.
const targetBytes = 2_500_000;
const mostBytes = 3_600_000;
const tsc = "typescript/bin/tsc";
const wasi = { ...process.env, GOOS: "wasip1", GOARCH: "wasm" };

/** @param {string} name */
const step = (name) => console.log(`\n-- ${name}`);

install();
const scratch = mkdtempSync(join(tmpdir(), "heist-npm-"));
try {
  step("See that the types are fresh");
  const env = { ...process.env, HEIST: join(scratch, "heist"), HEIST_CLIENT: join(scratch, "client") };
  run("go", ["build", "-o", env.HEIST, "../cmd/heist"]);
  run(process.execPath, ["scripts/types.js", "--check"], { env });

  step("Build and pack");
  run("npm", ["pack", "--silent", "--pack-destination", scratch]);
  const tarball = join(scratch, readdirSync(scratch).find((name) => name.endsWith(".tgz")) ?? "");
  const { size } = statSync(tarball);
  console.log(`${size} bytes gzipped, against a target of ${targetBytes}`);
  if (size > mostBytes) throw new Error(`the package is over its ceiling of ${mostBytes} bytes`);

  step("Lint and type-check");
  run("go", ["vet", "./...", "../bench/npm/pig"], { env: wasi });
  runTool(tsc, ["-p", "tsconfig.scripts.json"]);
  const sources = readdirSync(join(home, "src")).filter((name) => name !== "types.ts").map((name) => `src/${name}`);
  const scripts = [...sources, "scripts", "test", "../../examples/browser", "../bench/npm"];
  runTool("@biomejs/biome/bin/biome", ["lint", "--error-on-warnings", ...scripts]);

  step("Install in an empty folder, and type-check a client");
  mkdirSync(env.HEIST_CLIENT);
  writeFileSync(join(env.HEIST_CLIENT, "package.json"), '{"type": "module", "private": true}');
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], { cwd: env.HEIST_CLIENT });
  cpSync(join(home, "test", "client"), env.HEIST_CLIENT, { recursive: true });
  const [, manualsProgram = ""] = readFileSync(join(home, "README.md"), "utf8").match(/```ts\n(.*?)```/s) ?? [];
  writeFileSync(join(env.HEIST_CLIENT, "manual.ts"), manualsProgram);
  runTool(tsc, [], env.HEIST_CLIENT);

  step("Play in Node and in Chromium");
  run(process.execPath, ["--test", "--test-reporter=spec", "test/node.test.js", "test/browser.test.js"], { env });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

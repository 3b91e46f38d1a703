// What the scripts share.

import { execFileSync, execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The package's folder. */
export const home = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a program in the package's folder, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").ExecFileSyncOptions} [options]
 * @returns {string} what it printed, if the options catch that
 */
export function run(program, args, options) {
  return String(execFileSync(program, args, { cwd: home, stdio: "inherit", maxBuffer: 1 << 26, ...options }));
}

/**
 * Runs a tool from the development dependencies.
 * @param {string} script its path in node_modules
 * @param {string[]} args
 * @param {string} [cwd]
 */
export function runTool(script, args, cwd = home) {
  run(process.execPath, [join(home, "node_modules", script), ...args], { cwd });
}

/** Installs the development dependencies, unless that has been done. */
export function install() {
  if (existsSync(join(home, "node_modules", "typescript"))) return;
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { cwd: home, stdio: ["ignore", 2, 2] });
}

// Builds the package into dist. It needs Go.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { joinSegments } from "./segments.js";
import { home, install, run, runTool } from "./tools.js";

install();
rmSync(join(home, "dist"), { recursive: true, force: true });
runTool("typescript/bin/tsc", []);
const flags = ["-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w"];
const module = join(home, "dist", "heist.wasm");
run("go", ["build", ...flags, "-o", module, "./internal/module"], {
  env: { ...process.env, GOOS: "wasip1", GOARCH: "wasm" },
});
writeFileSync(module, joinSegments(readFileSync(module)));

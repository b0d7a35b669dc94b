// Runs the manual's npm commands, but for the README's install, which readme.mjs follows.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/manifests.mjs";
import { commandsIn, npmBlocks } from "../docs/manual.mjs";
import { writeReaderFiles } from "../docs/reader-files.mjs";
import { run } from "./shell.mjs";

/** It takes over an hour. The manual's shorter form of it, with names, is run. */
const ALL_BENCHMARKS = "npm run bench";

const folder = mkdtempSync(join(tmpdir(), "manual-"));
process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
writeReaderFiles(folder);
const REPO = pathToFileURL(root).href.replace(/\/$/, "");
const sh = (line, ...variables) =>
  run(folder, "env", `REPO=${REPO}`, `ROOT=${root}`, ...variables, "sh", "-ec", line);

for (const line of new Set(npmBlocks.flatMap(commandsIn))) {
  if (line === ALL_BENCHMARKS) continue;
  if (line === "npm test") {
    assert.match(readFileSync(join(root, ".ci/run"), "utf8"), /^npm test$/m);
    continue;
  }
  // A script is the repository's, and the files that it reads and writes are the reader's.
  const printed = /^npm (start|run)\b/.test(line)
    ? sh(line.replace("npm", 'npm --prefix "$ROOT"'))
    : sh(line, `npm_config_prefix=${folder}`);
  if (line.startsWith("npm start")) assert.match(printed, /^Complete/m);
  if (line.includes("--html")) assert.match(sh(`cat ${/--html (\S+)/.exec(line)[1]}`), /Complete/);
  if (line.includes("--global"))
    sh("bin/mcp-pagination collect --tool list_issues -- node server.js");
  console.log(`${line}: runs`);
}

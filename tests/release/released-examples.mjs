// Programs that follow the released docs must keep working: compiles and runs that release's examples.
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/manifests.mjs";
import { run } from "./shell.mjs";

const RELEASE = "9b373b6";
/** It calls a tool with no credentials on a pager that has `identify`, which is now refused. */
const REFUSED = "experiments.ts";

// Inside examples/, so that the programs find their dependencies.
const folder = join(root, "examples/released");
process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
run(
  root,
  "bash",
  "-ec",
  `git archive --prefix=released/ ${RELEASE}:examples/src | tar -xC examples`,
);

const tsconfig = { extends: "../../tsconfig.json", include: [folder] };
writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(tsconfig));
run(root, join(root, "node_modules/.bin/tsc"), "-p", folder);

const tsx = (name) => run(root, join(root, "node_modules/.bin/tsx"), join(folder, name));
const programs = readdirSync(folder).filter((name) => name.endsWith(".ts") && name !== REFUSED);
programs.forEach(tsx);
console.log(`The examples of ${RELEASE} compile, and ${programs.length} run to their end`);

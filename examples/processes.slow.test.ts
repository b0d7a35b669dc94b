import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { it } from "vitest";
import { fromSource, root } from "../tests/support/programs.js";

const programs = readdirSync(`${root}examples/src`).filter((name) => name.endsWith(".ts"));

// As a process of its own, each must also leave nothing open that keeps it from ending.
it.concurrent.for(programs)("%s runs to its end", async (name, { expect }) => {
  const { command, args, env } = fromSource(`examples/src/${name}`);
  const options = { cwd: root, env: { ...process.env, ...env }, timeout: 55_000 };
  await expect(promisify(execFile)(command, args, options)).resolves.toBeDefined();
});

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const manifestIn = (folder) =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The published packages, each with its folder and its entry points that are code. */
export const packages = readdirSync(join(root, "packages"))
  .map((name) => join(root, "packages", name))
  .map((folder) => ({ folder, ...manifestIn(folder) }))
  .filter((manifest) => !manifest.private);

export const entryPoints = ({ exports = {} }) =>
  Object.entries(exports).filter(([, target]) => typeof target === "object");

/** Runs a program as a user's shell would, without the settings of the npm or pnpm that ran us. */
export function run(cwd, command, ...args) {
  const variables = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|NODE_PATH$)/.test(name),
  );
  try {
    return execFileSync(command, args, {
      cwd,
      env: Object.fromEntries(variables),
      encoding: "utf8",
      stdio: "pipe",
    });
  } catch (cause) {
    throw new Error(`${command} ${args.join(" ")}\n${cause.stdout}${cause.stderr}`, { cause });
  }
}

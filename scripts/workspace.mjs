// Lets `npm start` and `npm test` work with only Node and npm, by running the pinned pnpm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const read = (path) => readFileSync(join(root, path), "utf8");

/** Runs pnpm in the repository. If it fails, so does this process. */
export function pnpm(args, { quiet = false } = {}) {
  // Under `npx -c` or `npm start --silent`, these would reach the inner npx and change its meaning.
  const { npm_config_call, npm_config_package, npm_config_loglevel, ...env } = process.env;
  const npx = [
    "--yes",
    "--prefer-offline",
    JSON.parse(read("package.json")).packageManager,
    ...args,
  ];
  // npx is a batch file on Windows, which only a shell can start; npm's own script needs none.
  const viaNpm = /npm-cli\.js$/.test(env.npm_execpath ?? "");
  const [command, ...before] = viaNpm
    ? [process.execPath, env.npm_execpath.replace(/npm-cli\.js$/, "npx-cli.js")]
    : ["npx"];
  const run = spawnSync(command, [...before, ...npx], {
    cwd: root,
    env: { TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1", ...env },
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
    maxBuffer: Infinity,
  });
  if (run.status === 0) return;
  console.error(run.error ?? `${run.stdout ?? ""}${run.stderr ?? ""}`);
  process.exit(run.status ?? 1);
}

/** Installs everything, or only what one workspace needs, unless that is already done. */
export function install(workspace) {
  const stamp = join(root, "node_modules", ".installed");
  const lock = createHash("sha256").update(read("pnpm-lock.yaml")).digest("hex");
  const wanted = `${lock} ${workspace ?? "all"}`;
  if (existsSync(stamp) && [wanted, `${lock} all`].includes(readFileSync(stamp, "utf8"))) return;
  console.error("Installing dependencies…");
  const filter = workspace ? ["--filter", ".", "--filter", `${workspace}...`] : [];
  const flags = ["--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];
  pnpm(["install", ...flags, ...filter], { quiet: true });
  writeFileSync(stamp, wanted);
}

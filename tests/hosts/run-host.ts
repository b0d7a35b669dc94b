// Runs a real host with a throw-away HOME and dummy keys, where it can reach only the mocks.
import { execFile } from "node:child_process";
import fs from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { built, root } from "../support/programs.js";
import { scratchFile, start } from "../support/run.js";
import { PORTS } from "./hosts.js";

const run = promisify(execFile);
const MOCKS = `${root}tests/hosts/mocks`;
/** Not in the lockfile, since together they are over a gigabyte. */
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "mcp-pagination/hosts");
/** A network with only loopback, and processes that all end with the first. */
const ISOLATED = ["--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"];
const PATH = `${dirname(process.execPath)}:/usr/bin:/bin:/usr/sbin:/sbin`;

export const SLOW = { timeout: 600_000 };

async function install({ package: name, beside = [] }): Promise<string> {
  const folder = join(CACHE, name.replace("/", "+"));
  if (fs.existsSync(folder)) return folder;
  fs.mkdirSync(CACHE, { recursive: true });
  // Under another name until it is whole, since another test may want the same host.
  const draft = fs.mkdtempSync(`${folder}-`);
  try {
    await run("npm", ["install", "--prefix", draft, "--no-audit", "--no-fund", name, ...beside], {
      cwd: draft,
    });
    if (!fs.existsSync(folder)) fs.renameSync(draft, folder);
    return folder;
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
}

/** The program and arguments of the mock server over stdio. */
export const rowsServer = (name: string, startMs = 0) => ({
  command: process.execPath,
  args: [`${MOCKS}/stdio-server.mjs`, name, String(startMs)],
});

/** Codex's table for one server. JSON spells these values as TOML does. */
export const codexTable = (name: string, entry) =>
  `[mcp_servers.${name}]\n` +
  Object.entries(entry)
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
    .join("");

/** Writes the host's files, wraps the servers named, and has the model make the calls. */
export async function runHost({ skip }, host, { config, files = {}, wrap, calls }) {
  const because = (what) => (error) =>
    skip(`${host.name} cannot be ${what} here: ${error.message}`);
  await run("unshare", [...ISOLATED, "ip", "link", "set", "lo", "up"], { env: { PATH } }).catch(
    because("isolated"),
  );
  const folder = await install(host).catch(because("installed"));

  const HOME = dirname(scratchFile("home"));
  const own = typeof config === "string" ? config : { ...host.settings, ...config };
  for (const [name, content] of Object.entries({ [host.file]: own, "work/.keep": "", ...files })) {
    fs.mkdirSync(dirname(join(HOME, name)), { recursive: true });
    const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
    fs.writeFileSync(join(HOME, name), text);
  }
  const file = join(HOME, host.file);
  const servers = wrap.flatMap((name) => ["--server", name]);
  const wrapping = start(built("packages/cli", "wrap", "--config", file, "--write", ...servers));
  expect(await wrapping.ended).toMatchObject({ status: 0 });

  const stage = { command: "unshare", args: [...ISOLATED, process.execPath, `${MOCKS}/stage.mjs`] };
  const { child, ended } = start(stage, { PATH });
  const [PWD, BROWSER] = [join(HOME, "work"), `${MOCKS}/browser.mjs`];
  const bin = join(folder, "node_modules/.bin");
  const env = {
    ...host.env,
    PATH: `${bin}:${PATH}`,
    HOME,
    PWD,
    TMPDIR: HOME,
    BROWSER,
    ROWS_KEY: "dummy-key",
    TEAM: "ops",
  };
  const command = join(bin, host.bin);
  child.stdin.end(JSON.stringify({ command, args: host.args, env, calls, ports: PORTS }));
  const { stdout, stderr } = await ended;
  expect(stderr).toBe("");
  const seen = JSON.parse(stdout);
  expect([seen.status, seen.results.length], seen.printed).toEqual([0, calls.length]);
  // Each host quotes a result's JSON in its own way.
  const results = seen.results.map((result) => result.replaceAll("\\", ""));
  return { ...seen, results, config: fs.readFileSync(file, "utf8") };
}

export const COUNT = { all_pages_sql: "select count(*) as n from items" };
export const COUNTED = /"state": ?"complete".*"n": ?330\b/;

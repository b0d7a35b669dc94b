import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve, sep } from "node:path";
import { parseEnv } from "node:util";
import { isRecord } from "@mcp-pagination/lib";
import { z } from "zod";
import { readTextFile } from "../json-file.js";
import { UsageError } from "../usage.js";
import { httpAddress, type Address } from "./address.js";
import { commandLineOf, entriesIn, readHostFile, type HostEntry } from "./host-file.js";
import { hostOf, projectOf } from "./hosts.js";
import { expand, type Scope } from "./variables.js";

type Pairs = (readonly [string, string])[];

/** What the command line adds. An entry's value that it replaces is never looked up. */
export interface Additions {
  readonly env: Readonly<Record<string, string>>;
  readonly headers: Readonly<Pairs>;
}

const Text = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const Texts = z.record(z.string(), Text.nullable());
const Entry = z
  .object({
    type: z.string(),
    command: z.string(),
    args: z.array(Text),
    env: Texts.nullable(),
    envFile: z.string(),
    cwd: z.string(),
    url: z.string(),
    serverUrl: z.string(),
    httpUrl: z.string(),
    headers: Texts,
    // Codex names the variables that it passes on.
    env_vars: z.array(
      z.union([z.string(), z.object({ name: z.string() }).transform((at) => at.name)]),
    ),
    http_headers: Texts,
    env_http_headers: z.record(z.string(), z.string()),
    bearer_token_env_var: z.string(),
  })
  .partial();
type Entry = z.infer<typeof Entry>;

const projectPath = ({ path }: HostEntry): string | undefined =>
  path[0] === "projects" ? path[1] : undefined;

/** As in Claude Code, the nearest project around the working folder comes before the user's own. */
function findEntry(file: string, entries: HostEntry[], name: string | undefined): HostEntry {
  if (entries.length === 0) {
    throw new UsageError(
      `${file} lists no server under "mcpServers", "servers", "context_servers", "mcp_servers" or "mcp".`,
    );
  }
  const nearness = (entry: HostEntry): number => {
    const project = projectPath(entry);
    if (project === undefined) return 0;
    return (process.cwd() + sep).startsWith(resolve(project) + sep) ? project.length : -1;
  };
  const named = entries.filter((entry) => entry.name === (name ?? entry.name));
  const inReach = named.filter((entry) => nearness(entry) >= 0);
  const fitting = inReach.length > 0 ? inReach.sort((a, b) => nearness(a) - nearness(b)) : named;
  const chosen = fitting.at(-1);
  if (!chosen || fitting.some((entry) => entry.name !== chosen.name)) {
    const names = [...new Set(entries.map((entry) => entry.name))];
    throw new UsageError(`Give --server one of the names in ${file}: ${names.join(", ")}.`);
  }
  if (inReach.length > 0 || fitting.length === 1) return chosen;
  const projects = fitting.map(projectPath).join(", ");
  throw new UsageError(
    `Several projects in ${file} have that server. Run this in one: ${projects}.`,
  );
}

function parseEntry(file: string, { value }: HostEntry): Entry {
  const [command, ...args] = commandLineOf(value);
  const inner = isRecord(value.command) ? value.command : {};
  const flat = { args, env: value.environment, ...value, ...inner, command };
  const parsed = Entry.safeParse(flat);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new UsageError(`The server's entry in ${file} is not valid. ${problems.join("; ")}`);
}

function inputDefaults(root: unknown): Map<string, string> {
  const inputs = isRecord(root) ? (isRecord(root.mcp) ? root.mcp : root).inputs : undefined;
  const prompts = (Array.isArray(inputs) ? inputs : []).filter(isRecord);
  return new Map(
    prompts.flatMap(({ id, default: value }) =>
      typeof value === "string" ? [[String(id), value] as const] : [],
    ),
  );
}

function filled(table: Entry["env"], scope: Scope, replaced: (name: string) => boolean): Pairs {
  return Object.entries(table ?? {}).flatMap(([name, value]) =>
    value === null || replaced(name) ? [] : [[name, expand(value, scope)] as const],
  );
}

function headersOf(entry: Entry, scope: Scope, added: Additions["headers"]): Pairs {
  const replaced = (name: string): boolean =>
    added.some(([other]) => other.toLowerCase() === name.toLowerCase());
  const variables = { ...process.env, ...scope.given };
  const headers = filled({ ...entry.headers, ...entry.http_headers }, scope, replaced);
  for (const [name, variable] of Object.entries(entry.env_http_headers ?? {})) {
    if (variables[variable]) headers.push([name, variables[variable]]);
  }
  const bearer = entry.bearer_token_env_var;
  if (bearer !== undefined && !replaced("authorization")) {
    const token = variables[bearer];
    if (!token)
      throw new UsageError(`${scope.file} takes its token from ${bearer}, which is not set.`);
    headers.push(["authorization", `Bearer ${token}`]);
  }
  return [...headers, ...added];
}

function environmentOf({ env, envFile, env_vars: passed = [] }: Entry, scope: Scope) {
  const saved = envFile && parseEnv(readTextFile(resolve(scope.workspace, expand(envFile, scope))));
  const ours = Object.entries(process.env).filter(([name]) => passed.includes(name));
  const own = filled(env, { ...scope, own: [] }, (name) => Object.hasOwn(scope.given, name));
  const all = [...ours, ...Object.entries(saved || {}), ...own, ...Object.entries(scope.given)];
  return Object.fromEntries(all) as Record<string, string>;
}

/** Reads a server from the configuration file of a desktop host or an editor, as that host would. */
export function addressInConfig(file: string, name: string | undefined, added: Additions): Address {
  const root = readHostFile(file);
  const found = findEntry(file, entriesIn(root), name);
  const entry = parseEntry(file, found);
  const host = hostOf(file, found);
  const project = projectOf(file);
  const scope: Scope = {
    file,
    host,
    workspace: project ?? dirname(resolve(file)),
    given: added.env,
    inputs: inputDefaults(root),
    own: Object.keys(entry.env ?? {}),
  };

  const { type, command, args = [], cwd } = entry;
  const url = entry.httpUrl ?? entry.url ?? entry.serverUrl;
  if (type === "sse") {
    throw new UsageError("That server uses the old SSE transport. Use its Streamable HTTP URL.");
  }
  if (url !== undefined) {
    if (Object.keys(added.env).some((given) => !JSON.stringify(entry).includes(given))) {
      throw new UsageError(
        "--env is for a command, or a reference in the entry. Use --header with a URL.",
      );
    }
    const remote = { ...scope, own: [] };
    return httpAddress(expand(url, remote), headersOf(entry, remote, added.headers));
  }
  if (!command) {
    throw new UsageError(`The server's entry in ${file} has no "command" and no "url".`);
  }
  const home = host.startsInWorkspace ? project : projectPath(found);
  const start = home !== undefined && existsSync(home) ? home : undefined;
  const folder = cwd && expand(cwd, scope).replace(/^~(?=$|[\\/])/, homedir);
  return {
    command: expand(command, { ...scope, own: [] }),
    args: args.map((arg) => expand(arg, scope)),
    env: environmentOf(entry, scope),
    cwd: folder ? resolve(start ?? "", folder) : start,
  };
}

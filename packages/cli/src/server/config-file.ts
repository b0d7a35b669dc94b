import { homedir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { z } from "zod";
import { isRecord, readJsonFile } from "../json-file.js";
import { UsageError } from "../usage.js";
import { httpAddress, type Address } from "./address.js";

const Text = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const Texts = z.record(z.string(), Text.nullable());
const Entry = z
  .object({
    type: z.string(),
    command: z.string(),
    args: z.array(Text),
    env: Texts,
    cwd: z.string(),
    url: z.string(),
    serverUrl: z.string(),
    httpUrl: z.string(),
    headers: Texts,
  })
  .partial();

function findEntry(path: string, name: string | undefined): unknown {
  const file = readJsonFile(path);
  const root = isRecord(file) ? file : {};
  const tables = [
    root.mcpServers,
    root.servers,
    isRecord(root.mcp) && root.mcp.servers,
    root["mcp.servers"],
  ];
  const servers = new Map(tables.filter(isRecord).flatMap((table) => Object.entries(table)));
  const names = [...servers.keys()];
  if (names.length === 0)
    throw new UsageError(`${path} lists no server under "mcpServers" or "servers".`);
  const entry = servers.get(name ?? (names.length === 1 ? names.join() : ""));
  if (entry !== undefined) return entry;
  throw new UsageError(`Give --server one of the names in ${path}: ${names.join(", ")}.`);
}

/** Fills in `${VAR}`, `${VAR:-default}` and `${env:VAR}`, and the editors' two folders. */
function expander(path: string): (text: string) => string {
  const folder = dirname(resolve(path));
  const workspaceFolder = basename(folder).startsWith(".") ? dirname(folder) : folder;
  const known = new Map(Object.entries({ ...process.env, workspaceFolder, userHome: homedir() }));
  return (text) =>
    text.replace(
      /\$\{(?:env:)?([^{}]+?)(?::-([^{}]*))?\}/g,
      (_, name: string, fallback?: string) => {
        const value = known.get(name) ?? fallback;
        if (value !== undefined) return value;
        throw new UsageError(
          `${path} refers to ${name}, which is not set. Use an environment variable that is.`,
        );
      },
    );
}

/** Reads a server from the configuration file of a desktop host or an editor. */
export function addressInConfig(path: string, name: string | undefined): Address {
  const parsed = Entry.safeParse(findEntry(path, name));
  if (!parsed.success) {
    const problems = parsed.error.issues.map(
      (issue) => `${issue.path.join(".")}: ${issue.message}`,
    );
    throw new UsageError(`The server's entry in ${path} is not valid. ${problems.join("; ")}`);
  }
  const {
    type,
    command,
    args = [],
    env,
    cwd,
    serverUrl,
    httpUrl,
    url = serverUrl ?? httpUrl,
    headers,
  } = parsed.data;
  const expand = expander(path);
  const pairs = (table: z.infer<typeof Texts> = {}): [string, string][] =>
    Object.entries(table).flatMap(([key, value]) => (value === null ? [] : [[key, expand(value)]]));

  if (type === "sse")
    throw new UsageError("That server uses the old SSE transport. Use its Streamable HTTP URL.");
  if (url !== undefined) return httpAddress(expand(url), pairs(headers));
  if (command === undefined)
    throw new UsageError(`The server's entry in ${path} has no "command" and no "url".`);
  return {
    command: expand(command),
    args: args.map(expand),
    env: Object.fromEntries(pairs(env)),
    cwd: cwd && expand(cwd),
  };
}

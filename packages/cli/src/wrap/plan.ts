import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@mcp-pagination/lib";
import type { HostEntry } from "../server/host-file.js";
import { UsageError } from "../usage.js";
import type { WrapFlags } from "./command.js";
import {
  asWrapped,
  Unwrappable,
  unwrapCommandEntry,
  valuesOf,
  wrapCommandEntry,
  type Entry,
} from "./entry.js";
import type { Change } from "./json-edits.js";
import type { OwnProgram } from "./own-program.js";
import { unwrapRemoteEntry, urlOf, wrapRemoteEntry } from "./remote-entry.js";

export interface WrapPlan {
  readonly changes: (Change & { readonly name: string })[];
  readonly notes: string[];
}

const REMOTE =
  "its URL and headers become arguments, which other programs on this computer can see. If it signs in through a browser, undo this, and reach it through npx mcp-remote URL";
const ALLOW_LIST =
  "it lists the tools that it enables, so add collect_all, query_collected and read_more there. collect_all can reach unlisted tools that only read, unless --deny names them";

function urlKey(file: string, [table]: readonly string[]): string {
  if (table !== "mcpServers") return "url";
  const name = basename(file).toLowerCase();
  return name === "mcp_config.json" ? "serverUrl" : name === "settings.json" ? "httpUrl" : "url";
}

function chosen(entries: HostEntry[], { config, server }: WrapFlags): HostEntry[] {
  if (entries.length === 0) throw new UsageError(`${config} lists no MCP server.`);
  const names = [...new Set(entries.map(({ name }) => name))];
  const unknown = server?.find((name) => !names.includes(name));
  if (unknown === undefined) return entries.filter(({ name }) => server?.includes(name) ?? true);
  throw new UsageError(`${config} has no server "${unknown}". It has: ${names.join(", ")}.`);
}

function changed(entry: Entry, path: string[], flags: WrapFlags, own: OwnProgram): Entry {
  if (flags.undo) {
    const wrapped = asWrapped(entry, own);
    if (!wrapped) return entry;
    return valuesOf(wrapped.flags, "--url").length > 0
      ? unwrapRemoteEntry(entry, wrapped.flags, urlKey(flags.config, path))
      : unwrapCommandEntry(entry, wrapped);
  }
  if (urlOf(entry) === undefined) return wrapCommandEntry(entry, own);
  if (flags.server) return wrapRemoteEntry(entry, own);
  throw new Unwrappable("it is a URL. To wrap it too, name it with --server");
}

function changeOf({ path, value }: HostEntry, flags: WrapFlags, own: OwnProgram): Change {
  const { command: inner } = value;
  if (!isRecord(inner)) return { path, before: value, after: changed(value, path, flags, own) };
  // Zed once kept the arguments inside the command, and called the program `path`.
  const { command, ...rest } = changed({ ...inner, command: inner.path }, path, flags, own);
  return { path: [...path, "command"], before: inner, after: { ...rest, path: command } };
}

/** Which entries change, and what the user should know of the others. */
export function planOf(entries: HostEntry[], flags: WrapFlags, own: OwnProgram): WrapPlan {
  const { changes, notes }: WrapPlan = { changes: [], notes: [] };
  for (const entry of chosen(entries, flags)) {
    const { name, value } = entry;
    try {
      const change = changeOf(entry, flags, own);
      if (isDeepStrictEqual(change.before, change.after)) continue;
      changes.push({ ...change, name });
      if (flags.undo) continue;
      if (urlOf(value) !== undefined) notes.push(`${name}: ${REMOTE}.`);
      if (value.includeTools ?? value.enabled_tools) notes.push(`${name}: ${ALLOW_LIST}.`);
    } catch (error) {
      if (!(error instanceof Unwrappable)) throw error;
      if (flags.server) throw new UsageError(`${name} cannot be changed: ${error.message}.`);
      notes.push(`${name} is left as it is: ${error.message}.`);
    }
  }
  return { changes, notes };
}

import { isDeepStrictEqual } from "node:util";
import type { HostEntry } from "../server/host-file.js";
import { hostOf } from "../server/hosts.js";
import { UsageError } from "../usage.js";
import type { WrapFlags } from "./command.js";
import type { Change, Rewritten } from "./edits/layout.js";
import {
  asWrapped,
  proxyInFront,
  Unwrappable,
  unwrapCommandEntry,
  valuesOf,
  withProxy,
} from "./entry.js";
import type { OwnProgram } from "./own-program.js";
import { asCommand, asRemote, isRemote } from "./remote-entry.js";

export interface WrapPlan {
  readonly changes: Change[];
  readonly notes: string[];
}

const SIGN_IN = "if it signs in through a browser, that opens when the host next starts it";
const ALLOW_LIST =
  "it lists the tools that it enables. Counting works with those. To let the model go through a long result, add read_more and query_collected";

export function chosen(entries: HostEntry[], { config, server }: WrapFlags): HostEntry[] {
  if (entries.length === 0) throw new UsageError(`${config} lists no MCP server.`);
  const names = new Set(entries.map(({ name }) => name));
  const unknown = server?.find((name) => !names.has(name));
  if (unknown === undefined) return entries.filter(({ name }) => server?.includes(name) ?? true);
  throw new UsageError(`${config} has no server "${unknown}". It has: ${[...names].join(", ")}.`);
}

function unwrapped(found: HostEntry, { config }: WrapFlags, own: OwnProgram): Rewritten {
  const { value } = found;
  const wrapped = asWrapped(value, own);
  if (!wrapped) return { after: value };
  return ["--url", "--url-env"].some((flag) => valuesOf(wrapped.flags, flag).length > 0)
    ? asRemote(value, wrapped.flags, hostOf(config, found), config)
    : { after: unwrapCommandEntry(value, wrapped) };
}

function wrapped(found: HostEntry, flags: WrapFlags, own: OwnProgram): Rewritten {
  const { value } = found;
  const { config, server, exportDir } = flags;
  if (!isRemote(value)) return { after: withProxy(value, proxyInFront(value, own), exportDir) };
  if (!server) throw new Unwrappable("it is a URL. To wrap it too, name it with --server");
  const { after, renames, flags: reaching } = asCommand(value, hostOf(config, found));
  const proxy = { program: [own.node, own.script], flags: reaching, server: [] };
  return { after: withProxy(after, proxy, exportDir), renames };
}

function notesOn({ value, after }: Change, own: OwnProgram): string[] {
  const flags = isRemote(value) ? (asWrapped(after, own)?.flags ?? []) : [];
  const allowed = value.includeTools ?? value.enabled_tools;
  return [
    ...(flags.includes("--oauth") ? [SIGN_IN] : []),
    ...(Array.isArray(allowed) && !allowed.includes("read_more") ? [ALLOW_LIST] : []),
  ];
}

/** Which entries change, and what the user should know of them and of the others. */
export function planOf(entries: HostEntry[], flags: WrapFlags, own: OwnProgram): WrapPlan {
  const { changes, notes }: WrapPlan = { changes: [], notes: [] };
  for (const entry of chosen(entries, flags)) {
    const { name } = entry;
    try {
      const change = { ...entry, ...(flags.undo ? unwrapped : wrapped)(entry, flags, own) };
      if (isDeepStrictEqual({ ...change.value }, { ...change.after })) continue;
      changes.push(change);
      if (!flags.undo) notes.push(...notesOn(change, own).map((note) => `${name}: ${note}.`));
    } catch (error) {
      if (!(error instanceof Unwrappable)) throw error;
      if (flags.server) throw new UsageError(`${name} cannot be changed: ${error.message}.`);
      notes.push(`${name} is left as it is: ${error.message}.`);
    }
  }
  return { changes, notes };
}

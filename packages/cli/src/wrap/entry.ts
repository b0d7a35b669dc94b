// What an entry with a command becomes. Nothing here reads or writes the host's file.
import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { isRecord } from "@mcp-pagination/lib";
import { commandLineOf } from "../server/host-file.js";
import type { Entry } from "./edits/layout.js";
import type { OwnProgram } from "./own-program.js";

/** The reason why an entry is left as it is. */
export class Unwrappable extends Error {}

/** A command line that starts the proxy, in its three parts. */
export interface Wrapped {
  readonly program: string[];
  readonly flags: string[];
  /** From `--` on. Empty where the flags name the server. */
  readonly server: unknown[];
}

const OUR_PROGRAM =
  /(^|[\\/])(mcp-pagination(@[^\\/]*|\.\w+)?|@mcp-pagination\/cli(@.*)?|(@mcp-pagination|packages)[\\/]cli[\\/]dist[\\/]main\.js)$/;

const listAt = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function asWrapped(entry: Entry, own: OwnProgram): Wrapped | undefined {
  const words = commandLineOf(entry);
  const ours = (word: unknown): boolean => word === own.script || OUR_PROGRAM.test(String(word));
  const at = words.findIndex((word, n) => word === "proxy" && ours(words[n - 1]));
  if (at < 0) return undefined;
  const end = words.includes("--", at) ? words.indexOf("--", at) : words.length;
  const part = (from: number, to: number): string[] => words.slice(from, to).map(String);
  return { program: part(0, at), flags: part(at + 1, end), server: words.slice(end) };
}

/** The values of one flag, however it is written. */
export function valuesOf(flags: readonly string[], name: string): string[] {
  return flags.flatMap((word, at) => {
    if (word.startsWith(`${name}=`)) return [word.slice(name.length + 1)];
    return flags[at - 1] === name ? [word] : [];
  });
}

/** The opposite of `commandLineOf`, in the form that the entry has. */
function withCommandLine(entry: Entry, words: readonly unknown[]): Entry {
  const [program, ...args] = words;
  const { command } = entry;
  if (isRecord(command)) return { ...entry, command: { ...command, path: program, args } };
  return Array.isArray(command)
    ? { ...entry, command: words }
    : { ...entry, command: program, args };
}

/** The host hides these tools from the model, so not even `--allow` may reach them. */
function denials(
  { disabledTools, excludeTools, disabled_tools }: Entry,
  flags: string[],
): string[] {
  const names = new Set([disabledTools, excludeTools, disabled_tools].flatMap(listAt).map(String));
  for (const name of valuesOf(flags, "--deny")) names.delete(name);
  return [...names].flatMap((name) => ["--deny", name]);
}

function withFlag(flags: string[], name: string, value: string | undefined): string[] {
  if (value === undefined || valuesOf(flags, name).at(-1) === value) return flags;
  const others = flags.filter((word, at) => word.split("=")[0] !== name && flags[at - 1] !== name);
  return [...others, name, value];
}

export function withProxy(entry: Entry, wrapped: Wrapped, exportDir: string | undefined): Entry {
  const { program, server } = wrapped;
  const flags = withFlag(wrapped.flags, "--export-dir", exportDir);
  return withCommandLine(entry, [
    ...program,
    "proxy",
    ...flags,
    ...denials(entry, flags),
    ...server,
  ]);
}

/** An entry that is wrapped already keeps its command line, but for paths that have gone. */
export function proxyInFront(entry: Entry, own: OwnProgram): Wrapped {
  const program = [own.node, own.script];
  const wrapped = asWrapped(entry, own);
  if (wrapped) {
    const moved = wrapped.program.some((word) => isAbsolute(word) && !existsSync(word));
    return moved ? { ...wrapped, program } : wrapped;
  }
  const words = commandLineOf(entry);
  const [command] = words;
  if (typeof command !== "string" || command.trim() === "") {
    throw new Unwrappable('it has no "command" and no "url"');
  }
  const { args = [] } = isRecord(entry.command) ? entry.command : entry;
  if (!Array.isArray(args)) throw new Unwrappable('its "args" is not a list');
  // Some hosts split such a command, and the proxy would look for a program of that whole name.
  const [head = "", more] = command.trim().split(/\s+/);
  if (more !== undefined && !existsSync(command) && (/^[\w.-]+$/.test(head) || existsSync(head))) {
    throw new Unwrappable('its "command" holds arguments too. Give each word on its own');
  }
  return { program, flags: [], server: ["--", ...words] };
}

export function unwrapCommandEntry(entry: Entry, { flags, server }: Wrapped): Entry {
  if (server.length < 2 || valuesOf(flags, "--env").length > 0) {
    throw new Unwrappable("its proxy flags say how to reach the server. Edit it by hand");
  }
  return withCommandLine(entry, server.slice(1));
}

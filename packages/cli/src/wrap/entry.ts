// What an entry of a host's file becomes. Nothing here reads or writes that file.
import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { OwnProgram } from "./own-program.js";

export type Entry = Record<string, unknown>;

/** The reason why an entry is left as it is. */
export class Unwrappable extends Error {}

/** A command line that starts the proxy, in its three parts. */
interface Wrapped {
  readonly program: string[];
  readonly flags: string[];
  /** From `--` on. Empty where the flags name the server. */
  readonly server: unknown[];
}

const OUR_PROGRAM =
  /(^|[\\/])(mcp-pagination(@[^\\/]*|\.\w+)?|@mcp-pagination\/cli(@.*)?|(@mcp-pagination|packages)[\\/]cli[\\/]dist[\\/]main\.js)$/;

const listAt = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function asWrapped({ command, args }: Entry, own: OwnProgram): Wrapped | undefined {
  const words = [command, ...listAt(args)];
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

/** The host hides these tools from the model, so `collect_all` must not reach them either. */
function denials(
  { disabledTools, excludeTools, disabled_tools }: Entry,
  flags: string[],
): string[] {
  const names = new Set([disabledTools, excludeTools, disabled_tools].flatMap(listAt).map(String));
  for (const name of valuesOf(flags, "--deny")) names.delete(name);
  return [...names].flatMap((name) => ["--deny", name]);
}

export function withProxy(entry: Entry, { program, flags, server }: Wrapped): Entry {
  const [command, ...first] = program;
  return {
    ...entry,
    command,
    args: [...first, "proxy", ...flags, ...denials(entry, flags), ...server],
  };
}

/** An entry that is wrapped already only gains new denials, and loses paths that have gone. */
export function wrapCommandEntry(entry: Entry, own: OwnProgram): Entry {
  const program = [own.node, own.script];
  const wrapped = asWrapped(entry, own);
  if (wrapped) {
    const moved = wrapped.program.some((word) => isAbsolute(word) && !existsSync(word));
    return withProxy(entry, moved ? { ...wrapped, program } : wrapped);
  }
  const { command, args = [] } = entry;
  if (typeof command !== "string" || command.trim() === "") {
    throw new Unwrappable('it has no "command" and no "url"');
  }
  if (!Array.isArray(args)) throw new Unwrappable('its "args" is not a list');
  // Some hosts split such a command, and the proxy would look for a program of that whole name.
  const [head = "", more] = command.trim().split(/\s+/);
  if (more !== undefined && !existsSync(command) && (/^[\w.-]+$/.test(head) || existsSync(head))) {
    throw new Unwrappable('its "command" holds arguments too. Move them into "args"');
  }
  return withProxy(entry, { program, flags: [], server: ["--", command, ...listAt(args)] });
}

export function unwrapCommandEntry(entry: Entry, { flags, server }: Wrapped): Entry {
  const [, command, ...args] = server;
  if (command === undefined || valuesOf(flags, "--env").length > 0) {
    throw new Unwrappable("its proxy flags say how to reach the server. Edit it by hand");
  }
  return { ...entry, command, args };
}

// Where things stand in a file's text. JSON and TOML are both described so, and edited alike.
import type { HostEntry } from "../../server/host-file.js";

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Something between brackets or braces, with the place of the comma after it. */
export interface Member extends Span {
  readonly comma?: number | undefined;
}

export interface Value extends Member {
  /** Set unless it is a list or a table. */
  readonly scalar?: unknown;
  readonly items?: readonly Value[] | undefined;
}

/** A key and its value, or a TOML `[table]` with its lines. */
export interface Pair extends Member {
  readonly path: readonly string[];
  /** The last parts of the path, as far as they are written here: two for `env.KEY = "…"`. */
  readonly keys: readonly Span[];
  readonly value?: Value | undefined;
  /** All that share its braces. Undefined in TOML's lines. */
  readonly siblings?: readonly Pair[] | undefined;
}

export interface Syntax {
  pairsIn(text: string): Pair[];
  /** What stands between a key and its value. */
  readonly assign: string;
  /** A key as it is written, in the quotes of the one that it replaces. */
  key(name: string, replaced?: string): string;
}

export type Entry = HostEntry["value"];

/** A key of the entry that gets another name, and keeps its place and comments. */
export interface Rename {
  readonly from: readonly string[];
  readonly to: string;
}

export interface Rewritten {
  readonly after: Entry;
  readonly renames?: readonly Rename[];
}

export interface Change extends HostEntry, Rewritten {}

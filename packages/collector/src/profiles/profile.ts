import { wayOf, type Step } from "../step/index.js";
import type { TokenStep } from "../step/token.js";
import type { TextFormat } from "../text/layout.js";

export type { Step, TokenStep };

/** Holds where the value at a path is set (not false, 0, "" or []), or equals the one given. */
export type Condition =
  string | { readonly path: string; readonly equals: string | number | boolean };

/** The argument that takes the page size, and the size to ask for. */
export interface Size {
  readonly argument: string;
  readonly default?: number;
  readonly as?: "string" | "number";
  /** Without a `step`: raise the size, up to this, while the answers come back full. */
  readonly raiseTo?: number;
  /** The argument bounds the whole list and not each page, so `default` is always sent. */
  readonly bound?: boolean;
}

/**
 * Where a tool keeps the parts of a page. What is left out is detected, and null says that the tool
 * has none. Paths are dotted, and "" is the output itself. They may start at `$first` or `$last`, an
 * item; at `$notes`, the other text blocks; or at `$result`, the result.
 */
export interface Profile {
  readonly version?: 1;
  /** The layout of the text. "blocks" is a JSON block for each item. */
  readonly format?: TextFormat | "blocks";
  /** A prefix for `items`, `next`, `more`, `total` and `incomplete`. */
  readonly root?: string;
  /** Of several paths, the first that holds an array. `*` steps into each element. */
  readonly items?: string | readonly string[];
  /** The server leaves an empty list out, or sends null or "No results" for it. */
  readonly emptyOmitted?: boolean;
  /** The fields that identify an item. Of "a|b", the first that tells the items apart. */
  readonly key?: string | readonly string[] | null;
  /** How the next page is asked for. */
  readonly step?: Step | null;
  readonly size?: Size | null;
  /** A boolean that is true while more remains. "!path" negates it, and "?path" is "has a value". */
  readonly more?: string | null;
  /** The number of pages, in a walk by page number. */
  readonly pages?: string | null;
  /** One call returns everything. */
  readonly whole?: boolean;
  /** The exact size of the whole set. A negative one means unknown. */
  readonly total?: string | null;
  /** The upstream admits that it left something out. */
  readonly incomplete?: Condition;
  /** The output is an error, though not marked as one. */
  readonly error?: Condition;
  /** The most items that the upstream serves for one query. */
  readonly cap?: number | null;
}

/** A profile with nothing left to detect: what it lacks, the tool does not have. */
export type FullProfile = { readonly [Field in keyof Profile]?: NonNullable<Profile[Field]> } & {
  readonly items: string | readonly string[];
};

/** The position of page 1, where a step's pages have positions. */
export const firstOf = (step: Step | null | undefined): number | undefined =>
  step ? wayOf(step).first(step) : undefined;

export const isNumbered = (step: Step): step is Step & { readonly first?: number } =>
  firstOf(step) !== undefined;

/** `own` wins over `detected`, and its nulls take a field away. */
export function overlaid(detected: FullProfile, own: Profile): FullProfile {
  const fields = Object.entries({ ...detected, ...own }).filter(([, value]) => value !== null);
  return Object.fromEntries(fields) as FullProfile;
}

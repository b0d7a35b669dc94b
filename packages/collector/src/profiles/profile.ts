/** Holds where the value at a path is set (not false, 0, "" or []), or equals the one given. */
export type Condition =
  string | { readonly path: string; readonly equals: string | number | boolean };

/** How the next page is asked for. `argument` is a dotted path into the tool's arguments. */
export type Step =
  | {
      readonly by: "token";
      readonly argument: string;
      /** Where the next token is. */
      readonly next: string;
      /** The server leaves `next` out on the last page, so its absence on page 1 is an end signal. */
      readonly omittedAtEnd?: boolean;
      /** Whether the token is a position. By default a number is; set false for an id. */
      readonly byOffset?: boolean;
    }
  | {
      readonly by: "page" | "offset";
      readonly argument: string;
      /** By default 1 for pages and 0 for offsets. */
      readonly first?: number;
    };

/** Where a tool keeps the parts of a page. Paths are dotted, and "" is the output itself. */
export interface Profile {
  readonly version?: 1;
  /** A prefix for `items`, `next`, `more`, `total` and `incomplete`. */
  readonly root?: string;
  /** Of several paths, the first that holds an array. `*` steps into each element. */
  readonly items: string | readonly string[];
  /** The fields that identify an item. */
  readonly key?: string | readonly string[];
  /** Without it, the tool is called once. */
  readonly step?: Step;
  /** The argument that takes the page size, and the size to ask for. */
  readonly size?: { readonly argument: string; readonly default?: number };
  /** A boolean that is true while more remains. */
  readonly more?: string;
  /** The exact size of the whole set. A negative one means unknown. */
  readonly total?: string;
  /** The upstream admits that it left something out. */
  readonly incomplete?: Condition;
  /** The output is an error, though not marked as one. */
  readonly error?: Condition;
  /** The most items that the upstream serves for one query. */
  readonly cap?: number;
}

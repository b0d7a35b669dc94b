/** Holds where the value at a path is set (not false, 0, "" or []), or equals the one given. */
export type Condition =
  string | { readonly path: string; readonly equals: string | number | boolean };

/**
 * How the next page is asked for. `argument` is a dotted path into the tool's arguments, or
 * `path?name` for a query parameter inside a string, or a `{{placeholder}}` that the strings hold.
 */
export type Step =
  | {
      readonly by: "token";
      readonly argument: string;
      /** Where the next token is. `path?name` is a query parameter of the URL at that path. */
      readonly next: string;
      /** The server leaves `next` out on the last page, so its absence on page 1 is an end signal. */
      readonly omittedAtEnd?: boolean;
      /** Whether the token is a position. By default a number is; set false for an id. */
      readonly byOffset?: boolean;
      /** The token or tokens that stand for the end, such as 0. */
      readonly end?: string | number | readonly (string | number)[];
      /** The end is a page that has nothing new and repeats the token. */
      readonly echoedAtEnd?: boolean;
      /** How the token is sent. "json" is for a token that is an object or an array. */
      readonly as?: "string" | "number" | "json";
    }
  | {
      readonly by: "page" | "offset";
      readonly argument: string;
      /** By default 1 for pages and 0 for offsets. */
      readonly first?: number;
      readonly as?: "string" | "number";
    };

/**
 * Where a tool keeps the parts of a page. Paths are dotted, and "" is the output itself. They may
 * start at `$last`, the last item; at `$notes`, the other text blocks; or at `$result`, the result.
 */
export interface Profile {
  readonly version?: 1;
  /** The list is a table in the text, or has a JSON block or line for each item. `items` is "". */
  readonly format?: "csv" | "markdown" | "blocks";
  /** A prefix for `items`, `next`, `more`, `total` and `incomplete`. */
  readonly root?: string;
  /** Of several paths, the first that holds an array. `*` steps into each element. */
  readonly items: string | readonly string[];
  /** The server leaves an empty list out, or sends null or "No results" for it. */
  readonly emptyOmitted?: boolean;
  /** The fields that identify an item. Of "a|b", the first that the items have. */
  readonly key?: string | readonly string[];
  /** Without it, the tool is called once. */
  readonly step?: Step;
  /** The argument that takes the page size, and the size to ask for. */
  readonly size?: {
    readonly argument: string;
    readonly default?: number;
    readonly as?: "string" | "number";
    /** Without a `step`: raise the size, up to this, while the answers come back full. */
    readonly raiseTo?: number;
  };
  /** A boolean that is true while more remains. "!path" negates it, and "?path" is "has a value". */
  readonly more?: string;
  /** The number of pages, in a walk by page number. */
  readonly pages?: string;
  /** One call returns everything. */
  readonly whole?: boolean;
  /** The exact size of the whole set. A negative one means unknown. */
  readonly total?: string;
  /** The upstream admits that it left something out. */
  readonly incomplete?: Condition;
  /** The output is an error, though not marked as one. */
  readonly error?: Condition;
  /** The most items that the upstream serves for one query. */
  readonly cap?: number;
}

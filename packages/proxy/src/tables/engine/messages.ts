// What the engine's process is asked, and what it answers.

export interface Statement {
  readonly sql: string;
  /** Texts for $1, $2… */
  readonly values?: string[];
  /** Given for the caller's SQL, which must be one SELECT. A larger result is refused. */
  readonly maxBytes?: number;
}

/** More rows for a table in the schema `copies`, which has them all only after the `last`. */
export interface Append {
  readonly copy: string;
  /** An array of rows, each an array of plain values. */
  readonly json: string;
  readonly last: boolean;
}

export type Request = Statement | Append;

/** Any number of `rows` come first, so that the engine never holds a whole result. */
export type Reply =
  | { readonly rows: unknown[][] }
  | { readonly columns: string[] }
  | { readonly error: string }
  /** Why DuckDB could not be loaded. */
  | { readonly unavailable: string };

export const ONE_SELECT = "Only one SELECT can be run in a call. The tables cannot be changed.";

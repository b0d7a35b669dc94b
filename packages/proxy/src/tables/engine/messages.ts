// What the engine's process is asked, and what it answers.

export interface Selected {
  readonly columns: string[];
  readonly rows: unknown[][];
}

export interface Requests {
  /** Our own SQL, with texts for $1, $2… */
  run: (sql: string, ...values: string[]) => Promise<unknown[][]>;
  /** The caller's SQL. A result above `maxBytes` is refused. */
  select: (sql: string, maxBytes: number) => Promise<Selected>;
}

export interface Request {
  readonly method: keyof Requests;
  readonly args: unknown[];
}

export type Reply =
  | { readonly value: unknown }
  | { readonly error: string }
  /** Why DuckDB could not be loaded. */
  | { readonly unavailable: string };

export const ONE_SELECT = "Only one SELECT can be run in a call. The tables cannot be changed.";

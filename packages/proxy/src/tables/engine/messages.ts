// What the engine's worker is asked, and what it answers.

export type Cell = string | number | null;

export interface Select {
  readonly sql: string;
  /** The table that the query may also call `items`. */
  readonly items: string | undefined;
  /** A larger result is refused. */
  readonly maxBytes: number;
}

export interface Selected {
  readonly columns: string[];
  readonly rows: Cell[][];
  /** The tables that the query read. */
  readonly tables: string[];
}

/** One table's name is a bare identifier, and `columns` are definitions in SQL. */
export interface Requests {
  drop: (table: string) => void;
  define: (table: string, columns: readonly string[]) => void;
  append: (table: string, lines: Uint8Array) => void;
  select: (select: Select) => Selected;
}

export interface Request {
  readonly method: keyof Requests;
  readonly args: unknown[];
}

export type Reply = { readonly value: unknown } | { readonly error: string };

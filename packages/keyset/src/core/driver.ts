import type { SqlQuery } from "./options.js";

export type Params = NonNullable<SqlQuery["params"]>;

export interface Statement {
  readonly sql: string;
  readonly params: Params;
  /** Whether the select list starts with the user's columns. */
  readonly withItems: boolean;
  /** The columns that end the select list. They are read as cells, and kept out of the items. */
  readonly hidden: readonly string[];
}

export interface Rows {
  readonly length: number;
  readonly items: unknown[];
  /** The value of a hidden column. */
  readonly cell: (row: number, column: number) => unknown;
}

/** What a MySQL server says of a result column. */
export interface Field {
  readonly name: string;
  readonly columnType?: number | undefined;
  readonly columnLength?: number | undefined;
  readonly characterSet?: number | undefined;
  readonly flags: number | string[];
  readonly extendedTypeName?: string | undefined;
}

/** The user's query, and the means to run a statement built around it. */
export interface Session {
  readonly sql: string;
  readonly params: Params;
  /** Whether items hold the driver's own values under their SQL names. */
  readonly plain: boolean;
  /** The name in SQL of a column as the user calls it. */
  column(name: string): string;
  run(statement: Statement, signal?: AbortSignal): Promise<Rows>;
  /** The names in SQL of a statement's columns, where an item's keys are not those. */
  columns?(statement: Statement): Promise<readonly string[]>;
  /** MySQL alone has no way to ask for a column's type in SQL. */
  fields?(statement: Statement): Promise<readonly Field[]>;
}

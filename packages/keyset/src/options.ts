export type Params = readonly unknown[] | Readonly<Record<string, unknown>>;

/** A select in the driver's own placeholder style, without ORDER BY or LIMIT. */
export interface SqlQuery {
  readonly sql: string;
  /** Named parameters work on SQLite alone. */
  readonly params?: Params | undefined;
}

/** A query builder's select, from `fromKysely`, `fromDrizzle` or `fromKnex`. */
export interface BuilderQuery<Row> extends SqlQuery {
  /** The name in SQL of one of the row's fields. */
  columnOf(field: string): string;
  /** Runs a statement that gives the select's columns, if `withItems`, and then the `extra` ones. */
  run(statement: {
    readonly sql: string;
    readonly params: readonly unknown[];
    readonly extra: readonly string[];
    readonly withItems: boolean;
  }): Promise<Row[]>;
}

export interface OrderBy {
  readonly column: string;
  readonly direction?: "asc" | "desc" | undefined;
  /** By default, the engine's own placement, which an ordinary index serves. */
  readonly nulls?: "first" | "last" | undefined;
}

export type SplitValue = string | number | bigint | boolean | null;

export interface KeysetOptions<Row> {
  readonly query: SqlQuery | BuilderQuery<Row>;
  /** Columns of the query's result. */
  readonly orderBy?: readonly (string | OrderBy)[] | undefined;
  /** Unique and never NULL. It ends the order, in the last column's direction. */
  readonly key: string | readonly string[];
  /** An IN filter that stays an index seek, by reading each value's rows apart. */
  readonly splitBy?:
    { readonly column: string; readonly values: readonly SplitValue[] } | undefined;
  /** Counts the whole set when a walk starts. By default, under an order that an edit can change. */
  readonly total?: boolean | undefined;
}

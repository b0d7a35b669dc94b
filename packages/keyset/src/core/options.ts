/** Made once by `postgres`, `mysql`, `sqlite`, `fromKysely` or `fromDrizzle`. */
export interface KeysetDatabase {
  readonly engine: "postgres" | "mysql" | "sqlite";
}

/** A SELECT without ORDER BY or LIMIT, in the driver's placeholder style. */
export interface SqlQuery {
  readonly sql: string;
  /** An object names the parameters, on SQLite only. */
  readonly params?: readonly unknown[] | Readonly<Record<string, unknown>> | undefined;
}

/** A Kysely or Drizzle select without ORDER BY or LIMIT. */
export interface SelectQuery<Row> {
  execute(): Promise<Row[]>;
}

export interface SortColumn {
  /** A column of the query's result. */
  readonly column: string;
  readonly direction?: "asc" | "desc" | undefined;
  /** By default, where the engine puts them. */
  readonly nulls?: "first" | "last" | undefined;
}

/** The filter `column IN (values)`, read as one index seek for each value. */
export interface SplitBy {
  readonly column: string;
  readonly values: readonly (string | number | bigint | boolean)[];
}

export interface KeysetOptions<Row = unknown> {
  readonly query: SqlQuery | SelectQuery<Row>;
  readonly orderBy?: readonly (string | SortColumn)[] | undefined;
  /** Unique and never NULL. It ends the order, in the direction of the last sort column. */
  readonly key: string | readonly string[];
  readonly splitBy?: SplitBy | undefined;
  /** Counts the whole set on every read. */
  readonly total?: boolean | undefined;
}

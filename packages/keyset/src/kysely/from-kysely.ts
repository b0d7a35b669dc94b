import { KeysetError } from "../error.js";
import type { BuilderQuery } from "../options.js";

/** A `Kysely`, or one of its transactions. */
export interface KyselyDatabase {
  getExecutor(): unknown;
  selectFrom(table: never): unknown;
}

export interface KyselySelect<Row> {
  compile(): { readonly sql: string; readonly parameters: readonly unknown[] };
  execute(): Promise<Row[]>;
}

interface Result {
  readonly rows: Record<string, unknown>[];
}

interface Executor {
  readonly plugins: readonly {
    transformResult(args: { result: Result; queryId: unknown }): Promise<Result>;
  }[];
  provideConnection(
    use: (connection: { executeQuery(query: object): Promise<Result> }) => Promise<Result>,
  ): Promise<Result>;
}

interface OneColumn {
  select(field: string): {
    compile(): {
      query: { selections?: { selection: { column?: { column?: { name?: string } } } }[] };
    };
  };
}

/** Pages a Kysely select. It runs through `db`, so that its plugins decode the rows. */
export function fromKysely<Row>(db: KyselyDatabase, select: KyselySelect<Row>): BuilderQuery<Row> {
  if (typeof (select as Partial<KyselySelect<Row>> | undefined)?.compile !== "function") {
    throw new KeysetError("invalid_options", "fromKysely takes db and a select, not yet executed.");
  }
  const compiled = select.compile();
  const { queryId } = compiled as { queryId?: unknown };
  const executor = db.getExecutor() as Executor;
  return {
    sql: compiled.sql,
    params: compiled.parameters,
    columnOf(field) {
      // A plugin such as CamelCasePlugin renames columns, and only compiling one shows how.
      const { query } = (db.selectFrom("t" as never) as OneColumn).select(field).compile();
      return query.selections?.[0]?.selection.column?.column?.name ?? field;
    },
    async run({ sql, params: parameters, extra, withItems }) {
      const { rows } = await executor.provideConnection((connection) =>
        connection.executeQuery({ ...compiled, sql, parameters }),
      );
      if (!withItems || executor.plugins.length === 0) return rows as Row[];

      // Plugins see the user's columns alone, so that none can change a position.
      const own = Object.keys(rows[0] ?? {}).filter((name) => !extra.includes(name));
      const pick = (names: readonly string[], at: number): Result["rows"][number] =>
        Object.fromEntries(names.map((name) => [name, rows[at]?.[name]]));
      let result: Result = { rows: rows.map((_, at) => pick(own, at)) };
      for (const plugin of executor.plugins) {
        result = await plugin.transformResult({ result, queryId });
      }
      if (result.rows.length !== rows.length) {
        throw new KeysetError(
          "invalid_options",
          "A Kysely plugin adds or drops rows. Filter in the query instead.",
        );
      }
      return result.rows.map((row, at) => ({ ...row, ...pick(extra, at) })) as Row[];
    },
  };
}

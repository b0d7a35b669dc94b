import { KeysetError } from "../error.js";
import type { BuilderQuery } from "../options.js";
import { decodeApart } from "../read/decode-apart.js";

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

      return decodeApart(rows, extra, "A Kysely plugin", async (own) => {
        let result: Result = { rows: own };
        for (const plugin of executor.plugins) {
          result = await plugin.transformResult({ result, queryId });
        }
        return result.rows;
      }) as Promise<Row[]>;
    },
  };
}

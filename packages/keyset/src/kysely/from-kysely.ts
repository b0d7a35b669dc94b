import type { BuilderQuery } from "../options.js";

/** A `Kysely`, or one of its transactions. */
export interface KyselyDatabase {
  executeQuery(query: never): Promise<{ rows: unknown[] }>;
  selectFrom(table: never): unknown;
}

export interface KyselySelect<Row> {
  compile(): { readonly sql: string; readonly parameters: readonly unknown[] };
  execute(): Promise<Row[]>;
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
  const compiled = select.compile();
  return {
    sql: compiled.sql,
    params: compiled.parameters,
    columnOf(field) {
      // A plugin such as CamelCasePlugin renames columns, and only compiling one shows how.
      const { query } = (db.selectFrom("t" as never) as OneColumn).select(field).compile();
      return query.selections?.[0]?.selection.column?.column?.name ?? field;
    },
    async run(sql, parameters) {
      return (await db.executeQuery({ ...compiled, sql, parameters } as never)).rows as Row[];
    },
  };
}

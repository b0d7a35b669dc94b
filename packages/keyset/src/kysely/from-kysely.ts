import { sql, type Compilable, type Kysely, type UnknownRow } from "kysely";
import { createDatabase } from "../core/database.js";
import type { Dialect } from "../core/dialect.js";
import type { Statement } from "../core/driver.js";
import type { KeysetDatabase } from "../core/options.js";
import { invalidOptions } from "../core/refusals.js";
import { rowsOfObjects } from "../core/rows.js";
import { mysqlDialect } from "../mysql/dialect.js";
import { mysqlDriver, type MysqlConnection } from "../mysql/mysql.js";
import { postgresDialect } from "../postgres/dialect.js";
import { sqliteDialect } from "../sqlite/dialect.js";

export interface KyselyOptions {
  /** On MySQL, the pool that Kysely was given. Kysely hides the column types that paging needs. */
  readonly pool?: MysqlConnection | undefined;
}

/** Third-party dialects have classes of their own, but each must write its engine's SQL. */
function dialectOf<Schema>(db: Kysely<Schema>): Dialect {
  const sample = sql`${sql.id("a")} ${1}`.compile(db.withoutPlugins()).sql;
  if (sample === '"a" $1') return postgresDialect;
  if (sample === "`a` ?") return mysqlDialect;
  if (sample === '"a" ?') return sqliteDialect;
  throw invalidOptions("fromKysely() supports PostgreSQL, MySQL and SQLite.");
}

/** Pages Kysely selects on this instance or transaction, and through its plugins. Call it once. */
export function fromKysely<Schema>(
  db: Kysely<Schema>,
  { pool }: KyselyOptions = {},
): KeysetDatabase {
  const dialect = dialectOf(db);
  if (dialect.engine === "mysql" && !pool) {
    throw invalidOptions("On MySQL, pass the mysql2 pool as well: fromKysely(db, { pool }).");
  }
  const fields = pool && mysqlDriver(pool).fields;
  const executor = db.getExecutor();
  // A plugin such as CamelCasePlugin renames columns on their way into SQL.
  const column = (name: string): string =>
    sql
      .id(name)
      .compile(db)
      .sql.slice(1, -1)
      .replace(/(["`])\1/g, "$1");

  return createDatabase(dialect, (query) => {
    const compiled = (query as Partial<Compilable> | undefined)?.compile?.();
    if (compiled?.query.kind !== "SelectQueryNode") {
      throw invalidOptions("query must be a Kysely select, not yet executed.");
    }
    const send = async ({ sql: text, params }: Statement): Promise<UnknownRow[]> => {
      const statement = { ...compiled, sql: text, parameters: params as unknown[] };
      return (await executor.provideConnection((it) => it.executeQuery<UnknownRow>(statement)))
        .rows;
    };
    return {
      sql: compiled.sql,
      params: compiled.parameters,
      plain: false,
      column,
      fields,
      columns: async (statement) => Object.keys((await send(statement))[0] ?? {}),
      async run(statement) {
        // The cells are taken out first, so that no plugin changes them.
        const rows = rowsOfObjects(statement, await send(statement));
        let result = { rows: rows.items as UnknownRow[] };
        for (const plugin of statement.withItems ? executor.plugins : []) {
          result = await plugin.transformResult({ result, queryId: compiled.queryId });
        }
        if (result.rows.length === rows.items.length) return { ...rows, items: result.rows };
        throw invalidOptions("A Kysely plugin adds or drops rows. Filter in the query instead.");
      },
    };
  });
}

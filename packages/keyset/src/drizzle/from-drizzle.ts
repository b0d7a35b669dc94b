import { sql } from "drizzle-orm";
import { createDatabase } from "../core/database.js";
import type { Dialect } from "../core/dialect.js";
import type { Field, Statement } from "../core/driver.js";
import type { KeysetDatabase } from "../core/options.js";
import { invalidOptions, missingColumn } from "../core/refusals.js";
import { rowsOfObjects } from "../core/rows.js";
import { mysqlDialect } from "../mysql/dialect.js";
import { postgresDialect } from "../postgres/dialect.js";
import { sqliteDialect } from "../sqlite/dialect.js";
import { compile, execute, type Query, type Select } from "./select.js";

/** What `drizzle()` returns, for PostgreSQL, mysql2 or SQLite. */
export interface DrizzleDatabase {
  select(): unknown;
}

function dialectOf(db: DrizzleDatabase): Dialect {
  const { dialect } = db as Partial<Pick<Select, "dialect">>;
  const sample = dialect?.sqlToQuery(sql`${sql.identifier("a")} ${1}`).sql;
  if (sample === '"a" $1') return postgresDialect;
  if (sample === "`a` ?") return mysqlDialect;
  if (sample === '"a" ?') return sqliteDialect;
  throw invalidOptions("fromDrizzle() takes a Drizzle database on PostgreSQL, MySQL or SQLite.");
}

const queryOf = ({ sql: text, params }: Statement): Query => ({
  sql: text,
  params: params as unknown[],
});

/** Pages Drizzle selects, each on the database or transaction that made it. Call it once. */
export function fromDrizzle(db: DrizzleDatabase): KeysetDatabase {
  return createDatabase(dialectOf(db), (query) => {
    if (!(query as Partial<Select> | undefined)?.config?.fields) {
      throw invalidOptions(
        "query must be a Drizzle select, such as db.select().from(table), not yet awaited.",
      );
    }
    const select = query as Select;
    const { names, ...compiled } = compile(select);
    return {
      ...compiled,
      plain: false,
      column(name) {
        const column = names.get(name);
        if (column === undefined) throw missingColumn(name, [...names.keys()]);
        return column;
      },
      columns: () => Promise.resolve([...names.values()]),
      async fields(statement) {
        const result = await select.session.prepareQuery(queryOf(statement), undefined).execute();
        if (Array.isArray(result)) return result[1] as Field[];
        throw invalidOptions("On MySQL, fromDrizzle() needs the mysql2 driver.");
      },
      async run(statement) {
        const cells = Object.fromEntries(statement.hidden.map((name) => [name, sql``]));
        const fields = statement.withItems ? { ...select.config.fields, ...cells } : cells;
        return rowsOfObjects(statement, await execute(select, queryOf(statement), fields));
      },
    };
  });
}

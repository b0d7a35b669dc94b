import { databaseOf, type KeysetDatabase } from "../database.js";
import { describe } from "./describe.js";
import { d1Dialect, dialect } from "./dialect.js";
import { driverOf, query, type LibsqlClient, type SqliteDatabase } from "./driver.js";

export function sqlite(database: SqliteDatabase | LibsqlClient): KeysetDatabase {
  const driver = driverOf(database);
  return databaseOf({
    dialect: driver.kind === "d1" ? d1Dialect : dialect,
    // D1 gives null for an infinity, and a libSQL client may give text for an integer.
    altersValues: driver.kind !== undefined,
    run: driver.run,
    describe: (statement) => describe(driver, statement),
    async explain(statement, bounded) {
      const steps = await query(driver, {
        ...statement,
        sql: `explain query plan ${statement.sql}`,
      });
      const text = steps.map(({ detail }) => detail).join("\n");
      const searches = /^SEARCH .*[<>]/m.test(text);
      // With statistics, it sorts a range that it knows to be empty.
      const empty = searches && (await query(driver, statement)).length === 0;
      const sorts = !empty && /TEMP B-TREE|MATERIALIZE|CO-ROUTINE/.test(text);
      const scans = sorts || (bounded && !searches);
      return { text, cost: scans ? "scans" : "seeks" };
    },
  });
}

import { databaseOf, type KeysetDatabase } from "../database.js";
import { describe } from "./describe.js";
import { dialect } from "./dialect.js";
import { rowsExamined } from "./measure.js";
import { pgDriver, type PostgresClient } from "./pg.js";
import { postgresJsDriver, type PostgresJs } from "./postgres-js.js";

export function postgres(client: PostgresClient | PostgresJs): KeysetDatabase {
  const driver = "unsafe" in client ? postgresJsDriver(client) : pgDriver(client);
  return databaseOf({
    ...driver,
    dialect,
    describe: (statement) => describe(driver, statement),
    async explain({ sql, params }) {
      const analyzed = `explain (analyze, costs off, timing off) ${sql}`;
      const lines = (await driver.texts({ sql: analyzed, params })).flat();
      return { text: lines.join("\n"), cost: rowsExamined(lines) };
    },
  });
}

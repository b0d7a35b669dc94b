import { databaseOf, type KeysetDatabase } from "../database.js";
import { describe } from "./describe.js";
import { dialect } from "./dialect.js";
import { query, type MysqlClient } from "./driver.js";
import { measure } from "./measure.js";

/** For MySQL 8 and MariaDB 10.6, or later. */
export function mysql(given: MysqlClient): KeysetDatabase {
  // Kysely and Drizzle users often hold the callback kind of pool.
  const client = (given as { promise?(): MysqlClient }).promise?.() ?? given;
  return databaseOf({
    dialect,
    run: async (statement, signal) => (await query(client, statement, signal))[0],
    describe: (statement) => describe(client, statement),
    explain: (statement) => measure(client, statement),
  });
}

import { databaseOf, type KeysetDatabase } from "../database.js";
import { positional, QUERY, type Dialect } from "../dialect.js";
import { describe } from "./describe.js";
import { query, type MysqlClient } from "./driver.js";
import { measure } from "./measure.js";

const dialect: Dialect = {
  name: "mysql",
  quote: (name) => `\`${name.replaceAll("`", "``")}\``,
  nullsLow: true,
  seeksOn: "disjunctions",
  builder({ sql, params: given }) {
    const params: unknown[] = [];
    return {
      bind(value) {
        // As bytes, text needs no escaping, and so is safe under every SQL mode.
        params.push(typeof value === "string" ? Buffer.from(value) : value);
        return typeof value === "string" ? "_utf8mb4 ?" : "?";
      },
      table() {
        params.push(...positional(given));
        return `(${sql}) as ${QUERY}`;
      },
      finish: (statement) => ({ sql: statement, params }),
    };
  },
};

/** For MySQL 8 and MariaDB 10.6, or later. */
export function mysql(given: MysqlClient): KeysetDatabase {
  // Kysely and Drizzle users often hold the callback kind of pool.
  const client = (given as { promise?(): MysqlClient }).promise?.() ?? given;
  return databaseOf({
    dialect,
    run: async (statement, signal) => (await query(client, statement, signal))[0],
    describe: (statement) => describe(client, dialect, statement),
    explain: (statement) => measure(client, statement),
  });
}

import { abortable, ignore } from "../core/abort.js";
import { driverDatabase } from "../core/database.js";
import type { Field, Params, Session, Statement } from "../core/driver.js";
import type { KeysetDatabase } from "../core/options.js";
import { invalidOptions } from "../core/refusals.js";
import { rowsOfArrays } from "../core/rows.js";
import { mysqlDialect } from "./dialect.js";

/** A pool or connection of `mysql2/promise`, or one of `mysql2` itself. */
export type MysqlConnection = { query(sql: string): Promise<unknown> } | { promise(): unknown };

type Result = [rows: unknown[][], fields: Field[]];

interface Connection {
  query(
    options: { sql: string; rowsAsArray?: true; nestTables?: false },
    params: Params,
  ): Promise<Result>;
}

interface Pool extends Connection {
  getConnection(): Promise<Connection & { threadId: number; release(): void; destroy(): void }>;
}

const runOn = (connection: Connection, { sql, params }: Statement): Promise<Result> =>
  connection.query({ sql, rowsAsArray: true, nestTables: false }, params);

/** An abort stops the statement on the server too. Its connection is dropped, not reused. */
async function runOnPool(pool: Pool, statement: Statement, signal: AbortSignal): Promise<Result> {
  const connection = await pool.getConnection();
  const state = { running: false };
  try {
    return await abortable(signal, () => {
      state.running = true;
      return runOn(connection, statement).finally(() => (state.running = false));
    });
  } finally {
    if (state.running) {
      connection.destroy();
      pool.query({ sql: "kill query ?" }, [connection.threadId]).catch(ignore);
    } else connection.release();
  }
}

export function mysqlDriver(given: MysqlConnection): Required<Pick<Session, "run" | "fields">> {
  if (typeof (given as { query?: unknown } | undefined)?.query !== "function") {
    throw invalidOptions("mysql() takes a pool or connection of mysql2.");
  }
  const connection = ("promise" in given ? given.promise() : given) as Connection | Pool;
  return {
    async run(statement, signal) {
      const [rows, fields] = await (signal && "getConnection" in connection
        ? runOnPool(connection, statement, signal)
        : runOn(connection, statement));
      return rowsOfArrays(
        statement,
        fields.map(({ name }) => name),
        rows,
      );
    },
    fields: async (statement) => (await runOn(connection, statement))[1],
  };
}

/** For MySQL and MariaDB. Call it once for a pool: it keeps what it learns of each query. */
export function mysql(connection: MysqlConnection): KeysetDatabase {
  return driverDatabase(mysqlDialect, mysqlDriver(connection));
}

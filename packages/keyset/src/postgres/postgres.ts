import { abortable, ignore } from "../core/abort.js";
import { driverDatabase } from "../core/database.js";
import type { Params, Statement } from "../core/driver.js";
import type { KeysetDatabase } from "../core/options.js";
import { invalidOptions } from "../core/refusals.js";
import { rowsOfArrays } from "../core/rows.js";
import { postgresDialect } from "./dialect.js";

/** A pool or client of `pg`, or a PGlite database. */
export interface PostgresConnection {
  query(sql: string): Promise<unknown>;
}

interface Result {
  readonly rows: unknown[][];
  readonly fields: readonly { name: string }[];
}

interface Client {
  query(config: { text: string; values: Params; rowMode?: "array" }): Promise<Result>;
}

interface Pool extends Client {
  connect(): Promise<
    Client & {
      readonly processID: number;
      release(destroy: boolean): void;
      on(event: "error", listener: () => void): unknown;
      off(event: "error", listener: () => void): unknown;
    }
  >;
}

interface PGlite {
  query(sql: string, params: Params, options: { rowMode: "array" }): Promise<Result>;
}

// Behind a pooler the process id is not the server's, so the statement's text must match as well.
const CANCEL =
  "select pg_cancel_backend(pid) from pg_stat_activity where pid = $1 and state = 'active' and starts_with($2, query)";

const runOnClient = (client: Client, { sql, params }: Statement): Promise<Result> =>
  client.query({ text: sql, values: params, rowMode: "array" });

/** An abort stops the statement on the server too. Its connection is dropped, not reused. */
async function runOnPool(pool: Pool, statement: Statement, signal: AbortSignal): Promise<Result> {
  const client = await pool.connect();
  const state = { running: false };
  // A lost connection rejects the query, and would also crash the process as an unheard event.
  client.on("error", ignore);
  try {
    return await abortable(signal, async () => {
      state.running = true;
      const result = await runOnClient(client, statement);
      state.running = false;
      return result;
    });
  } finally {
    if (!state.running) client.off("error", ignore);
    client.release(state.running);
    if (state.running && signal.aborted) {
      pool.query({ text: CANCEL, values: [client.processID, statement.sql] }).catch(ignore);
    }
  }
}

/** Call it once for a pool: it keeps what it learns of each query. */
export function postgres(connection: PostgresConnection): KeysetDatabase {
  if (typeof (connection as Partial<PostgresConnection> | undefined)?.query !== "function") {
    throw invalidOptions("postgres() takes a pool or client of pg, or a PGlite database.");
  }
  const send = (statement: Statement, signal?: AbortSignal): Promise<Result> => {
    const driver: unknown = connection;
    if ("exec" in connection) {
      return (driver as PGlite).query(statement.sql, statement.params, { rowMode: "array" });
    }
    return signal && "totalCount" in connection
      ? runOnPool(driver as Pool, statement, signal)
      : runOnClient(driver as Client, statement);
  };
  return driverDatabase(postgresDialect, {
    async run(statement, signal) {
      const { rows, fields } = await send(statement, signal);
      return rowsOfArrays(
        statement,
        fields.map(({ name }) => name),
        rows,
      );
    },
  });
}

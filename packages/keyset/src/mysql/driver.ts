import { abortable } from "../abort.js";
import type { Row, Statement } from "../dialect.js";

/** A pool or connection of `mysql2/promise`, or of `mysql2` itself. */
export interface MysqlClient {
  query(sql: never, params: never): unknown;
}

export interface Field {
  readonly name: string;
  readonly columnType: number;
  readonly characterSet: number;
  readonly flags: number;
  readonly decimals: number;
  readonly schema: string;
  readonly orgTable: string;
  readonly orgName: string;
}

export type Result = [rows: Row[], fields: Field[]];

interface Pool extends MysqlClient {
  getConnection(): Promise<
    MysqlClient & { readonly threadId: number; release(): void; destroy(): void }
  >;
}

// Not `execute`: a prepared statement keeps its first parameters' types, and then compares wrongly.
const send = (client: MysqlClient, { sql, params }: Statement): Promise<Result> =>
  client.query(
    { sql, rowsAsArray: false, nestTables: false } as never,
    params as never,
  ) as Promise<Result>;

/** A pool has other connections, so there an abort also stops the statement on the server. */
async function sendOnPool(pool: Pool, statement: Statement, signal: AbortSignal): Promise<Result> {
  const connection = await pool.getConnection();
  const kill = (): void => {
    send(pool, { sql: "kill query ?", params: [connection.threadId] }).catch(() => undefined);
  };
  try {
    signal.throwIfAborted();
    return await abortable(send(connection, statement), signal, kill);
  } finally {
    if (signal.aborted) connection.destroy();
    else connection.release();
  }
}

export function query(
  client: MysqlClient,
  statement: Statement,
  signal?: AbortSignal,
): Promise<Result> {
  const pooled = signal && "getConnection" in client;
  return abortable(
    pooled ? sendOnPool(client as Pool, statement, signal) : send(client, statement),
    signal,
  );
}

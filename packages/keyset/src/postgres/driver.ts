import { abortable } from "../abort.js";
import type { Row, Statement } from "../dialect.js";

/** A `Pool` or `Client` of pg, or a PGlite. */
export interface PostgresClient {
  query(sql: string, params: never): Promise<unknown>;
}

export interface Result {
  readonly rows: Row[];
  readonly fields: readonly {
    name: string;
    dataTypeID: number;
    tableID?: number;
    columnID?: number;
  }[];
}

interface Pool extends PostgresClient {
  connect(): Promise<
    PostgresClient & {
      readonly processID: number;
      on(event: "error", listener: () => void): void;
      off(event: "error", listener: () => void): void;
      release(destroy: boolean): void;
    }
  >;
}

/** `asArrays` is for pg alone. */
type Request = Statement & { readonly asArrays?: boolean };

function send(client: PostgresClient, { sql, params, asArrays }: Request): Promise<Result> {
  const query: unknown = asArrays ? { text: sql, rowMode: "array" } : sql;
  return client.query(query as string, params as never) as Promise<Result>;
}

// The query's own rejection reports a lost connection; unheard, the event would end the process.
const ignore = (): void => undefined;

/** A pool has other connections, so there an abort also cancels the statement on the server. */
async function sendOnPool(pool: Pool, statement: Request, signal: AbortSignal): Promise<Result> {
  const connection = await pool.connect();
  const cancel = (): void => {
    // Behind a pooler the id may be another backend's, so the text must match too.
    const sql =
      "select pg_cancel_backend(pid) from pg_stat_activity where pid = $1 and query <> '' and starts_with($2, query)";
    send(pool, { sql, params: [connection.processID, statement.sql] }).catch(ignore);
  };
  connection.on("error", ignore);
  try {
    signal.throwIfAborted();
    return await abortable(send(connection, statement), signal, cancel);
  } finally {
    if (!signal.aborted) connection.off("error", ignore);
    connection.release(signal.aborted);
  }
}

export function query(
  client: PostgresClient,
  statement: Request,
  signal?: AbortSignal,
): Promise<Result> {
  const pooled = signal && "totalCount" in client;
  return abortable(
    pooled ? sendOnPool(client as unknown as Pool, statement, signal) : send(client, statement),
    signal,
  );
}

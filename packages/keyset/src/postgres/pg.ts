import { abortable } from "../abort.js";
import type { RawRows, Row, Statement } from "../dialect.js";
import type { Driver, Field } from "./driver.js";

/** A `Pool` or `Client` of pg, or a PGlite. */
export interface PostgresClient {
  query(sql: string, params: never): Promise<unknown>;
}

interface Result {
  readonly rows: Row[];
  readonly fields: readonly (Field & { readonly format?: string })[];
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

interface Parsing extends PostgresClient {
  getTypeParser(type: number, format: string): (text: unknown) => unknown;
}

type Send<Answer> = (connection: PostgresClient) => Promise<Answer>;

const send = (client: PostgresClient, { sql, params }: Statement): Promise<Result> =>
  client.query(sql, params as never) as Promise<Result>;

// The query's own rejection reports a lost connection; unheard, the event would end the process.
const ignore = (): void => undefined;

/** A pool has other connections, so there an abort also cancels the statement on the server. */
async function onPool<Answer>(
  pool: Pool,
  text: string,
  work: Send<Answer>,
  signal: AbortSignal | undefined,
): Promise<Answer> {
  const connection = await pool.connect();
  const cancel = (): void => {
    // Behind a pooler the id may be another backend's, so the text must match too.
    const sql =
      "select pg_cancel_backend(pid) from pg_stat_activity where pid = $1 and query <> '' and starts_with($2, query)";
    send(pool, { sql, params: [connection.processID, text] }).catch(ignore);
  };
  let broken = true;
  connection.on("error", ignore);
  try {
    signal?.throwIfAborted();
    const answer = await abortable(work(connection), signal, cancel);
    broken = false;
    return answer;
  } finally {
    // As the pool's own `query` does, a connection that failed is not used again.
    if (!broken) connection.off("error", ignore);
    connection.release(broken);
  }
}

const isPool = (client: PostgresClient): client is Pool => "totalCount" in client;

function onConnection<Answer>(
  client: PostgresClient,
  { sql }: Statement,
  work: Send<Answer>,
  signal: AbortSignal | undefined,
): Promise<Answer> {
  return abortable(isPool(client) ? onPool(client, sql, work, signal) : work(client), signal);
}

function query(
  client: PostgresClient,
  statement: Statement,
  signal?: AbortSignal,
): Promise<Result> {
  return onConnection(client, statement, (connection) => send(connection, statement), signal);
}

/** Whether this is pg itself, which can hand over the server's text. */
const givesText = (client: PostgresClient): boolean => isPool(client) || "getTypeParser" in client;

const UNPARSED = { getTypeParser: () => (text: unknown) => text };

/** The server's text keeps the microseconds that a Date drops. The connection's parsers come with it. */
function queryText(
  client: PostgresClient,
  statement: Statement,
  signal?: AbortSignal,
): Promise<RawRows> {
  async function work(connection: PostgresClient): Promise<RawRows> {
    const request = { text: statement.sql, rowMode: "array", types: UNPARSED };
    const { rows, fields } = await send(connection, { ...statement, sql: request as never });
    return {
      names: fields.map(({ name }) => name),
      rows: rows as unknown as unknown[][],
      decoders: fields.map(({ dataTypeID, format = "text" }) =>
        (connection as Parsing).getTypeParser(dataTypeID, format),
      ),
    };
  }
  return onConnection(client, statement, work, signal);
}

export function pgDriver(client: PostgresClient): Driver {
  return {
    run: givesText(client)
      ? (statement, signal) => queryText(client, statement, signal)
      : async (statement, signal) => (await query(client, statement, signal)).rows,
    fields: async (statement) => (await query(client, statement)).fields,
    texts: async (statement) =>
      (await query(client, statement)).rows.map((row) => Object.values(row).map(String)),
  };
}

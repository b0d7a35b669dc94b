import type { KeysetDatabase } from "../database.js";
import { invalidOptions } from "../error.js";
import { mysql } from "../mysql/engine.js";
import { postgres } from "../postgres/engine.js";
import { sqlite } from "../sqlite/engine.js";

/** A `Knex`, or one of its transactions. */
export interface KnexInstance {
  readonly client: unknown;
}

interface Connection {
  query(sql: unknown, params: unknown): Promise<unknown>;
  promise(): Connection;
}

interface Client {
  readonly driverName: string;
  acquireConnection(): Promise<Connection>;
  releaseConnection(connection: Connection): Promise<unknown>;
  query(connection: Connection, statement: object): Promise<{ response: unknown }>;
}

/** The database behind Knex's own pool, which Knex does not hand out. Make it once. */
export function knexDatabase(knex: KnexInstance): KeysetDatabase {
  const client = knex.client as Client;
  async function borrow<Answer>(use: (connection: Connection) => Promise<Answer>): Promise<Answer> {
    const connection = await client.acquireConnection();
    return use(connection).finally(() => client.releaseConnection(connection));
  }

  switch (client.driverName) {
    case "pg":
      return postgres({ query: (sql, params) => borrow((held) => held.query(sql, params)) });
    case "mysql2":
      return mysql({ query: (sql, params) => borrow((held) => held.promise().query(sql, params)) });
    case "better-sqlite3":
    case "sqlite3":
      return sqlite({
        prepare: (sql) => ({
          all: (...bindings: unknown[]) =>
            borrow(async (held) => (await client.query(held, { sql, bindings })).response),
        }),
      });
    default:
      throw invalidOptions(
        `knexDatabase works with the clients pg, mysql2, better-sqlite3 and sqlite3, not ${client.driverName}.`,
      );
  }
}

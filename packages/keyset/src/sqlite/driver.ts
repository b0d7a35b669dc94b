import { positional, type RawRows, type Row, type Statement } from "../dialect.js";
import { invalidOptions } from "../error.js";
import { OUR_PARAMETER } from "./dialect.js";

/** A database of better-sqlite3, libsql, `node:sqlite`, node-sqlite3-wasm or D1, or one shaped like them. */
export interface SqliteDatabase {
  prepare(sql: string): unknown;
}

/** A client of `@libsql/client`, or one of its transactions. */
export interface LibsqlClient {
  execute(statement: never): Promise<unknown>;
}

export interface Driver {
  /** Each answers in its own time: nothing here relies on a driver being synchronous. */
  readonly run: (statement: Statement) => Promise<Row[] | RawRows>;
  readonly kind?: "d1" | "libsql client";
}

type Soon<Value> = Value | Promise<Value>;

/** The members that the drivers have between them. */
interface Members {
  all(sql: string, params: unknown): unknown;
  execute(statement: object): Promise<{ columns: string[]; rows: unknown[][] }>;
  prepare(sql: string): Soon<{
    all(...params: unknown[]): unknown;
    bind(...params: unknown[]): { all(): Promise<{ results: unknown }> };
    columns(): Soon<{ name: string }[]>;
    raw(on: true): { all(params: unknown): Soon<unknown[][]> };
  }>;
}

function rowsOf(answer: unknown): Row[] {
  if (Array.isArray(answer)) return answer as Row[];
  throw invalidOptions(
    "This SQLite driver gave no list of rows. Wrap it as { prepare: (sql) => ({ all: async (...params) => rows }) }.",
  );
}

/** These drivers want a name with its sign. */
function signed(params: Statement["params"]): unknown {
  if (Array.isArray(params)) return params;
  const sign = (name: string): string => (name.startsWith(OUR_PARAMETER) ? `:${name}` : name);
  return Object.fromEntries(Object.entries(params).map(([name, value]) => [sign(name), value]));
}

/** Tells the drivers apart by their members. */
export function driverOf(given: SqliteDatabase | LibsqlClient): Driver {
  const database = given as Members;
  const has = (member: string): boolean => member in given;

  // node-sqlite3-wasm, which frees a statement only through this call, and the package "sqlite".
  if (has("all") && !has("pragma")) {
    return { run: async ({ sql, params }) => rowsOf(await database.all(sql, signed(params))) };
  }
  // better-sqlite3 and libsql, whose arrays are much cheaper than their objects.
  if (has("pragma")) {
    return {
      async run({ sql, params }) {
        const statement = await database.prepare(sql);
        const names = (await statement.columns()).map(({ name }) => name);
        return { names, rows: await statement.raw(true).all(params) };
      },
    };
  }
  if (!has("prepare")) {
    if (!has("execute")) throw invalidOptions("sqlite takes an open database, or a libSQL client.");
    return {
      kind: "libsql client",
      async run({ sql, params }) {
        const { columns, rows } = await database.execute({ sql, args: params });
        return { names: columns, rows };
      },
    };
  }
  return {
    kind: has("batch") ? "d1" : undefined,
    async run({ sql, params }) {
      const statement = await database.prepare(sql);
      // D1 binds in a step of its own. It has `first` where other drivers have `get`.
      if ("bind" in statement && !("get" in statement)) {
        return rowsOf((await statement.bind(...positional(params)).all()).results);
      }
      const spread = Array.isArray(params) ? (params as unknown[]) : [params];
      return rowsOf(await (statement as Awaited<ReturnType<Members["prepare"]>>).all(...spread));
    },
  };
}

/** Runs a statement of ours, for rows as objects. */
export async function query(driver: Driver, statement: Statement): Promise<Row[]> {
  const answer = await driver.run(statement);
  if (Array.isArray(answer)) return answer;
  return answer.rows.map((row) =>
    Object.fromEntries(answer.names.map((name, at) => [name, row[at]])),
  );
}

import { driverDatabase } from "../core/database.js";
import type { Params, Rows, Statement } from "../core/driver.js";
import { Lru } from "../core/lru.js";
import type { KeysetDatabase } from "../core/options.js";
import { invalidOptions } from "../core/refusals.js";
import { rowsOfArrays, rowsOfObjects } from "../core/rows.js";
import { OWN_PARAMETER, sqliteDialect } from "./dialect.js";

/** A database of better-sqlite3, libsql, `node:sqlite` or node-sqlite3-wasm. */
export interface SqliteConnection {
  prepare(sql: string): unknown;
}

type Entry = Record<string, unknown>;
type Run = (statement: Statement) => Rows;

interface WasmDatabase {
  all(sql: string, params: Params): Entry[];
}

interface RawStatement {
  raw(on: boolean): { all(params: Params): unknown[][] };
  columns(): { name: string }[];
}

interface NodeStatement {
  all(...params: unknown[]): Entry[];
  setReadBigInts(on: boolean): void;
}

/** Its statements must be finalized by hand and would hold the file open, so none is kept. */
function runOnWasm(database: WasmDatabase): Run {
  const withColons = (params: Params): Params =>
    Object.fromEntries(
      Object.entries(params).map(([name, value]) => [
        name.startsWith(OWN_PARAMETER) ? `:${name}` : name,
        value,
      ]),
    );
  return (statement) => {
    const { sql, params } = statement;
    return rowsOfObjects(
      statement,
      database.all(sql, Array.isArray(params) ? params : withColons(params)),
    );
  };
}

const narrowed = (value: unknown): unknown =>
  typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value;

function allOnNode(
  database: SqliteConnection,
  prepared: NodeStatement,
  { sql, params }: Statement,
): Entry[] {
  const values: readonly unknown[] = Array.isArray(params) ? params : [params];
  try {
    return prepared.all(...values);
  } catch (error) {
    // It refuses to round an integer. Such a one is given as a bigint.
    if ((error as { code?: string }).code !== "ERR_OUT_OF_RANGE") throw error;
    const wide = database.prepare(sql) as NodeStatement;
    wide.setReadBigInts(true);
    const rows = wide.all(...values);
    for (const row of rows) for (const name in row) row[name] = narrowed(row[name]);
    return rows;
  }
}

function runPrepared(database: SqliteConnection): Run {
  const statements = new Lru<RawStatement | NodeStatement>(100);
  return (statement) => {
    const { sql, params } = statement;
    const prepared =
      statements.get(sql) ?? statements.set(sql, database.prepare(sql) as RawStatement);
    if (!("raw" in prepared))
      return rowsOfObjects(statement, allOnNode(database, prepared, statement));
    const rows = prepared.raw(true).all(params);
    // Asked after the run, which prepares again where the schema has changed.
    const names = prepared.columns().map(({ name }) => name);
    return rowsOfArrays(statement, names, rows);
  };
}

/** Call it once for a database: it keeps what it learns of each query. */
export function sqlite(database: SqliteConnection): KeysetDatabase {
  if (typeof (database as Partial<SqliteConnection> | undefined)?.prepare !== "function") {
    throw invalidOptions(
      "sqlite() takes a database of better-sqlite3, libsql, node:sqlite or node-sqlite3-wasm.",
    );
  }
  const run = "all" in database ? runOnWasm(database as WasmDatabase) : runPrepared(database);
  return driverDatabase(sqliteDialect, { run: (statement) => Promise.resolve(run(statement)) });
}

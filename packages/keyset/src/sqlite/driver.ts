import type { RawRows, Row, Statement } from "../dialect.js";

/** A database of better-sqlite3, libsql, `node:sqlite` or node-sqlite3-wasm. */
export interface SqliteDatabase {
  prepare(sql: string): unknown;
}

interface Prepared {
  all(...params: unknown[]): Row[];
}

/** The names of our own parameters, where the user's are named. */
export const OUR_PARAMETER = "keyset_";

export function query(database: SqliteDatabase, { sql, params }: Statement): Row[] {
  if ("all" in database) {
    // node-sqlite3-wasm wants a name with its sign, and frees a statement only through this call.
    const signed = ([name, value]: [string, unknown]): [string, unknown] => [
      name.startsWith(OUR_PARAMETER) ? `:${name}` : name,
      value,
    ];
    const bound = Array.isArray(params)
      ? params
      : Object.fromEntries(Object.entries(params).map(signed));
    return (database as unknown as Prepared).all(sql, bound);
  }
  const statement = database.prepare(sql) as Prepared;
  // node:sqlite takes no array, and libsql mistakes a lone Buffer or null for named parameters.
  const spread = Array.isArray(params) && !("pragma" in database);
  return spread ? statement.all(...(params as unknown[])) : statement.all(params);
}

interface RawPrepared {
  raw(on: true): { all(params: unknown): unknown[][] };
  columns(): { name: string }[];
}

/** better-sqlite3 and libsql, whose arrays are much cheaper than their objects. */
export const givesArrays = (database: SqliteDatabase): boolean => "pragma" in database;

export function queryArrays(database: SqliteDatabase, { sql, params }: Statement): RawRows {
  const statement = database.prepare(sql) as RawPrepared;
  const names = statement.columns().map(({ name }) => name);
  return { names, rows: statement.raw(true).all(params) };
}

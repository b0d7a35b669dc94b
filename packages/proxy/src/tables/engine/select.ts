import type { Database, PreparedStatement, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import type { Cell, Select, Selected } from "./messages.js";

interface Stored {
  /** Each table's name, by its root page. */
  readonly tables: ReadonlyMap<number, string>;
  readonly named: ReadonlySet<string>;
}

interface Exports {
  sqlite3_column_decltype(statement: number, at: number): number;
  sqlite3_column_type(statement: number, at: number): number;
  sqlite3_column_int64(statement: number, at: number): bigint;
  sqlite3_column_double(statement: number, at: number): number;
  sqlite3_column_blob(statement: number, at: number): number;
  sqlite3_column_bytes(statement: number, at: number): number;
}

/** White space, semicolons and comments. */
const FILLER = /^(?:[\s;]|--[^\n]*|\/\*[^]*?(?:\*\/|$))*/;
const ONE_SELECT = "Only one SELECT can be run in a call. The tables cannot be changed.";
/** About what a cell costs once it is a field of an object. */
const CELL_BYTES = 24;

function prepareOne({ capi }: Sqlite3Static, db: Database, given: string): PreparedStatement {
  const sql = given.replace(FILLER, "");
  if (!/^(select|with|values)\b/i.test(sql)) throw new Error(ONE_SELECT);
  const statement = db.prepare(sql);
  if (sql.slice(capi.sqlite3_sql(statement).length).replace(FILLER, "") === "") return statement;
  statement.finalize();
  throw new Error(ONE_SELECT);
}

/**
 * The authorizer misses a table that is only counted, or joined by USING or NATURAL. The compiled
 * program cannot: it opens every table that it reads.
 */
function tablesRead(db: Database, sql: string, { tables, named }: Stored): string[] {
  const program = db.selectObjects(`EXPLAIN ${sql}`);
  const opened = new Set(program.filter((step) => step.opcode === "OpenRead").map(({ p2 }) => p2));
  return [...tables].flatMap(([page, name]) => (opened.has(page) || named.has(name) ? [name] : []));
}

/** Reads one column of each row. What JSON has no number for becomes text. */
function cellReader({ capi, wasm }: Sqlite3Static, statement: number, at: number): () => Cell {
  const raw = wasm.exports as Exports;
  const cameAsText = wasm.cstrToJs(raw.sqlite3_column_decltype(statement, at)) === "DIGITS";
  return () => {
    const type = raw.sqlite3_column_type(statement, at);
    if (type === capi.SQLITE_NULL) return null;
    if (type === capi.SQLITE_INTEGER) {
      const integer = raw.sqlite3_column_int64(statement, at);
      return cameAsText || !Number.isSafeInteger(Number(integer))
        ? String(integer)
        : Number(integer);
    }
    if (type === capi.SQLITE_FLOAT) {
      const real = raw.sqlite3_column_double(statement, at);
      return cameAsText || !Number.isFinite(real) ? String(real) : real;
    }
    const start = raw.sqlite3_column_blob(statement, at);
    const length = raw.sqlite3_column_bytes(statement, at);
    const bytes = Buffer.from(wasm.heap8u().buffer, start, length);
    return bytes.toString(type === capi.SQLITE_BLOB ? "hex" : "utf8");
  };
}

export function select(
  sqlite: Sqlite3Static,
  db: Database,
  { sql, maxBytes }: Select,
  stored: Stored,
): Selected {
  const statement = prepareOne(sqlite, db, sql);
  try {
    const tables = tablesRead(db, sqlite.capi.sqlite3_sql(statement), stored);
    const columns = statement.getColumnNames();
    const readers = columns.map((_, at) => cellReader(sqlite, statement.pointer as number, at));
    const rowBytes = columns.reduce((sum, name) => sum + name.length + CELL_BYTES, 0);
    const rows: Cell[][] = [];
    for (let bytes = 0; statement.step();) {
      const row = readers.map((read) => read());
      for (const cell of row) bytes += typeof cell === "string" ? cell.length : 0;
      if ((bytes += rowBytes) > maxBytes) {
        throw new Error(
          `The result is larger than ${Math.round(maxBytes / 2 ** 20)} MB. Select fewer columns, group the rows, or add a LIMIT.`,
        );
      }
      rows.push(row);
    }
    return { columns, rows, tables };
  } finally {
    statement.finalize();
  }
}

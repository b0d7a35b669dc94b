import type { Database, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import { confine } from "./confine.js";
import type { Requests } from "./messages.js";
import { select } from "./select.js";

/** SQLite's own functions, without the wrappers that would copy each row once more. */
interface Exports {
  sqlite3_bind_text(statement: number, at: 1, text: number, bytes: number, free: 0): number;
  sqlite3_step(statement: number): number;
  sqlite3_reset(statement: number): number;
}

/** Computed columns are not stored, so they can be changed without touching a row. */
function define(db: Database, table: string, columns: readonly string[]): void {
  db.exec(`CREATE TABLE IF NOT EXISTS ${table} (_json TEXT); PRAGMA writable_schema = ON`);
  db.exec("UPDATE sqlite_schema SET sql = ? WHERE name = ?", {
    bind: [`CREATE TABLE ${table} (${[...columns, "_json TEXT"].join(", ")})`, table],
  });
  db.exec("PRAGMA writable_schema = RESET");
}

function append(
  { capi, wasm }: Sqlite3Static,
  db: Database,
  table: string,
  lines: Uint8Array,
): void {
  const raw = wasm.exports as Exports;
  const start = wasm.allocFromTypedArray(lines);
  const insert = db.prepare(`INSERT INTO ${table} (_json) VALUES (?)`);
  const pointer = insert.pointer as number;
  const text = Buffer.from(lines.buffer, lines.byteOffset, lines.length);
  try {
    db.exec("BEGIN");
    for (let at = 0, end; (end = text.indexOf(10, at)) >= 0; at = end + 1) {
      raw.sqlite3_bind_text(pointer, 1, start + at, end - at, 0);
      if (raw.sqlite3_step(pointer) !== capi.SQLITE_DONE) throw new Error(capi.sqlite3_errmsg(db));
      raw.sqlite3_reset(pointer);
    }
    db.exec("COMMIT");
  } finally {
    insert.finalize();
    wasm.dealloc(start);
  }
}

/** A database in memory. Only `select` runs the caller's SQL, and it runs confined. */
export function openDatabase(sqlite: Sqlite3Static, heapBytes: number): Requests {
  // It would log each query that fails, with the values in it.
  sqlite.config.warn = () => undefined;
  const db = new sqlite.oo1.DB(":memory:");
  const confined = confine(sqlite, db, heapBytes);
  return {
    drop: (table) => void db.exec(`DROP TABLE IF EXISTS ${table}`),
    define: (table, columns) => define(db, table, columns),
    append: (table, lines) => append(sqlite, db, table, lines),
    select(request) {
      db.exec("DROP VIEW IF EXISTS temp.items");
      if (request.items !== undefined)
        db.exec(`CREATE TEMP VIEW items AS SELECT * FROM ${request.items}`);
      const stored = db.selectArrays(
        "SELECT rootpage, name FROM sqlite_schema WHERE type = 'table'",
      );
      const tables = new Map(stored as [number, string][]);
      return confined((named) => select(sqlite, db, request, { tables, named }));
    },
  };
}

import type { Database, Sqlite3Static } from "@sqlite.org/sqlite-wasm";

/** Runs the caller's SQL. `named` fills with the tables whose columns that SQL names. */
export type Confined = <Result>(run: (named: ReadonlySet<string>) => Result) => Result;

const MAX_VALUE_BYTES = 128 * 2 ** 20;

/** Other modules, such as sqlite_dbpage and dbstat, would read a table without opening it. */
function keepOnlyJsonModules({ capi, wasm }: Sqlite3Static, db: Database): void {
  const kept = ["json_each", "json_tree"];
  // A module declares itself when first used, which the authorizer would take for a write.
  for (const name of kept) db.exec(`SELECT * FROM ${name}('[]')`);
  const list = wasm.alloc(4 * (kept.length + 1));
  [...kept.map((name) => wasm.allocCString(name, false)), 0].forEach((pointer, n) =>
    wasm.pokePtr(list + 4 * n, pointer),
  );
  db.checkRc(capi.sqlite3_drop_modules(db, list));
}

/** Bounds the engine's memory, and lets the caller's SQL do nothing but read the tables. */
export function confine(sqlite: Sqlite3Static, db: Database, heapBytes: number): Confined {
  const { capi } = sqlite;
  db.exec(
    `PRAGMA temp_store = memory; PRAGMA journal_mode = off; PRAGMA hard_heap_limit = ${heapBytes}`,
  );
  capi.sqlite3_limit(db, capi.SQLITE_LIMIT_ATTACHED, 0);
  capi.sqlite3_limit(db, capi.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES);
  keepOnlyJsonModules(sqlite, db);

  const admitted = new Set<number>([
    capi.SQLITE_SELECT,
    capi.SQLITE_READ,
    capi.SQLITE_FUNCTION,
    capi.SQLITE_RECURSIVE,
  ]);
  let named: Set<string> | undefined;
  capi.sqlite3_set_authorizer(
    db,
    (_, action, table, column) => {
      if (!named) return capi.SQLITE_OK;
      if (action === capi.SQLITE_READ && table && column) named.add(table);
      return admitted.has(action) ? capi.SQLITE_OK : capi.SQLITE_DENY;
    },
    0,
  );
  return (run) => {
    db.exec("PRAGMA query_only = ON");
    named = new Set();
    try {
      return run(named);
    } finally {
      named = undefined;
      db.exec("PRAGMA query_only = OFF");
    }
  };
}

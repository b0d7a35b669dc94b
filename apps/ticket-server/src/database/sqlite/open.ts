import { sqlite } from "@mcp-pagination/keyset/sqlite";
import driver from "node-sqlite3-wasm";
import { transaction, type Database, type Session } from "../database.js";
import { sql } from "../sql.js";
import { FileLock } from "./file-lock.js";

export function openSqlite(file: string): Database {
  const database = new driver.Database(file);
  const lock = file === ":memory:" ? undefined : new FileLock(file, () => database.inTransaction);
  const all = database.all.bind(database);
  // Every statement goes through this method, those of `keyset` too.
  if (lock) database.all = (...statement) => lock.run(() => all(...statement));

  const close = (): void => {
    database.close();
    lock?.close();
  };
  try {
    lock?.undoUnlockedWrite();
    // The file is then untouched until the commit, and a kill before it leaves nothing to undo.
    database.all("pragma cache_spill = off");
  } catch (error) {
    close();
    throw error;
  }

  const session: Session = {
    run: ({ text, values }) =>
      Promise.resolve().then(() => database.all(text, [...values]) as never[]),
  };
  return {
    ...session,
    paging: sqlite(database),
    types: { name: sql`text`, text: sql`text` },
    contains: (text, part) => sql`instr(${text}, ${part}) > 0`,
    render: ({ text, values }) => ({ sql: text, params: [...values] }),
    write: (work) => transaction(session, sql`begin immediate`, work),
    close: () => Promise.resolve().then(close),
  };
}

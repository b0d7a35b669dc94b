import { createReadStream, existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { sqlite } from "@mcp-pagination/keyset/sqlite";
import driver from "node-sqlite3-wasm";
import { messageOf, UserError } from "../user-error.js";
import { transaction, type Database, type Session } from "./database.js";
import { sql } from "./sql.js";

/**
 * This driver never rolls back the journal of a killed process, and would read a half-written file.
 * SQLite fills in the journal's first bytes just before it touches the database.
 */
async function refuseIfHalfWritten(file: string): Promise<void> {
  const start = await buffer(createReadStream(`${file}-journal`, { end: 0 })).catch(() => []);
  if (!start[0] || existsSync(`${file}.lock`)) return;
  throw new UserError(
    `A process was killed while it wrote ${file}. Keep ${file}-journal, and undo that write with SQLite's own shell: sqlite3 ${file} "pragma integrity_check"`,
  );
}

/** The driver locks a file by making a folder beside it, which a killed process leaves behind. */
function explained(error: unknown, file: string): unknown {
  if (!messageOf(error).includes("locked") || !existsSync(`${file}.lock`)) return error;
  return new UserError(
    `${file} is locked. Unless an import is running, a process was killed: stop any server that uses the file, remove the folder ${file}.lock, and try again.`,
  );
}

export async function openSqlite(file: string): Promise<Database> {
  await refuseIfHalfWritten(file);
  const database = new driver.Database(file);
  database.exec("pragma busy_timeout = 3000");

  const session: Session = {
    run: ({ text, values }) =>
      Promise.resolve()
        .then(() => database.all(text, [...values]) as never[])
        .catch((error: unknown) => {
          throw explained(error, file);
        }),
  };
  // The file is then untouched until the commit, so that a kill before it does no harm.
  await session.run(sql`pragma cache_spill = off`);
  return {
    ...session,
    paging: sqlite(database),
    types: { name: sql`text`, text: sql`text` },
    render: ({ text, values }) => ({ sql: text, params: [...values] }),
    write: (work) => transaction(session, sql`begin immediate`, work),
    close: () => Promise.resolve().then(() => database.close()),
  };
}

import type { Database } from "../database/database.js";
import { openDatabase } from "../database/open.js";
import { readSettings } from "../settings.js";
import { UserError } from "../user-error.js";

/** For commands whose work would be lost with a database in memory. */
export async function withStoredDatabase<Result>(
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const { DATABASE_URL } = readSettings();
  if (!DATABASE_URL) throw new UserError("Set DATABASE_URL, for example to sqlite:tickets.db.");
  const db = await openDatabase(DATABASE_URL);
  try {
    return await work(db);
  } finally {
    await db.close();
  }
}

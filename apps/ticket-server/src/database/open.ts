import { fileURLToPath } from "node:url";
import { messageOf } from "@mcp-pagination/lib";
import { UserError } from "../user-error.js";
import type { Database } from "./database.js";
import { migrate } from "./schema.js";

/** Loads only the driver that the URL names. */
async function connect(url: string): Promise<Database> {
  if (/^postgres(ql)?:/i.test(url)) return (await import("./postgres.js")).openPostgres(url);
  if (/^(mysql|mariadb):/i.test(url)) return (await import("./mysql.js")).openMysql(url);
  const file = url.startsWith("file://")
    ? fileURLToPath(url)
    : /^(?:sqlite|file):(?:\/\/)?(.+)/i.exec(url)?.[1];
  if (file) return (await import("./sqlite/open.js")).openSqlite(file);
  throw new UserError("DATABASE_URL must start with postgres://, mysql://, mariadb:// or sqlite:.");
}

/** Opens the database and brings its tables up to date. Without a URL it is SQLite, in memory. */
export async function openDatabase(url = "sqlite::memory:"): Promise<Database> {
  let db: Database | undefined;
  try {
    db = await connect(url);
    await migrate(db);
    return db;
  } catch (error) {
    await db?.close().catch(() => undefined);
    if (error instanceof UserError) throw error;
    throw new UserError(`The database of DATABASE_URL cannot be opened: ${messageOf(error)}`);
  }
}

import type { Plan } from "../plan/plan.js";
import type { Dialect } from "./dialect.js";
import type { Session } from "./driver.js";
import { Lru } from "./lru.js";
import type { KeysetDatabase, SqlQuery } from "./options.js";
import { invalidOptions } from "./refusals.js";

// Each CommonJS entry point has its own copy of this file.
const INSIDE = Symbol.for("mcp-pagination.keyset.database");

export interface Database {
  readonly dialect: Dialect;
  readonly open: (query: unknown) => Session;
  readonly plans: Lru<{ readonly plan: Promise<Plan>; readonly expires: number }>;
}

export function createDatabase(dialect: Dialect, open: Database["open"]): KeysetDatabase {
  const inside: Database = { dialect, open, plans: new Lru(200) };
  return Object.assign({ engine: dialect.engine }, { [INSIDE]: inside });
}

export function insideOf(db: KeysetDatabase): Database {
  const inside = (db as { [INSIDE]?: Database } | undefined)?.[INSIDE];
  if (inside) return inside;
  throw invalidOptions("Wrap the connection first: postgres(pool), mysql(pool) or sqlite(db).");
}

/** A database whose queries are SQL text, run by a driver. */
export function driverDatabase(
  dialect: Dialect,
  driver: Pick<Session, "run" | "fields">,
): KeysetDatabase {
  return createDatabase(dialect, (query) => {
    const { sql, params = [] } = (query ?? {}) as Partial<SqlQuery>;
    if (typeof sql !== "string") {
      throw invalidOptions(
        "query must be { sql, params }. A query builder needs fromKysely(db) or fromDrizzle(db).",
      );
    }
    if (!Array.isArray(params) && (dialect.engine !== "sqlite" || typeof params !== "object")) {
      throw invalidOptions("query.params must be an array.");
    }
    return { sql, params, plain: true, column: (name) => name, ...driver };
  });
}

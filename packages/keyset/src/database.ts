import type { Engine } from "./dialect.js";
import { KeysetError } from "./error.js";
import type { Shape } from "./plan/shape.js";

const PARTS = Symbol.for("mcp-pagination.keyset-database");

/** From `postgres`, `mysql` or `sqlite`. Make it once: it remembers the columns of each query. */
export interface KeysetDatabase {
  readonly engine: "postgres" | "mysql" | "sqlite";
}

export interface Parts {
  readonly engine: Engine;
  readonly shapes: Map<string, Shape>;
}

/** The engine is kept out of the public type, so that it can change. */
export function databaseOf(engine: Engine): KeysetDatabase {
  const parts: Parts = { engine, shapes: new Map() };
  return Object.assign({ engine: engine.dialect.name }, { [PARTS]: parts });
}

export function partsOf(database: KeysetDatabase): Parts {
  const parts = (database as { [PARTS]?: Parts })[PARTS];
  if (parts) return parts;
  throw new KeysetError(
    "invalid_options",
    "Wrap the connection first: postgres(pool), mysql(pool) or sqlite(database).",
  );
}

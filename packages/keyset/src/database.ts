import type { Engine } from "./dialect.js";
import { Shapes } from "./shapes.js";

export const PARTS = Symbol.for("mcp-pagination.keyset-database");

/** From `postgres`, `mysql` or `sqlite`. Make it once: it remembers the columns of each query. */
export interface KeysetDatabase {
  readonly engine: "postgres" | "mysql" | "sqlite";
}

export interface Parts {
  readonly engine: Engine;
  readonly shapes: Shapes;
}

/** The engine is kept out of the public type, so that it can change. */
export function databaseOf(engine: Engine): KeysetDatabase {
  const parts: Parts = { engine, shapes: new Shapes() };
  return Object.assign({ engine: engine.dialect.name }, { [PARTS]: parts });
}

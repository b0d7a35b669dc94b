export { postgres } from "./engine.js";
export type { PostgresClient } from "./pg.js";
export type { PostgresJs } from "./postgres-js.js";

export type { PostgresClient } from "./driver.js";
export { postgres } from "./engine.js";

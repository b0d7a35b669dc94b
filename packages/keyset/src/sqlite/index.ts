export type { SqliteDatabase } from "./driver.js";
export { sqlite } from "./engine.js";

export type { LibsqlClient, SqliteDatabase } from "./driver.js";
export { sqlite } from "./engine.js";

export { sqlite, type SqliteConnection } from "./sqlite.js";

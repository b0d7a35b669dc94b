export type { MysqlClient } from "./driver.js";
export { mysql } from "./engine.js";

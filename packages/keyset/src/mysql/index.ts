export { mysql, type MysqlConnection } from "./mysql.js";

export { fromKnex, type KnexSelect } from "./from-knex.js";
export { knexDatabase, type KnexInstance } from "./knex-database.js";

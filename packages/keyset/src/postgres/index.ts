export { postgres, type PostgresConnection } from "./postgres.js";

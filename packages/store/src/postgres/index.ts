export { postgresStore, type PostgresPool, type PostgresStoreOptions } from "./postgres-store.js";

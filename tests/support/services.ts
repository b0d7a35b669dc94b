/**
 * What `npm test` may do without. Each value is undefined where it is not set, and its tests are
 * then skipped. CI sets them, and TEST_REQUIRE_ALL, which turns a skip into a failure.
 */
function optional(name: string): string | undefined {
  const value = process.env[name];
  if (!value && process.env.TEST_REQUIRE_ALL) throw new Error(`${name} must be set in CI.`);
  return value || undefined;
}

export const postgresUrl = optional("TEST_POSTGRES_URL");
export const mariadbUrl = optional("TEST_MARIADB_URL");
export const mysqlUrl = optional("TEST_MYSQL_URL");
export const mongodbUrl = optional("TEST_MONGODB_URL");
export const redisUrl = optional("TEST_REDIS_URL");
/** The path of a redis-server program, for the tests that start a cluster of their own. */
export const redisServer = optional("TEST_REDIS_SERVER");
/** Chromium or Chrome. */
export const browser = process.env.TEST_BROWSER || undefined;
/** The outside data that CONTRIBUTING.md lists. It is not ours to publish, so even CI may lack it. */
export const dataDir = process.env.TEST_DATA_DIR || undefined;
/** Set once better-sqlite3 has been compiled for this Node, as `.ci/full` does. */
export const betterSqlite = Boolean(process.env.TEST_BETTER_SQLITE);

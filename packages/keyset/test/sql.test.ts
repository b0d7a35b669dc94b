// The suites share one process, and with it one PGlite.
import "./sql/abort.js";
import "./sql/cases.js";
import "./sql/cost.js";
import "./sql/drizzle.js";
import "./sql/explain.js";
import "./sql/knex.js";
import "./sql/kysely.js";
import "./sql/migrations.js";
import "./sql/mysql.js";
import "./sql/options.js";
import "./sql/postgres.js";
import "./sql/postgres-js.js";
import "./sql/properties.js";
import "./sql/queries.js";
import "./sql/sqlite.js";

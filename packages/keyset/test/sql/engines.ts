import { createRequire, isBuiltin } from "node:module";
import { PGlite } from "@electric-sql/pglite";
import { createClient } from "@libsql/client";
import Libsql from "libsql";
import mysql2 from "mysql2/promise";
import wasm from "node-sqlite3-wasm";
import pg from "pg";
import postgresJs from "postgres";
import { afterAll, beforeAll, describe } from "vitest";
import {
  betterSqlite,
  mariadbUrl,
  mysqlUrl,
  postgresUrl,
} from "../../../../tests/support/services.js";
import { keyset } from "../../src/index.js";
import { mysql } from "../../src/mysql/index.js";
import { postgres } from "../../src/postgres/index.js";
import { sqlite } from "../../src/sqlite/index.js";
import { uniqueName } from "../walk.js";

const require = createRequire(import.meta.url);

// PGlite takes seconds to start, so the suites share one, each in a schema of its own.
let pglite;
afterAll(() => pglite?.close());

/** A postgres.js instance renames its columns, as most do. */
export const postgresJsOn = (url, options) =>
  postgresJs(url, { max: 1, onnotice() {}, transform: postgresJs.camel, ...options });

async function openPostgres(client, url) {
  const schema = uniqueName();
  await client.connect?.();
  const all = async (sql, params) =>
    client.unsafe
      ? [...(await client.unsafe(sql, params))]
      : (await client.query(sql, params)).rows;
  await all(`create schema ${schema}`);
  await all(`set search_path = ${schema}`);
  async function close() {
    await all(`drop schema ${schema} cascade`);
    await client.end?.();
  }
  return { client, db: postgres(client), all, close, url, schema };
}

async function openMysql(url) {
  const name = uniqueName();
  const client = await mysql2.createConnection(url);
  const all = async (sql, params) => (await client.query(sql, params))[0];
  await all(`create database ${name} character set utf8mb4`);
  await all(`use ${name}`);
  const close = () => all(`drop database ${name}`).then(() => client.end());
  return { client, db: mysql(client), all, close, url, schema: name };
}

function openSqlite(Database) {
  const client = new Database(":memory:");
  async function all(sql) {
    if (!/^select/i.test(sql)) return client.exec(sql);
    return client.all ? client.all(sql) : client.prepare(sql).all();
  }
  return { client, db: sqlite(client), all, close: () => client.close() };
}

function openLibsqlClient() {
  const client = createClient({ url: ":memory:" });
  const all = async (sql) => (await client.execute(sql)).rows.map((row) => ({ ...row }));
  return { client, db: sqlite(client), all, close: () => client.close() };
}

export const ENGINES = [
  [
    "PostgreSQL",
    "postgres",
    postgresUrl,
    () => openPostgres(new pg.Client(postgresUrl), postgresUrl),
  ],
  [
    "postgres.js",
    "postgres",
    postgresUrl,
    () => openPostgres(postgresJsOn(postgresUrl), postgresUrl),
  ],
  ["PGlite", "postgres", true, () => openPostgres((pglite ??= new PGlite()))],
  ["MariaDB", "mysql", mariadbUrl, () => openMysql(mariadbUrl)],
  ["MySQL", "mysql", mysqlUrl, () => openMysql(mysqlUrl)],
  ["node-sqlite3-wasm", "sqlite", true, () => openSqlite(wasm.Database)],
  ["libsql", "sqlite", true, () => openSqlite(Libsql)],
  ["@libsql/client", "sqlite", true, openLibsqlClient],
  ...(betterSqlite
    ? [["better-sqlite3", "sqlite", true, () => openSqlite(require("better-sqlite3"))]]
    : []),
  ...(isBuiltin("node:sqlite")
    ? [["node:sqlite", "sqlite", true, () => openSqlite(require("node:sqlite").DatabaseSync)]]
    : []),
];

/** Runs a suite on each engine, or on those named, each in a database of its own. */
export function onEngines(suite, only?: string[]) {
  for (const [name, dialect, available, open] of ENGINES) {
    if (only && !only.includes(name) && !only.includes(dialect)) continue;
    describe.skipIf(!available)(name, () => {
      const engine = {
        name,
        dialect,
        /** Whether a statement takes milliseconds, so that fewer random cases are tried. */
        slow: ["PGlite", "D1"].includes(name),
        keyset: (options) => keyset(engine.db, options),
        /** These refuse to decode an integer above 2^53, which loses nothing either. */
        refusesBigIntegers: ["node:sqlite", "@libsql/client"].includes(name),
        /** Makes a table whose ids are 1, 2, 3… Each row is the SQL of its other values. */
        async table(columns, rows = []) {
          const table = uniqueName();
          await engine.all(`create table ${table} (id integer primary key, ${columns})`);
          const values = rows.map((row, at) => `(${at + 1}, ${row})`).join(", ");
          if (values) await engine.all(`insert into ${table} values ${values}`);
          return table;
        },
      };
      beforeAll(async () => void Object.assign(engine, await open()));
      afterAll(() => engine.close());
      suite(engine);
    });
  }
}

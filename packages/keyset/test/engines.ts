import { randomUUID } from "node:crypto";
import { createRequire, isBuiltin } from "node:module";
import { PGlite } from "@electric-sql/pglite";
import Libsql from "libsql";
import mysql2 from "mysql2/promise";
import wasm from "node-sqlite3-wasm";
import pg from "pg";
import { afterAll, beforeAll, describe } from "vitest";
import {
  betterSqlite,
  mariadbUrl,
  mysqlUrl,
  postgresUrl,
} from "../../../tests/support/services.js";
import { mysql } from "../src/mysql/index.js";
import { postgres } from "../src/postgres/index.js";
import { sqlite } from "../src/sqlite/index.js";

const require = createRequire(import.meta.url);
export const uniqueName = () => `t${randomUUID().replaceAll("-", "").slice(0, 16)}`;

async function openPostgres(url) {
  const schema = uniqueName();
  const client = url ? new pg.Client(url) : new PGlite();
  await client.connect?.();
  const all = async (sql, params) => (await client.query(sql, params)).rows;
  await all(`create schema ${schema}`);
  await all(`set search_path = ${schema}`);
  async function close() {
    await all(`drop schema ${schema} cascade`);
    await (client.end ?? client.close).call(client);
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

const ENGINES = [
  ["PostgreSQL", "postgres", postgresUrl, () => openPostgres(postgresUrl)],
  ["PGlite", "postgres", true, () => openPostgres()],
  ["MariaDB", "mysql", mariadbUrl, () => openMysql(mariadbUrl)],
  ["MySQL", "mysql", mysqlUrl, () => openMysql(mysqlUrl)],
  ["node-sqlite3-wasm", "sqlite", true, () => openSqlite(wasm.Database)],
  ["libsql", "sqlite", true, () => openSqlite(Libsql)],
  // A compiled driver loads only in the Node that it was compiled for.
  ...((betterSqlite ?? process.versions.modules) === process.versions.modules
    ? [["better-sqlite3", "sqlite", betterSqlite, () => openSqlite(require("better-sqlite3"))]]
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

const stored = (position) => position && JSON.parse(JSON.stringify(position));

/** Reads to the end, passing each position through JSON. `cut` may keep fewer of a batch's items. */
export async function drain(source, limit, { cut = (count) => count, between = () => {} } = {}) {
  const pages = [];
  let after;
  do {
    if (pages.length > 500) throw new Error("The walk does not end.");
    const batch = await source.read({ after, limit });
    const kept = batch.items.slice(0, cut(batch.items.length));
    pages.push(kept);
    after = stored(
      kept.length < batch.items.length ? batch.positionAfter(kept.length - 1) : batch.next,
    );
    if (after) await between(pages.length);
  } while (after);
  return pages;
}

export const idsOf = (pages) => pages.flat().map(({ id }) => Number(id));

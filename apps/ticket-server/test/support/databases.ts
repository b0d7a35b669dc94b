import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createConnection } from "mysql2/promise";
import pg from "pg";
import { afterAll } from "vitest";
import { mariadbUrl, mysqlUrl, postgresUrl } from "../../../../tests/support/services.js";

export const engines = [
  { engine: "SQLite", base: "sqlite:" },
  { engine: "PostgreSQL", base: postgresUrl },
  { engine: "MariaDB", base: mariadbUrl },
  { engine: "MySQL", base: mysqlUrl },
];

const folder = mkdtempSync(join(tmpdir(), "tickets-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

export function scratchFile(content?: string | Buffer) {
  const file = join(folder, randomUUID());
  if (content !== undefined) writeFileSync(file, content);
  return file;
}

async function administer(base: string, statement: string) {
  const isPostgres = base.startsWith("postgres");
  const client = isPostgres ? new pg.Client(base) : await createConnection(base);
  if (isPostgres) await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database of the test's own: a file, a PostgreSQL schema or a MySQL database. */
export async function scratchDatabase(base: string) {
  if (base === "sqlite:") return { url: base + scratchFile(), drop: async () => {} };
  const name = `tickets_${randomUUID().replaceAll("-", "")}`;
  const url = new URL(base);
  const isPostgres = base.startsWith("postgres");
  if (isPostgres) url.searchParams.set("options", `-c search_path=${name}`);
  else url.pathname = name;
  await administer(base, `create schema ${name}`);
  const drop = () => administer(base, `drop schema ${name} ${isPostgres ? "cascade" : ""}`);
  return { url: url.href, drop };
}

/** A copy of a database that the first release wrote. */
export const formatOne = () =>
  scratchFile(readFileSync(new URL("../fixtures/format-1.sqlite", import.meta.url)));

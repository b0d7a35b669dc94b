import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import pg from "pg";
import { inRepository, scratchFolder } from "../measure/programs.js";

export interface Deployment {
  readonly url: URL;
  readonly token: string;
  stop(): Promise<void>;
}

const MAIN = inRepository("apps/ticket-server/dist/main.js");
const random = (): string => randomBytes(16).toString("hex");

/** An export of open tickets in the order given, ten to each creation time. */
function exportOf(ids: readonly string[]): string {
  const rows = ids.map((id, at) => {
    const created = new Date(Date.UTC(2025, 0, 1, 0, Math.floor(at / 10))).toISOString();
    return `${id},Export ${at} times out,Open,agent-0${at % 9},${created}`;
  });
  const file = join(scratchFolder(), "tickets.csv");
  writeFileSync(file, ["Issue key,Summary,Status,Assignee,Created", ...rows].join("\n"));
  return file;
}

/** One built ticket server over HTTP, on a schema of its own, set up by its own commands. */
export async function deploy(postgresUrl: string, ids: readonly string[]): Promise<Deployment> {
  const schema = `bench_${random()}`;
  const admin = new pg.Pool({ connectionString: postgresUrl, allowExitOnIdle: true });
  const drop = (): Promise<unknown> => admin.query(`drop schema ${schema} cascade`);
  const database = new URL(postgresUrl);
  database.searchParams.set("options", `-c search_path=${schema}`);
  const env = { DATABASE_URL: database.href, JWT_SECRET: random(), PAGINATION_SECRETS: random() };
  const run = (...args: string[]): string =>
    execFileSync(process.execPath, [MAIN, ...args], { env, encoding: "utf8" }).trim();

  await admin.query(`create schema ${schema}`);
  try {
    run("import", exportOf(ids));
    run("grant", "agent-01", "T");
    const token = run("token", "agent-01");
    const server = spawn(process.execPath, [MAIN, "--http", "--port", "0"], { env });
    const exited = once(server, "close");
    const [line] = (await once(createInterface(server.stderr), "line")) as [string];
    const { url } = JSON.parse(line) as { url: string };
    async function stop(): Promise<void> {
      server.kill();
      await exited;
      await drop();
    }
    return { url: new URL(url), token, stop };
  } catch (error) {
    await drop();
    throw error;
  }
}

// Published MCP servers on real databases and files. Each can reach only its own database.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { MongoClient } from "mongodb";
import pg from "pg";
import { installed, mockUpstream } from "./launch.js";

export const ORDERS = Array.from({ length: 12_345 }, (_, n) => ({
  id: n + 1,
  month: (n % 12) + 1,
  status: ["paid", "paid", "open", "paid", "refunded"][n % 5]!,
  cents: 100 + ((n * 7919) % 9900),
}));

const uniqueName = () => `published_${randomUUID().slice(0, 8)}`;

async function confined(program: string, service?: string) {
  const path = join(installed("services"), "node_modules", program);
  const { command, home, close } = await mockUpstream(() => [404, {}]);
  const reach: Record<string, string> = service ? { SERVICE: new URL(service).host } : {};
  return {
    home,
    close,
    command: (args: string[], env = {}) => command(path, args, { ...env, ...reach }),
  };
}

/** dbhub, read-only and capped at 1,000 rows, over the table `orders`. */
export async function dbhub(postgresUrl: string) {
  const server = await confined("@bytebase/dbhub/dist/index.js", postgresUrl);
  const name = uniqueName();
  const dsn = Object.assign(new URL(postgresUrl), {
    pathname: name,
    search: "sslmode=disable",
  }).href;
  async function run(connectionString: string, sql: string, values?: unknown[]) {
    const client = new pg.Client({ connectionString });
    await client.connect();
    await client.query(sql, values).finally(() => client.end());
  }
  await run(postgresUrl, `create database ${name}`);
  await run(dsn, "create table orders (id int primary key, month int, status text, cents int)");
  await run(dsn, "insert into orders select * from json_populate_recordset(null::orders, $1)", [
    JSON.stringify(ORDERS),
  ]);
  const config = join(server.home, "dbhub.toml");
  const source = `[[sources]]\nid = "shop"\ndsn = "${dsn}"`;
  const tool = '[[tools]]\nname = "execute_sql"\nsource = "shop"\nreadonly = true\nmax_rows = 1000';
  writeFileSync(config, `${source}\n\n${tool}\n`);
  return {
    command: server.command(["--transport", "stdio", "--config", config]),
    close: () => run(postgresUrl, `drop database ${name} with (force)`).finally(server.close),
  };
}

/** mongodb-mcp-server, read-only, over the collection `orders` of `database`. */
export async function mongodb(mongodbUrl: string) {
  const server = await confined("mongodb-mcp-server/dist/esm/index.js", mongodbUrl);
  const client = await MongoClient.connect(mongodbUrl);
  const database = uniqueName();
  const orders = client.db(database).collection<{ _id: number }>("orders");
  await orders.insertMany(ORDERS.map(({ id, ...order }) => ({ _id: id, ...order })));
  return {
    database,
    command: server.command([], {
      MDB_MCP_CONNECTION_STRING: mongodbUrl,
      MDB_MCP_READ_ONLY: "true",
      MDB_MCP_TELEMETRY: "disabled",
      MDB_MCP_LOGGERS: "stderr",
    }),
    async close() {
      await client.db(database).dropDatabase();
      await client.close().finally(server.close);
    },
  };
}

/** server-filesystem, which may read only `folder`. */
export async function filesystem() {
  const server = await confined("@modelcontextprotocol/server-filesystem/dist/index.js");
  const folder = join(server.home, "files");
  mkdirSync(folder);
  return { folder, command: server.command([folder]), close: async () => server.close() };
}

/** server-redis, over `keys`. */
export async function redis(redisUrl: string) {
  const server = await confined("@modelcontextprotocol/server-redis/dist/index.js", redisUrl);
  const client = new Redis(redisUrl);
  const prefix = uniqueName();
  const keys = Array.from({ length: 253 }, (_, n) => `${prefix}:${n}`);
  await client.mset(Object.fromEntries(keys.map((key) => [key, "1"])));
  return {
    keys,
    pattern: `${prefix}:*`,
    command: server.command([redisUrl]),
    async close() {
      await client.del(keys);
      await client.quit().finally(server.close);
    },
  };
}

/** chrome-devtools-mcp, with a browser that can reach no address. */
export async function chromeDevtools(browser: string) {
  const server = await confined(
    "chrome-devtools-mcp/out/Default/gen/src/bin/chrome-devtools-mcp.js",
  );
  const path = execFileSync("which", [browser], { encoding: "utf8" }).trim();
  const switches = ["--no-sandbox", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND"];
  const flags = [
    ...["--headless", "--isolated", `--executable-path=${path}`],
    ...["--no-usage-statistics", "--no-performance-crux"],
    ...switches.map((each) => `--chrome-arg=${each}`),
  ];
  const env = { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: "1", TMPDIR: server.home };
  return { command: server.command(flags, env), close: async () => server.close() };
}

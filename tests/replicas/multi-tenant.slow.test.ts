// The multi-tenant example, as two processes that share nothing but PostgreSQL.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { toolPages, walk } from "@mcp-pagination/collector";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { SignJWT } from "jose";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchDatabase } from "../../apps/ticket-server/test/support/databases.js";
import { invoicesTable } from "../docs/manual.mjs";
import { fromSource } from "../support/programs.js";
import { postgresUrl } from "../support/services.js";
import { roundRobin } from "./round-robin.js";

const JWT_SECRET = "j".repeat(32);
const TENANTS = ["acme", "globex"];
const MODES = ["live", "frozen-ids", "snapshot"];
const WALKS_PER_SUBJECT = 10;
const WALKS_PER_TENANT = 20;

const bearer = async (claims, secret = JWT_SECRET) => {
  const jwt = new SignJWT(claims).setProtectedHeader({ alg: "HS256" }).setAudience("invoices");
  const token = await jwt.setExpirationTime("1h").sign(new TextEncoder().encode(secret));
  return { authorization: `Bearer ${token}` };
};

describe.skipIf(!postgresUrl)("two replicas with only PostgreSQL", () => {
  const children = [];
  let database, pool, balancer;

  async function startReplica() {
    const { command, args, env } = fromSource("examples/src/multi-tenant/server.ts");
    const secrets = { JWT_SECRET, PAGINATION_SECRET: "p".repeat(32) };
    const child = spawn(command, args, {
      env: { ...env, ...secrets, DATABASE_URL: database.url, PORT: "0" },
      stdio: ["ignore", "pipe", "ignore"],
    });
    children.push(child);
    return (await once(createInterface(child.stdout), "line"))[0];
  }

  beforeAll(async () => {
    database = await scratchDatabase(postgresUrl);
    pool = new pg.Pool({ connectionString: database.url });
    await pool.query(invoicesTable.text);
    await pool.query(`insert into invoices (tenant, customer, status, amount, created_at)
      select (array['acme', 'globex', 'initech'])[n % 3 + 1], 'customer-' || n % 7, 'open',
        n % 1000 * 0.1 + 0.01, to_timestamp(1700000000 + n / 10)
      from generate_series(1, 9000) n`);
    balancer = await roundRobin(await Promise.all([startReplica(), startReplica()]));
  });

  afterAll(async () => {
    for (const child of children) child.kill("SIGKILL");
    balancer?.stop();
    await pool.end();
    await database.drop();
  });

  async function connect(claims) {
    const client = new Client({ name: "test", version: "1" });
    const requestInit = { headers: await bearer(claims) };
    await client.connect(new StreamableHTTPClientTransport(new URL(balancer.url), { requestInit }));
    onTestFinished(() => client.close());
    await client.listTools();
    return client;
  }
  const call = async (client, name, args = {}, options?) =>
    (await client.callTool({ name, arguments: args }, undefined, options)).structuredContent;

  test("a call with no token, a forged one or no tenant claim gets no row", async () => {
    const params = { name: "list_invoices", arguments: {} };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
    for (const auth of [{}, await bearer({ org: "acme", sub: "u1" }, "x".repeat(32))]) {
      const headers = { ...auth, "content-type": "application/json" };
      expect((await fetch(balancer.url, { method: "POST", headers, body })).status).toBe(401);
    }
    const client = await connect({ sub: "u1" });
    expect(await call(client, "list_invoices")).toMatchObject({
      coverage: { error: { code: "access_denied" } },
      items: [],
    });
    expect(await call(client, "invoice_summary")).toMatchObject({
      reason: "access_denied",
      atLeast: 0,
    });
  });

  test("both replicas together grant a tenant its quota and no more", async () => {
    const users = ["u1", "u2", "u3"].map((sub) => connect({ org: "initech", sub }));
    const [client, ...others] = await Promise.all(users);
    const start = (user) =>
      Promise.all(Array.from({ length: 25 }, () => call(user, "list_invoices", { pageSize: 1 })));
    const own = await start(client);
    // One user cannot lock the tenant out.
    expect(own.filter((page) => page.continuation)).toHaveLength(WALKS_PER_SUBJECT);
    const pages = [own, ...(await Promise.all(others.map(start)))].flat();
    const codes = pages.map(({ coverage }) => coverage.error?.code);
    expect(codes.filter((code) => code === undefined)).toHaveLength(WALKS_PER_TENANT);
    expect(new Set(codes)).toEqual(new Set([undefined, "too_many_walks"]));
    expect(await call(client, "invoice_summary")).toMatchObject({ reason: "too_many_walks" });

    const other = await connect({ org: "acme", sub: "u1" });
    const { continuation } = pages.find((page) => page.continuation);
    const borrowed = await call(other, "list_invoices", { continuation });
    expect(borrowed.coverage.error.code).toBe("invalid_continuation");
  });

  test("two tenants page and summarise while one replica is killed", async () => {
    const select = async (sql, tenant) => (await pool.query(sql, [tenant])).rows;
    const truthOf = async (tenant) => ({
      rows: await select(
        `select id, customer, status, amount,
          to_char(created_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as created_at
        from invoices where tenant = $1 order by invoices.created_at, id`,
        tenant,
      ),
      groups: await select(
        `select customer as key, count(*)::int, sum(amount)::float8 as sum from invoices
        where tenant = $1 group by 1 order by 2 desc, 1`,
        tenant,
      ),
    });
    const truths = await Promise.all(TENANTS.map(truthOf));
    const clients = await Promise.all(TENANTS.map((org) => connect({ org, sub: "u1" })));

    // Every walk waits in its third page, and a lock holds the summaries inside their queries.
    let [waiting, resume] = [0];
    const resumed = new Promise((resolve) => (resume = resolve));
    async function drain(client, consistency) {
      const pages = toolPages(client, "list_invoices", { consistency }, { pageSize: 200 });
      const walking = walk(pages);
      const items = [];
      for await (const item of walking) {
        if (items.push(item) === 500) await (waiting++, resumed);
      }
      return { items, outcome: await walking.outcome };
    }
    const walks = clients.map((client) => MODES.map((mode) => drain(client, mode)));
    await vi.waitFor(() => expect(waiting).toBe(6), { timeout: 40_000 });

    const lock = await pool.connect();
    await lock.query("begin; lock table invoices");
    let lost = 0;
    async function summarise(client, consistency) {
      const args = { consistency, groupBy: "customer", sum: "amount" };
      const abort = new AbortController();
      // The SDK would wait a minute for the answer on a broken stream.
      const giveUp = resumed.then(() => setTimeout(() => abort.abort(), 15_000));
      const first = call(client, "invoice_summary", args, { signal: abort.signal });
      // The balancer may try the dead replica once more.
      const again = () => call(client, "invoice_summary", args);
      const summary = await first.catch(() => (lost++, again().catch(again)));
      clearTimeout(await giveUp);
      return summary;
    }
    const summaries = clients.map((client) => MODES.map((mode) => summarise(client, mode)));
    const blocked = "select from pg_locks where relation = 'invoices'::regclass and not granted";
    await vi.waitFor(async () => expect((await pool.query(blocked)).rowCount).toBeGreaterThan(5), {
      timeout: 20_000,
    });

    children[0].kill("SIGKILL");
    await once(children[0], "exit");
    await lock.query("update invoices set status = 'paid'; commit");
    lock.release();
    resume();

    for (const [at, { rows, groups }] of truths.entries()) {
      const [live, frozen, snapshot] = await Promise.all(walks[at]);
      for (const { items, outcome } of [live, frozen, snapshot]) {
        expect(outcome.state).toBe("complete");
        expect(items.map(({ id }) => id)).toEqual(rows.map(({ id }) => id));
      }
      expect(snapshot.items).toEqual(rows);
      expect(frozen.items.at(-1).status).toBe("paid");
      for (const summary of await Promise.all(summaries[at])) {
        expect(summary).toMatchObject({ exact: true, count: 3000, groups });
      }
    }
    expect(lost).toBeGreaterThan(0);
  }, 180_000);
});

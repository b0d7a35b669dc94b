import { randomUUID } from "node:crypto";
import { toolPages, walk } from "@mcp-pagination/collector";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { scratchDatabase } from "../../apps/ticket-server/test/support/databases.js";
import {
  bearer,
  finish,
  overHttp,
  search,
  startHttp,
} from "../../apps/ticket-server/test/support/processes.js";
import { MODES, openTickets } from "../../apps/ticket-server/test/support/sample.js";
import { startRedisCluster } from "../support/redis-cluster.js";
import { postgresUrl, redisServer, redisUrl } from "../support/services.js";
import { roundRobin } from "./round-robin.js";

const prefix = `tickets-${randomUUID()}:`;

async function single() {
  async function stop() {
    const redis = new Redis(redisUrl);
    for await (const keys of redis.scanStream({ match: `${prefix}*`, count: 1000 })) {
      if (keys.length > 0) await redis.del(keys);
    }
    redis.disconnect();
  }
  return { url: redisUrl, stop };
}

async function cluster() {
  const { nodes, stop } = await startRedisCluster();
  return { url: nodes.map(({ host, port }) => `redis://${host}:${port}`).join(), stop };
}

async function secondGeneration(url: string) {
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: await bearer("agent-01") };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  return client;
}

for (const [name, available, start] of [
  ["Redis", redisUrl, single],
  ["Redis Cluster", redisServer, cluster],
]) {
  describe.skipIf(!postgresUrl || !available)(`two replicas on PostgreSQL and ${name}`, () => {
    let redis;
    beforeAll(async () => void (redis = await start()));
    afterAll(() => redis.stop());

    /** Both start at once on an empty database, so they also race to create and fill it. */
    async function deploy(settings) {
      const database = await scratchDatabase(postgresUrl);
      onTestFinished(database.drop);
      const env = {
        DATABASE_URL: database.url,
        REDIS_URL: redis.url,
        REDIS_PREFIX: `${prefix}${randomUUID()}:`,
        ...settings,
      };
      const replicas = await Promise.all([startHttp(env), startHttp(env)]);
      onTestFinished(() => Promise.all(replicas.map(({ stop }) => stop())));
      const balancer = await roundRobin(replicas.map(({ url }) => url));
      onTestFinished(balancer.stop);
      return { replicas, url: balancer.url };
    }

    test.each([
      ["sealed tokens", { PAGINATION_SECRETS: "p".repeat(32) }, (url) => overHttp(url, "agent-01")],
      ["handles", {}, secondGeneration],
    ])("with %s, walks in each mode outlive a SIGKILL", async (_, settings, connect) => {
      const { replicas, url } = await deploy(settings);
      const client = await connect(url);
      onTestFinished(() => client.close());

      // The kill comes once every walk is under way, and no walk goes past that point before it.
      let arrive;
      let waiting = MODES.length;
      const killed = new Promise(
        (resolve) => (arrive = () => --waiting === 0 && resolve(replicas[0].stop("SIGKILL"))),
      );
      const results = await Promise.all(
        MODES.map(async (consistency) => {
          const tickets = walk(
            toolPages(client, "search_tickets", { consistency }, { pageSize: 20 }),
          );
          const items = [];
          for await (const ticket of tickets) {
            if (items.push(ticket) !== 110) continue;
            arrive();
            await killed;
          }
          return { items, outcome: await tickets.outcome };
        }),
      );

      for (const { items, outcome } of results) {
        expect(outcome).toMatchObject({ state: "complete", duplicates: 0 });
        expect(items).toEqual(openTickets);
      }
      expect(results.some(({ outcome }) => outcome.retries > 0)).toBe(true);
      for (const { logs } of replicas) expect(logs.join()).toContain('"end":"more"');
    });

    test("200 simultaneous first pages against a quota of 10 admit exactly 10", async () => {
      const { url } = await deploy({ WALKS_PER_SUBJECT: "10", PAGINATION_SECRETS: "p".repeat(32) });
      const client = await overHttp(url, "agent-01");
      onTestFinished(() => client.close());
      // A first page on each replica, which is also its last, opens the connections.
      for (const label of ["data-loss", "data-loss"]) await search(client, { label });

      const pages = await Promise.all(
        Array.from({ length: 200 }, () => search(client, { pageSize: 1 })),
      );
      const admitted = pages.filter(({ continuation }) => continuation);
      expect(admitted).toHaveLength(10);
      expect(
        pages.filter(({ coverage }) => coverage.error?.code === "too_many_walks"),
      ).toHaveLength(190);

      await finish(client, {}, admitted[0]);
      expect((await search(client)).coverage.state).toBe("partial");
      expect((await search(client)).coverage.error.code).toBe("too_many_walks");
    });
  });
}

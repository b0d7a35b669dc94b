import { randomUUID } from "node:crypto";
import { Cluster, Redis } from "ioredis";
import { createClient, createCluster, RESP_TYPES } from "redis";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { freePorts, startRedis, startRedisCluster } from "../../../tests/support/redis-cluster.js";
import { redisServer, redisUrl } from "../../../tests/support/services.js";
import { redisStore } from "../src/redis/index.js";
import { storeSuite } from "./suite.js";

const prefix = `test-${randomUUID()}:`;

function suiteOver(name, connect) {
  describe(name, () => {
    let client;
    beforeAll(async () => void (client = await connect()));
    afterAll(() => (client.close ? client.close() : client.quit()));
    storeSuite(() => redisStore(client, { prefix, timeoutMs: 30_000 }));
  });
}

describe.skipIf(!redisUrl)("one server", () => {
  suiteOver("ioredis", () => new Redis(redisUrl));
  suiteOver("node-redis", () => createClient({ url: redisUrl }).connect());
  suiteOver("ioredis with numbers as strings", () => new Redis(redisUrl, { stringNumbers: true }));
  suiteOver("node-redis with strings as Buffers, and numbers as strings", () => {
    const typeMapping = { [RESP_TYPES.BLOB_STRING]: Buffer, [RESP_TYPES.NUMBER]: String };
    return createClient({ url: redisUrl, commandOptions: { typeMapping } }).connect();
  });

  it("has left no key without an expiry", async () => {
    const client = new Redis(redisUrl);
    onTestFinished(() => client.quit());
    const keys = await client.keys(`${prefix}*`);
    expect(keys.length).toBeGreaterThan(4);
    expect(await Promise.all(keys.map((key) => client.pttl(key)))).not.toContain(-1);
    await client.del(keys);
  });
});

describe.skipIf(!redisServer)("a cluster of three", () => {
  let cluster;
  beforeAll(async () => void (cluster = await startRedisCluster()));
  afterAll(() => cluster.stop());
  suiteOver("ioredis", () => new Cluster(cluster.nodes));
  suiteOver("node-redis", () =>
    createCluster({ rootNodes: cluster.nodes.map((socket) => ({ socket })) }).connect(),
  );
});

it.skipIf(!redisServer)("rejects when the server is full, and when it is down", async () => {
  const [port] = await freePorts(1);
  const stop = await startRedis(port, "--maxmemory", "1");
  const client = new Redis(port, "127.0.0.1").on("error", () => {});
  onTestFinished(() => client.disconnect());
  const put = redisStore(client).put("k", Uint8Array.of(1), { owner: "u1", ttlMs: 1000 });
  await expect(put).rejects.toMatchObject({ code: "store_full" });
  await stop();
  await expect(redisStore(client, { timeoutMs: 100 }).get("k")).rejects.toThrow(/over 100 ms/);
});

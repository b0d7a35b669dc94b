import { Buffer } from "node:buffer";
import { digest, refuseUnknown } from "@mcp-pagination/lib";
import { storeFull, type Store } from "../store.js";
import { within } from "../within.js";
import { commandsOf, type IoRedisClient, type NodeRedisClient } from "./client.js";
import { ADMIT, RELEASE } from "./scripts.js";

export interface RedisStoreOptions {
  /** Starts every key. The default is "mcp-pagination:". */
  readonly prefix?: string | undefined;
  /** Clients queue commands while the server is away. After this long, 3 s by default, we fail. */
  readonly timeoutMs?: number | undefined;
}

/** A client can be set to give numbers as strings, and strings as Buffers. Both spell themselves. */
const textOf: (reply: unknown) => string = String;

/** A store that replicas share, on Redis or Valkey, single or Cluster. Every key expires. */
export function redisStore(
  client: IoRedisClient | NodeRedisClient,
  options: RedisStoreOptions = {},
): Store {
  refuseUnknown("redisStore", options, ["prefix", "timeoutMs"]);
  const { prefix = "mcp-pagination:", timeoutMs = 3000 } = options;
  const commands = commandsOf(client);

  const answer = (command: Promise<unknown>): Promise<unknown> =>
    within(timeoutMs, "Redis", command).catch((error: unknown) => {
      throw error instanceof Error && /^OOM\b/.test(error.message) ? storeFull(error) : error;
    });

  /** The braces keep both keys on one node of a cluster. */
  function groupKeys(group: string): string[] {
    const tag = digest(group);
    return ["expiries", "claims"].map((part) => `${prefix}quota:1:{${tag}}:${part}`);
  }

  // Latin-1 maps bytes to characters one to one, so both clients' text commands carry them exactly.
  return {
    async get(key) {
      const reply = await answer(client.get(`${prefix}record:${key}`));
      return reply == null ? undefined : Buffer.from(textOf(reply), "latin1");
    },

    async put(key, value, { ttlMs }) {
      const text = Buffer.from(value.buffer, value.byteOffset, value.length).toString("latin1");
      await answer(commands.set(`${prefix}record:${key}`, Math.ceil(ttlMs), text));
    },

    async admit({ id, group, claims, ttlMs }) {
      const list = claims.map(({ counter, amount, limit }) => [
        // Lua's JSON parser refuses a lone surrogate, which a subject's name could hold.
        Buffer.from(counter, "utf16le").toString("base64url"),
        String(amount),
        String(limit),
      ]);
      const args = [id, String(Math.ceil(ttlMs)), JSON.stringify(list)];
      const reply = await answer(commands.run(ADMIT, groupKeys(group), args));
      const [number = NaN, wait] = (reply as unknown[]).map((part) => Number(textOf(part)));
      if (number === 0) return { admitted: true };
      const counter = claims[number - 1]?.counter ?? "";
      return { admitted: false, counter, ...(wait !== undefined && { retryAfterMs: wait }) };
    },

    async release({ id, group }) {
      await answer(commands.run(RELEASE, groupKeys(group), [id]));
    },
  };
}

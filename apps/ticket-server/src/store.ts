import { messageOf } from "@mcp-pagination/lib";
import { memoryStore, type Store } from "@mcp-pagination/store";
import { redisStore } from "@mcp-pagination/store/redis";
import type { Cluster, Redis } from "ioredis";
import { log } from "./log.js";
import type { Settings } from "./settings.js";

async function connect([first, ...others]: string[], cluster: boolean): Promise<Redis | Cluster> {
  const { Cluster, Redis } = await import("ioredis");
  const url = new URL(first ?? "");
  if (!cluster && others.length === 0) return new Redis(url.href);
  // The nodes that the cluster itself names need the credentials too.
  const redisOptions = {
    username: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
    ...(url.protocol === "rediss:" && { tls: {} }),
  };
  return new Cluster([url.href, ...others], { redisOptions });
}

/** Where handles, frozen sets and quotas are kept: in Redis for replicas, or else in memory. */
export async function openStore(settings: Settings): Promise<{ store: Store; close: () => void }> {
  if (!settings.REDIS_URL) return { store: memoryStore(), close: () => undefined };
  const client = await connect(settings.REDIS_URL, settings.REDIS_CLUSTER ?? false);
  // The client reconnects by itself; until then, pages that need it fail as retryable.
  client.on("error", (error: unknown) => log.warn(`Redis: ${messageOf(error)}`));
  return {
    store: redisStore(client, { prefix: settings.REDIS_PREFIX }),
    close: () => client.disconnect(),
  };
}

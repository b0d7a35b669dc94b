export type { IoRedisClient, NodeRedisClient } from "./client.js";
export { redisStore, type RedisStoreOptions } from "./redis-store.js";

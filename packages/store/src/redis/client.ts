/** `Redis` or `Cluster` of ioredis or iovalkey. */
export interface IoRedisClient {
  get(key: string): Promise<unknown>;
  psetex(key: string, ms: number, value: string): Promise<unknown>;
  eval(script: string, keyCount: number, ...keysAndArgs: string[]): Promise<unknown>;
}

/** A connected client or cluster of node-redis. */
export interface NodeRedisClient {
  get(key: string): Promise<unknown>;
  pSetEx(key: string, ms: number, value: string): Promise<unknown>;
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
}

export interface Commands {
  set(key: string, ms: number, value: string): Promise<unknown>;
  run(script: string, keys: string[], args: string[]): Promise<unknown>;
}

export function commandsOf(client: IoRedisClient | NodeRedisClient): Commands {
  if ("pSetEx" in client) {
    return {
      set: (key, ms, value) => client.pSetEx(key, ms, value),
      run: (script, keys, args) => client.eval(script, { keys, arguments: args }),
    };
  }
  if (typeof client.psetex !== "function") {
    throw new TypeError("redisStore needs a client of ioredis or node-redis.");
  }
  return {
    set: (key, ms, value) => client.psetex(key, ms, value),
    run: (script, keys, args) => client.eval(script, keys.length, ...keys, ...args),
  };
}

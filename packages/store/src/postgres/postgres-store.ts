import { digest, refuseUnknown, retryWait, sleep, valueAt } from "@mcp-pagination/lib";
import { storeFull, type Store } from "../store.js";
import { within } from "../within.js";
import { statementsFor, SWEEP_ROWS } from "./statements.js";

/** A `Pool` of pg, or a PGlite. */
export interface PostgresPool {
  query(sql: string, params: never): Promise<unknown>;
}

export interface PostgresStoreOptions {
  /** "mcp_pagination" by default. It may name its schema. It is made if it is missing. */
  readonly table?: string | undefined;
  /** A pool queues statements while it is busy. After this long, 10 s by default, we fail. */
  readonly timeoutMs?: number | undefined;
}

const TABLE = /^([a-z_]\w{0,62}\.)?[a-z_]\w{0,62}$/i;
const SWEEP_EVERY_MS = 60_000;

// PostgreSQL's error codes.
const NO_TABLE = "42P01";
const DISK_FULL = "53100";
const CONFLICT = "40001";
const MADE_MEANWHILE = new Set<unknown>(["42P07", "42710", "23505"]);
const codeOf = (error: unknown): unknown => valueAt(error, "code");

/** jsonb refuses a NUL or a lone surrogate, which a subject's name could hold. */
const nameOf = (text: string): string => digest(JSON.stringify(text));

/** A store that replicas share, in one table of PostgreSQL. It deletes what has expired. */
export function postgresStore(pool: PostgresPool, options: PostgresStoreOptions = {}): Store {
  refuseUnknown("postgresStore", options, ["table", "timeoutMs"]);
  const { table = "mcp_pagination", timeoutMs = 10_000 } = options;
  if (typeof (pool as Partial<PostgresPool> | undefined)?.query !== "function") {
    throw new TypeError("postgresStore needs a Pool of pg, or a PGlite.");
  }
  if (!TABLE.test(table)) {
    throw new TypeError('table must be a plain name, such as "mcp_pagination" or "app.paging".');
  }
  const sql = statementsFor(table.toLowerCase().replace(/\w+/g, '"$&"'));
  let creating: Promise<unknown> | undefined;
  let sweptAt = -Infinity;

  const send = async (text: string, params: unknown[]): Promise<unknown[]> =>
    ((await pool.query(text, params as never)) as { rows: unknown[] }).rows;

  function create(): Promise<unknown> {
    return (creating ??= send(sql.create, [])
      .catch((cause: unknown) => {
        if (MADE_MEANWHILE.has(codeOf(cause))) return;
        throw new Error(`The table ${table} is missing, and could not be made.`, { cause });
      })
      .finally(() => (creating = undefined)));
  }

  async function persist(text: string, params: unknown[]): Promise<unknown[]> {
    const deadline = performance.now() + timeoutMs;
    for (let attempt = 1; ; attempt++) {
      try {
        return await send(text, params);
      } catch (error) {
        const code = codeOf(error);
        if (code === NO_TABLE && attempt === 1) await create();
        // A database whose default is `repeatable read` or stricter refuses where others wait.
        else if (code === CONFLICT && performance.now() < deadline) {
          await sleep(retryWait(attempt, { baseMs: 5, maxMs: 200 }));
        } else throw code === DISK_FULL ? storeFull(error) : error;
      }
    }
  }

  const run = (text: string, ...params: unknown[]): Promise<unknown[]> =>
    within(timeoutMs, "PostgreSQL", persist(text, params));

  async function sweep(): Promise<void> {
    if (performance.now() - sweptAt < SWEEP_EVERY_MS) return;
    sweptAt = performance.now();
    while ((await send(sql.sweep, [])).length === SWEEP_ROWS);
  }

  /** Writes start the sweeps, so there is no timer. One that fails leaves its rows to the next. */
  const write: typeof run = (...statement) =>
    run(...statement).finally(() => void sweep().catch(() => undefined));

  return {
    async get(key) {
      const [row] = (await run(sql.get, `record:${key}`)) as { value: Uint8Array }[];
      return row?.value;
    },

    async put(key, value, { ttlMs }) {
      await write(sql.put, `record:${key}`, Math.ceil(ttlMs), value);
    },

    async admit({ id, group, claims, ttlMs }) {
      const wanted = claims.map(({ counter, amount, limit }, at) => {
        return { at, counter: nameOf(counter), amount, most: limit };
      });
      const lease = [Math.ceil(ttlMs), nameOf(id), JSON.stringify(wanted)];
      const rows = await write(sql.admit, `quota:1:${nameOf(group)}`, ...lease);
      const [{ refusal }] = rows as [{ refusal: string | null }];
      if (refusal === null) return { admitted: true };
      const { at, wait } = JSON.parse(refusal) as { at: number; wait: number | null };
      const counter = claims[at]?.counter ?? "";
      return { admitted: false, counter, ...(wait !== null && { retryAfterMs: wait }) };
    },

    async release({ id, group }) {
      await run(sql.release, `quota:1:${nameOf(group)}`, nameOf(id));
    },
  };
}

import { isPaginationError, PaginationError } from "@mcp-pagination/contract";
import { handleCodec, sealedCodec, type Codec } from "@mcp-pagination/cursor";
import { memoryStore, type Store } from "@mcp-pagination/store";
import { Places } from "../catalog/places.js";
import { checkOptions, checkSwitches, positiveInteger } from "../settings.js";
import type { Identify } from "./caller.js";
import type { PagerEvent } from "./event.js";

/** None is set by default. Callers without a tenant count as one tenant. */
export interface Quotas {
  /** Tool walks that have started, and have neither ended nor expired. */
  readonly walksPerSubject?: number | undefined;
  readonly walksPerTenant?: number | undefined;
  /** Frozen sets are retained until their walk expires, so that its last page can be replayed. */
  readonly frozenBytesPerSubject?: number | undefined;
  readonly frozenBytesPerTenant?: number | undefined;
}

export interface PagerOptions {
  /** Seals tokens, so that any replica can continue a live walk. The first seals; all open. */
  readonly secrets?: readonly string[] | undefined;
  /** Holds handles, frozen sets and quotas. Without `secrets`, the default is bounded memory. */
  readonly store?: Store | undefined;
  /** Required where calls are authenticated. With it, a call that is not is refused. */
  readonly identify?: Identify | undefined;
  /** Also serves calls with no authentication, or with no tenant. Every source must expect them. */
  readonly allowAnonymous?: boolean | undefined;
  /** How long a walk lasts, from its first page. One hour by default. */
  readonly ttlMs?: number | undefined;
  readonly quotas?: Quotas | undefined;
  /** Told of every page. Without it, the errors behind failed pages go to stderr. */
  readonly onEvent?: ((event: PagerEvent) => void) | undefined;
}

/** What a pager's tools and catalogs share. */
export interface Runtime extends Pick<PagerOptions, "identify" | "allowAnonymous" | "onEvent"> {
  readonly codec: Codec;
  readonly ttlMs: number;
  readonly quotas: Quotas;
  /** The name of each summary, and of the tool that it counts. */
  readonly summarised: Map<string, string>;
  readonly places: Places;
  /** Throws, naming what needed it, where the pager has no store. */
  store(purpose: string): Store;
}

/** The message of a refused token that another pager of this process may have issued. */
export const OTHER_PAGER =
  "If the server calls createPager for each request, that is the cause: its author must make one pager for the whole process, or give it secrets.";

/** Known once any pager of this process has issued one. */
let handleLength: number | undefined;

/** A pager that is made for each request forgets its handles, and would blame the token. */
function ownHandles(store: Store): Codec {
  const handles = handleCodec(store);
  let issued = false;
  return {
    async encode(state, binding) {
      const handle = await handles.encode(state, binding);
      issued = true;
      handleLength = handle.length;
      return handle;
    },
    decode: (token, binding) =>
      handles.decode(token, binding).catch((error: unknown) => {
        const unknown = isPaginationError(error) && error.code === "invalid_continuation";
        if (!unknown || issued || token.length !== handleLength) throw error;
        throw new PaginationError("invalid_continuation", OTHER_PAGER);
      }),
  };
}

async function coded<Result>(operation: () => Promise<Result>): Promise<Result> {
  try {
    return await operation();
  } catch (cause) {
    if (cause instanceof Error && "code" in cause && cause.code === "store_full") {
      throw new PaginationError("too_many_walks", "The store is full.", { cause });
    }
    throw new PaginationError("source_failed", "The store failed.", { cause, retryable: true });
  }
}

/** A store that is down or full has lost no walk, so its failures are retryable. */
function codedStore(store: Store): Store {
  return {
    get: (key) => coded(() => store.get(key)),
    put: (key, value, options) => coded(() => store.put(key, value, options)),
    admit: (lease) => coded(() => store.admit(lease)),
    release: (lease) => coded(() => store.release(lease)),
  };
}

const OPTIONS = ["secrets", "store", "identify", "allowAnonymous", "ttlMs", "quotas", "onEvent"];
const QUOTAS = [
  "walksPerSubject",
  "walksPerTenant",
  "frozenBytesPerSubject",
  "frozenBytesPerTenant",
];

export function createRuntime(options: PagerOptions): Runtime {
  checkOptions("createPager", options, OPTIONS);
  const { secrets, identify, allowAnonymous, onEvent, quotas = {} } = options;
  checkSwitches({ allowAnonymous });
  // With secrets there may be replicas, and state in this process's memory would mislead them.
  const given = options.store ?? (secrets === undefined ? memoryStore() : undefined);
  const shared = given && codedStore(given);

  function store(purpose: string): Store {
    if (shared) return shared;
    throw new TypeError(
      `A pager with secrets needs a store for ${purpose}. Pass store: postgresStore(pool) or redisStore(client), or memoryStore() where there is only one process.`,
    );
  }

  checkOptions("quotas", quotas, QUOTAS);
  for (const [name, limit] of Object.entries(quotas)) {
    if (limit === undefined) continue;
    positiveInteger(`quotas.${name}`, limit);
    store("quotas");
  }
  const codec =
    secrets === undefined ? ownHandles(store("handles")) : sealedCodec({ secrets, store: shared });
  const ttlMs = positiveInteger("ttlMs", options.ttlMs ?? 3_600_000);
  const remembered = { summarised: new Map<string, string>(), places: new Places() };
  return { codec, ttlMs, quotas, store, identify, allowAnonymous, onEvent, ...remembered };
}

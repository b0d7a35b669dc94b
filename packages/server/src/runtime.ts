import { PaginationError } from "@mcp-pagination/contract";
import {
  handleCodec,
  sealedCodec,
  type Binding,
  type Codec,
  type WalkState,
} from "@mcp-pagination/cursor";
import { memoryStore, type Store } from "@mcp-pagination/store";
import { identifyCaller, type AuthInfo, type Caller, type Identify } from "./caller.js";
import { codedStore } from "./coded-store.js";
import { checkQuotas, type Quotas } from "./quotas.js";
import { knownSettings, positiveInteger } from "./settings.js";
import type { PagerEvent } from "./telemetry/event.js";
import { stepper, type Step } from "./telemetry/step.js";

export interface PagerOptions {
  /** Seals tokens, so that any replica can continue a live walk. The first seals; all open. */
  readonly secrets?: readonly string[] | undefined;
  /** Holds handles, frozen sets and quotas. Without `secrets`, the default is bounded memory. */
  readonly store?: Store | undefined;
  /** Required where calls are authenticated. */
  readonly identify?: Identify | undefined;
  /** How long a walk lasts, from its first page. One hour by default. */
  readonly ttlMs?: number | undefined;
  readonly quotas?: Quotas | undefined;
  /** Told of every page. Without it, the errors behind failed pages go to stderr. */
  readonly onEvent?: ((event: PagerEvent) => void) | undefined;
}

/** What a pager's tools and catalogs share. */
export interface Runtime {
  readonly codec: Codec;
  /** Opens whatever a caller sent as a token. Undefined is the start of a walk. */
  open(token: unknown, binding: Binding): Promise<WalkState | undefined>;
  readonly ttlMs: number;
  readonly quotas: Quotas;
  /** Throws, naming what needed it, where the pager has no store. */
  store(purpose: string): Store;
  /** Rejects with `access_denied` where an authenticated call has no subject. */
  identify(authInfo: AuthInfo | undefined): Promise<Caller>;
  readonly step: Step;
}

export function createRuntime(options: PagerOptions): Runtime {
  knownSettings("createPager", options, [
    "secrets",
    "store",
    "identify",
    "ttlMs",
    "quotas",
    "onEvent",
  ]);
  const { secrets, quotas = {} } = options;
  // With secrets there may be replicas, and state in this process's memory would mislead them.
  const given = options.store ?? (secrets === undefined ? memoryStore() : undefined);
  const shared = given && codedStore(given);

  function store(purpose: string): Store {
    if (shared) return shared;
    throw new TypeError(
      `A pager with secrets needs a store for ${purpose}. Pass store: redisStore(client), or memoryStore() where there is only one process.`,
    );
  }

  if (checkQuotas(quotas)) store("quotas");
  const codec =
    secrets === undefined ? handleCodec(store("handles")) : sealedCodec({ secrets, store: shared });
  return {
    codec,
    async open(token, binding) {
      if (token === undefined) return undefined;
      if (typeof token === "string") return codec.decode(token, binding);
      throw new PaginationError("invalid_continuation", "The token is not a string.");
    },
    ttlMs: positiveInteger("ttlMs", options.ttlMs ?? 3_600_000),
    quotas,
    store,
    identify: (authInfo) => identifyCaller(options.identify, authInfo),
    step: stepper(options.onEvent),
  };
}

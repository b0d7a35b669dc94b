import type { Outcome, Profile } from "@mcp-pagination/collector";

export type Args = Readonly<Record<string, unknown>>;

export interface PageAsk {
  readonly token?: string | undefined;
  readonly size?: number | undefined;
  /** Items on the earlier pages. */
  readonly received?: number | undefined;
  /** In place of the tool's arguments. */
  readonly args?: Args | undefined;
  /** Ask as the second identity. */
  readonly second?: boolean | undefined;
}

/** A page, cut down to what the checks compare. */
export interface SeenPage {
  readonly ok: true;
  /** One for each item: its identity or, where there is no key, a digest of the item. */
  readonly keys: readonly string[];
  /** The same keys as an export would spell them. */
  readonly exported: readonly string[];
  /** A digest of each item, where the key is a guess that may not be unique. */
  readonly contents: readonly string[] | undefined;
  /** The fields that `keys` came from. */
  readonly key: readonly string[] | undefined;
  readonly next: string | undefined;
  /** It says that more remains, and gives no way to get it. */
  readonly stranded: boolean;
  /** It says neither that more remains nor that this is the end. */
  readonly silent: boolean;
  /** It was read by a detected profile. */
  readonly detected: boolean;
  /** An exact total. */
  readonly total: number | undefined;
  readonly gaps: readonly string[];
  /** It ends a walk whose end is not proved, and says so, or calls that complete. */
  readonly unproved: "admitted" | "hidden" | undefined;
  readonly delivered: number | undefined;
  readonly number: number | undefined;
  /** It states a version of the contract. */
  readonly versioned: boolean;
  readonly bytes: number;
  /** A broken rule that does not stop the page from being read. */
  readonly flaw: string | undefined;
}

export interface NoPage {
  readonly ok: false;
  /** `busy` is a rate limit or quota that outlasted the retries. It says nothing about paging. */
  readonly why: "refused" | "unreadable" | "network" | "busy";
  /** The contract's code, or JSON-RPC's. */
  readonly code: string | number | undefined;
  readonly message: string;
}

export type Fetched = SeenPage | NoPage;

/** A list to check: a catalog or a tool. */
export interface Subject {
  readonly name: string;
  readonly kind: "catalog" | "contract" | "profile" | "detected";
  /** The profile of a `detected` tool. It and the kind are known once a page has been read. */
  readonly detected?: Profile | undefined;
  /** False where the client counts pages or offsets itself. */
  readonly hasTokens: boolean;
  readonly takesSize: boolean;
  /** A detected key that turned out to name several items, and is no longer used. */
  readonly droppedKey?: readonly string[] | undefined;
  dropKey?(): void;
  /** Lets the collector walk it, which puts an end to the test where the checker takes its word. */
  collect?(maxPages: number): Promise<Outcome>;
  fetch(ask: PageAsk): Promise<Fetched>;
}

import type { Gap, Total } from "./page.js";

/** A place in a source's order. Only its source understands it, and it survives JSON. */
export type Position = readonly (string | number | null)[];

/** The exact values of an item's key fields, in their order. It survives JSON. */
export type ItemKey = readonly (string | number)[];

export interface ReadRequest {
  /** Absent at the start. */
  readonly after?: Position | undefined;
  /** The most items wanted. It may differ from one read to the next. */
  readonly limit: number;
  /**
   * The exact total that this walk was last told, and the items that it has had so far. A source
   * whose count is costly may then leave `total` out, unless it ends with the two at odds.
   */
  readonly counted?:
    | {
        readonly total: number;
        readonly delivered: number;
        /** The lowest total so far, once the total has moved. */
        readonly lowest?: number | undefined;
      }
    | undefined;
  /** The same on every read of one walk. Trust nothing that was remembered before it began. */
  readonly walk?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface Batch<Item> {
  /** May be short or empty; only `next` tells the end. */
  readonly items: Item[];
  /** Where to resume if the page is cut after `items[index]`. */
  positionAfter(index: number): Position;
  /** Where to resume after the whole batch, or null at the end. Leaving it out is an error. */
  readonly next: Position | null;
  readonly total?: Total | undefined;
  /** What this batch found missing. */
  readonly gaps?: readonly Gap[] | undefined;
  /** In place of the source's. Once a batch is `best-effort`, so is the rest of its walk. */
  readonly consistency?: "live" | "best-effort" | undefined;
  /**
   * On the last batch of a source that filters rows after paging: a digest of all that the walk
   * read. Without it, a second pass cannot see that a filtered row was deleted.
   */
  readonly checksum?: string | undefined;
  /** On the last batch: why its end is unproved, even where it is the walk's only batch. */
  readonly doubt?: string | undefined;
}

export interface ReadAllRequest {
  /** The most entries wanted. */
  readonly limit: number;
  /** Whether the items are wanted as well as their keys. */
  readonly withItems: boolean;
  readonly signal?: AbortSignal | undefined;
}

/** A set as of one instant, in the source's order. */
export interface WholeSet<Item> {
  readonly keys: ItemKey[];
  /** One for each key, where asked for. */
  readonly items?: Item[] | undefined;
  /** Whether the set goes on past the limit. */
  readonly more: boolean;
}

export interface Source<Item> {
  read(request: ReadRequest): Promise<Batch<Item>>;
  /** Reads the whole set in one consistent step. Only a source that has it can be frozen. */
  readAll?(request: ReadAllRequest): Promise<WholeSet<Item>>;
  /** Changes when old positions would be misread: another query, order or key. */
  readonly fingerprint?: string | undefined;
  /** A source that pages by offset or page number must say `best-effort`. */
  readonly consistency?: "live" | "best-effort" | undefined;
}

export interface LookupRequest {
  readonly keys: readonly ItemKey[];
  readonly signal?: AbortSignal | undefined;
}

/** Finds the items of a frozen set again. */
export interface Lookup<Item> {
  /** One entry for each key, in the same order: the item, or undefined if it is gone or hidden. */
  lookup(request: LookupRequest): Promise<(Item | undefined)[]>;
}

import type {
  Batch,
  ItemKey,
  Lookup,
  ReadAllRequest,
  ReadRequest,
  Source,
} from "@mcp-pagination/contract";

/** A source that can also be frozen, and that can find a frozen set's rows again. */
export type Keyset<Row> = Required<Source<Row>> & Lookup<Row>;

/** Rows, and the key of each. */
export interface KeyedRows<Row> {
  readonly keys: ItemKey[];
  readonly items: Row[];
}

/** What SQL, Prisma and MongoDB each do in their own way. */
export interface Reader<Row> {
  readonly fingerprint: string;
  /** The fields of a position, and those of a key. */
  readonly order: readonly { readonly field: string; readonly isKey: boolean }[];
  readonly key: readonly { readonly field: string }[];
  readonly keysPerLookup: number;
  page(request: ReadRequest): Promise<Batch<Row>>;
  count(signal: AbortSignal | undefined): Promise<number>;
  /** The first `limit` rows as of one instant. */
  first(request: ReadAllRequest): Promise<KeyedRows<Row>>;
  find(keys: readonly ItemKey[], signal: AbortSignal | undefined): Promise<KeyedRows<Row>>;
}

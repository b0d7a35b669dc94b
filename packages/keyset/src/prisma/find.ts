import type { ItemKey } from "@mcp-pagination/contract";
import { abortable } from "../abort.js";
import type { Value } from "../dialect.js";
import type { Entry } from "../entries.js";
import { KeysetError, nullKey, unsupportedType } from "../error.js";
import { orderBy, type Range } from "./filters.js";
import type { Delegate, Sort } from "./model.js";
import type { Fields, Given } from "./options.js";

/** One read's query. */
export interface Query {
  readonly model: Delegate;
  readonly options: Given;
  readonly order: readonly Sort[];
  /** In the order that the user gave them. */
  readonly key: readonly Sort[];
  readonly signal: AbortSignal | undefined;
}

export interface Found extends Entry<Fields> {
  readonly key: ItemKey;
}

function valueOf(sort: Sort, value: unknown): Value | null {
  const { field, type, isKey } = sort;
  if (value === undefined) {
    throw new KeysetError(
      "missing_column",
      `The client leaves "${field}" out of its rows. Name it in select, or set it to false in omit.`,
    );
  }
  if (value === null && isKey) throw nullKey(sort);
  const encoded = value === null ? null : type.encode(value);
  if (encoded !== undefined) return encoded;
  throw unsupportedType(field, "in one row a list, or another value that Prisma cannot resume from");
}

/** The user's choice of fields, and the sort fields that it lacks, which are dropped again. */
function selection({ options, order }: Query): { args: Fields; added: string[] } {
  const { select, include, omit } = options;
  const added = order
    .map(({ field }) => field)
    .filter((field) => (select ? select[field] !== true : omit?.[field] === true));
  const set = (to: boolean): Fields => Object.fromEntries(added.map((field) => [field, to]));
  const args = {
    ...(select && { select: { ...select, ...set(true) } }),
    ...(omit && { omit: { ...omit, ...set(false) } }),
    ...(include && { include }),
  };
  return { args, added };
}

/** One `findMany`. Without `withItems`, it reads the sort fields alone. */
export async function find(
  query: Query,
  { where, sorts }: Range,
  { take, withItems }: { readonly take?: number; readonly withItems: boolean },
): Promise<Found[]> {
  const { model, options, order, key, signal } = query;
  signal?.throwIfAborted();
  const { args, added } = selection(withItems ? query : { ...query, options: { select: {} } });
  const rows = model.findMany({
    ...args,
    where: { ...options.where, AND: [options.where?.AND ?? [], where].flat() },
    orderBy: orderBy(sorts),
    ...(take !== undefined && { take }),
  });
  return (await abortable(rows, signal)).map((row) => ({
    position: order.map((sort) => valueOf(sort, row[sort.field])),
    key: key.map((sort) => valueOf(sort, row[sort.field])) as ItemKey,
    item:
      added.length > 0
        ? Object.fromEntries(Object.entries(row).filter(([name]) => !added.includes(name)))
        : row,
  }));
}

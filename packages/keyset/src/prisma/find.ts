import type { ItemKey } from "@mcp-pagination/contract";
import { abortable } from "../abort.js";
import type { Value } from "../dialect.js";
import type { Entry } from "../entries.js";
import { invalidOptions, KeysetError, nullKey, unsupportedType } from "../error.js";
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
  throw unsupportedType(
    field,
    "in one row a list, or another value that Prisma cannot resume from",
  );
}

/** The user's choice of fields, and the sort fields that it lacks, which are dropped again. */
function selection(order: Query["order"], options: Given): { args: Fields; added: string[] } {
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

const SORT_FIELDS_ALONE: Given = { select: {} };

function findMany(query: Query, { where, sorts }: Range, args: Fields): Promise<Fields[]> {
  const { model, options, signal } = query;
  signal?.throwIfAborted();
  const rows = model.findMany({
    ...args,
    where: { ...options.where, AND: [options.where?.AND ?? [], where].flat() },
    orderBy: orderBy(sorts),
  });
  return abortable(rows, signal);
}

/** No cap is lower, so the few rows of a tie need no check. */
const LEAST_CAP = 10;

/** Fewer rows than were asked for are the end of a range, unless an extension lowered `take`. */
async function checkEnd(query: Query, range: Range, count: number): Promise<void> {
  const { args } = selection(query.order, SORT_FIELDS_ALONE);
  const countOf = async (page: Fields): Promise<number> =>
    (await findMany(query, range, { ...args, ...page })).length;
  if (count < LEAST_CAP || (await countOf({ skip: count, take: 1 })) === 0) return;
  // The row may have been added since.
  if ((await countOf({ take: count + 1 })) > count) return;
  throw invalidOptions(
    `An extension of this client cuts findMany short at ${count} rows. Page through a client without it.`,
  );
}

/** The first rows of a range. Without `withItems`, it reads the sort fields alone. */
export async function find(
  query: Query,
  range: Range,
  { take, withItems }: { readonly take: number; readonly withItems: boolean },
): Promise<Found[]> {
  const { options, order, key } = query;
  const { args, added } = selection(order, withItems ? options : SORT_FIELDS_ALONE);
  const rows = await findMany(query, range, { ...args, take });
  if (rows.length < take) await checkEnd(query, range, rows.length);
  return rows.map((row) => ({
    position: order.map((sort) => valueOf(sort, row[sort.field])),
    key: key.map((sort) => valueOf(sort, row[sort.field])) as ItemKey,
    item:
      added.length > 0
        ? Object.fromEntries(Object.entries(row).filter(([name]) => !added.includes(name)))
        : row,
  }));
}

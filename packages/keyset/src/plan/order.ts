import type { Dialect } from "../dialect.js";
import { KeysetError } from "../error.js";
import type { KeysetOptions, OrderBy } from "../options.js";

export interface Sort {
  /** As the user named it. */
  readonly field: string;
  readonly descending: boolean;
  /** Whether NULLs come first in the walk, and whether the engine would put them there itself. */
  readonly nullsFirst: boolean;
  readonly nativeNulls: boolean;
  readonly isKey: boolean;
}

export function keyFields({ key }: KeysetOptions<unknown>): readonly string[] {
  const fields: readonly unknown[] = Array.isArray(key) ? key : [key];
  if (fields.length > 0 && fields.every((field) => typeof field === "string")) return fields;
  throw new KeysetError("invalid_options", 'key must name a unique column, such as "id".');
}

function checked(entry: string | OrderBy): OrderBy {
  const order = typeof entry === "string" ? { column: entry } : entry;
  const { column, direction = "asc", nulls = "last" } = order;
  const valid = ["asc", "desc"].includes(direction) && ["first", "last"].includes(nulls);
  if (valid && typeof column === "string") return order;
  throw new KeysetError(
    "invalid_options",
    `orderBy has ${JSON.stringify(entry, ["name", "column", "direction", "nulls"])}. Use a column's name, or { column, direction: "asc" or "desc", nulls: "first" or "last" }.`,
  );
}

/** The whole order: the user's columns, and then whatever part of the key they lack. */
export function orderOf(options: KeysetOptions<unknown>, { nullsLow }: Dialect): Sort[] {
  const key = keyFields(options);
  const given = (options.orderBy ?? []).map(checked);
  // Any other direction would keep an index from serving the order.
  const direction = given.at(-1)?.direction;
  const all: OrderBy[] = [...given, ...key.map((column) => ({ column, direction }))];
  return all
    .filter(({ column }, at) => all.findIndex((other) => other.column === column) === at)
    .map(({ column, direction: way, nulls }) => {
      const descending = way === "desc";
      const native = nullsLow !== descending;
      const isKey = key.includes(column);
      const nullsFirst = nulls && !isKey ? nulls === "first" : native;
      return { field: column, descending, nullsFirst, nativeNulls: nullsFirst === native, isKey };
    });
}

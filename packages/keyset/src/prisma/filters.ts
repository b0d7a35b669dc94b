import type { ItemKey, Position } from "@mcp-pagination/contract";
import type { Value } from "../dialect.js";
import type { Sort, Typed } from "./model.js";
import type { Fields } from "./options.js";

/** A stretch of the order that one index seek reads, and what is left to sort it by. */
export interface Range {
  readonly where: readonly Fields[];
  readonly sorts: readonly Sort[];
}

export const ties = ({ field, type }: Typed, value: Value | null): Fields =>
  value === null ? { [field]: null } : type.at(field, value);

/** Where NULL is the first of `sorts`, and where it is not. An index then serves either order. */
function regions([sort, ...rest]: readonly [Sort, ...Sort[]]): { nulls: Range[]; values: Range } {
  const { field, optional } = sort;
  return {
    // A NULL key is looked for too, so that it is reported and not passed over.
    nulls: optional ? [{ where: [{ [field]: null }], sorts: rest }] : [],
    values: {
      where: optional ? [{ [field]: { not: null } }] : [],
      sorts: [{ ...sort, optional: false }, ...rest],
    },
  };
}

/** Everything from the position on, itself included, in order. One OR of these would scan. */
export function rangesFrom(sorts: readonly Sort[], position: Position | undefined): Range[] {
  const [sort, ...rest] = sorts as [Sort, ...Sort[]];
  const { field, type, descending, nullsFirst } = sort;
  const { nulls, values } = regions([sort, ...rest]);
  if (!position) return nullsFirst ? [...nulls, values] : [values, ...nulls];

  const [value = null, ...others] = position;
  const tied = (rest.length > 0 ? rangesFrom(rest, others) : []).map((range) => ({
    ...range,
    where: [ties(sort, value), ...range.where],
  }));
  if (value === null) return nullsFirst ? [...tied, values] : tied;
  const beyond =
    rest.length > 0
      ? type[descending ? "below" : "above"](field, value)
      : { [field]: { [descending ? "lte" : "gte"]: type.asKey?.(value) } };
  return [...tied, { ...values, where: [beyond] }, ...(nullsFirst ? [] : nulls)];
}

/** The rows that are not after the position, in the first of `sorts` that it has values for. */
export function upTo(sorts: readonly Sort[], [value, ...others]: Position): Fields {
  const [sort, ...rest] = sorts;
  if (!sort || value === undefined) return {};
  const { field, type, descending, nullsFirst, optional } = sort;
  const earlier: Fields[] = [];
  if (value !== null) earlier.push(type[descending ? "above" : "below"](field, value));
  if (value === null && !nullsFirst) earlier.push({ [field]: { not: null } });
  if (value !== null && nullsFirst && optional) earlier.push({ [field]: null });
  return { OR: [...earlier, { AND: [ties(sort, value), upTo(rest, others)] }] };
}

export function hasKey(key: readonly Typed[], keys: readonly ItemKey[]): Fields {
  const [only] = key;
  if (only && key.length === 1)
    return { [only.field]: { in: keys.flat().map((value) => only.type.asKey?.(value)) } };
  return {
    OR: keys.map((parts) => ({ AND: key.map((part, at) => ties(part, parts[at] ?? null)) })),
  };
}

export const orderBy = (sorts: readonly Sort[]): Fields[] =>
  sorts.map(({ field, descending, optional, nullsFirst }) => {
    const sort = descending ? "desc" : "asc";
    return { [field]: optional ? { sort, nulls: nullsFirst ? "first" : "last" } : sort };
  });

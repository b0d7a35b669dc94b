import type { KeysetOptions, SortColumn, SplitBy } from "../core/options.js";
import { invalidOptions } from "../core/refusals.js";

export interface Sort {
  readonly name: string;
  readonly descending: boolean;
  readonly nullsLast: boolean;
  /** Whether NULLs are where the engine, and so an ordinary index, puts them. */
  readonly native: boolean;
}

export interface Order {
  readonly sorts: readonly Sort[];
  readonly key: readonly string[];
}

const isName = (name: unknown): name is string => typeof name === "string" && name !== "";
const isList = (value: unknown): boolean => Array.isArray(value);

function sortOf(entry: string | SortColumn, nullsHigh: boolean): Sort {
  const given = typeof entry === "string" ? { column: entry } : { ...entry };
  const { column, direction = "asc", nulls } = given as SortColumn;
  if (!isName(column)) throw invalidOptions("Each entry of orderBy must name a column.");
  if (!["asc", "desc"].includes(direction)) {
    throw invalidOptions(`The direction of "${column}" must be "asc" or "desc".`);
  }
  if (![undefined, "first", "last"].includes(nulls)) {
    throw invalidOptions(`The nulls of "${column}" must be "first" or "last".`);
  }
  const descending = direction === "desc";
  const usual = nullsHigh !== descending;
  const nullsLast = nulls ? nulls === "last" : usual;
  return { name: column, descending, nullsLast, native: nullsLast === usual };
}

/** The user's order, made total by the key. */
export function orderOf({ orderBy = [], key: given }: KeysetOptions, nullsHigh: boolean): Order {
  const key = [...new Set([given].flat())];
  if (key.length === 0 || !key.every(isName)) {
    throw invalidOptions("key must name the column, or list the columns, that identify a row.");
  }
  if (!isList(orderBy)) throw invalidOptions('orderBy must be a list, such as ["created_at"].');
  const sorts = orderBy.map((entry) => sortOf(entry, nullsHigh));
  const names = sorts.map(({ name }) => name);
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice) throw invalidOptions(`orderBy names "${twice}" twice. Keep one.`);
  // One direction throughout lets one ordinary index serve, read forwards or backwards.
  const direction = sorts.at(-1)?.descending ? "desc" : "asc";
  const rest = key.filter((name) => !names.includes(name));
  return {
    sorts: [...sorts, ...rest.map((column) => sortOf({ column, direction }, nullsHigh))],
    key,
  };
}

export function splitValues({ splitBy }: KeysetOptions): SplitBy["values"] | undefined {
  if (!splitBy) return undefined;
  const { column, values } = splitBy;
  const scalar = (value: unknown): boolean =>
    ["string", "bigint", "boolean"].includes(typeof value) || Number.isFinite(value);
  if (isName(column) && isList(values) && values.every(scalar)) return [...new Set(values)];
  throw invalidOptions("splitBy needs a column and a list of strings, numbers or booleans.");
}

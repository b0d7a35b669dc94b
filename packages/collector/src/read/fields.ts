// What stands beside the items of an answer, at any depth.
import { isRecord } from "@mcp-pagination/lib";
import * as is from "./words.js";

export interface Field {
  /** As the word lists spell it. In `next: { after }` it is "nextafter". */
  readonly name: string;
  readonly spelled: string;
  readonly path: string;
  readonly value: unknown;
  readonly holder: Holder;
}

/** An object around the list, or beside it. */
export interface Holder {
  readonly value: Readonly<Record<string, unknown>>;
  readonly path: string;
  readonly name: string;
  /** Paging fields stand here: it encloses the list, or is such an object's `pageInfo` or `meta`. */
  readonly near: boolean;
  /** It is a record, such as the build whose jobs are listed. */
  readonly isRecord: boolean;
  readonly depth: number;
}

const MOST_DEPTH = 64;

export const joined = (...steps: string[]): string => steps.filter(Boolean).join(".");

export const hasId = (value: object): boolean =>
  Object.keys(value).some((name) => is.ID.test(is.plain(name)));

const holdsList = (value: object): boolean =>
  Object.entries(value).some(
    ([name, inner]) => is.ITEMS.test(name) && Array.isArray(inner) && isRecord(inner[0]),
  );

/** The objects in a field that may still speak of the list. */
function holdersIn({ name, spelled, path, value, holder }: Field): Holder[] {
  const own = is.plain(spelled);
  const paging = is.HOLDERS.test(name);
  const reports = paging || is.PARTS.test(own);
  if (holder.depth >= MOST_DEPTH || (!paging && is.SIDE_LOADED.test(own))) return [];
  const inner = { name, depth: holder.depth + 1, isRecord: holder.isRecord };
  if (Array.isArray(value)) {
    const parts = is.PARTS.test(own) ? value.filter(isRecord) : [];
    return parts.map((part, at) => ({ ...inner, value: part, path: `${path}.${at}`, near: false }));
  }
  if (!isRecord(value) || (!reports && (hasId(value) || holdsList(value)))) return [];
  // `total: { value, relation: "gte" }` is only a lower bound.
  const near = holder.near && paging && value.relation !== "gte";
  return [{ ...inner, value, path, near, isRecord: holder.isRecord && !paging }];
}

function fieldsIn(holder: Holder, list: string | undefined): Field[] {
  // `next: { after }` is a token, and `total: { value }` a total.
  const carries = holder.depth > 0 && /^(?:next|total)/.test(holder.name);
  const prefix = carries ? holder.name.replace("page", "") : "";
  return Object.entries(holder.value).flatMap(([spelled, value]) => {
    const path = joined(holder.path, spelled);
    const field = { name: prefix + is.plain(spelled), spelled, path, value, holder };
    if (spelled === list) return [];
    return [field, ...holdersIn(field).flatMap((inner) => fieldsIn(inner, undefined))];
  });
}

/** An object's fields, and those of the objects in it. `list` is its field that leads to the items. */
export function fieldsOf(value: unknown, path: string, list?: string): Field[] {
  if (!isRecord(value)) return [];
  const name = is.plain(path.split(".").at(-1) ?? "");
  // Beside a flag or a token, an `id` is that of the query.
  const pages = Object.keys(value).some((each) =>
    [is.MORE, is.NEXT].some((names) => names.test(is.plain(each))),
  );
  return fieldsIn(
    { value, path, name, near: true, isRecord: hasId(value) && !pages, depth: 0 },
    list,
  );
}

export const named = (fields: readonly Field[], names: RegExp): Field[] =>
  fields.filter(({ name }) => names.test(name));

/** Tables and some APIs spell booleans and counts as text. */
export function booleanOf(value: unknown): boolean | undefined {
  if (typeof value !== "string") return typeof value === "boolean" ? value : undefined;
  return /^(?:true|false)$/i.test(value) ? value.toLowerCase() === "true" : undefined;
}

export function countOf(value: unknown): number | undefined {
  const count = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
  return typeof count === "number" && Number.isSafeInteger(count) && count >= 0 ? count : undefined;
}

export const isBlank = (value: unknown): boolean =>
  value == null ||
  value === "" ||
  value === false ||
  (typeof value === "object" && Object.values(value).every(isBlank));

export const says = (fields: readonly Field[], names: RegExp, what: boolean): boolean =>
  named(fields, names).some(({ value }) => booleanOf(value) === what);

const namesOf = new WeakMap<object, Map<RegExp, boolean>>();

/** Whether a field has a neighbour of such a name. Each object is searched once, however wide. */
export function standsBeside({ holder: { value } }: Field, names: RegExp): boolean {
  const known = namesOf.get(value) ?? new Map<RegExp, boolean>();
  const found = known.get(names) ?? Object.keys(value).some((each) => names.test(is.plain(each)));
  namesOf.set(value, known.set(names, found));
  return found;
}

const PRICE = /^(?:currency|subtotal|tax)/;

/** An order's `total` is money. */
export const isMoney = (field: Field): boolean =>
  field.name === "total" && standsBeside(field, PRICE);

/**
 * What the fields that APIs commonly use say against an end. They only ever deny one: a flag that
 * says "more" is `certain`, and a token, which a last page may hold too, `likely`.
 */
export function signsOfMore(fields: readonly Field[]): "certain" | "likely" | undefined {
  if (says(fields, is.MORE, true) || says(fields, is.LAST, false)) return "certain";
  if (says(fields, is.MORE, false) || says(fields, is.LAST, true)) return undefined;
  const token = named(fields, is.NEXT).some(({ value }) =>
    isRecord(value) ? Object.values(value).some(Boolean) : Boolean(value),
  );
  return token ? "likely" : undefined;
}

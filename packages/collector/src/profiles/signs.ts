import { isRecord } from "@mcp-pagination/lib";
import { HOLDERS, INCOMPLETE, LAST, MORE, NEXT, plain, TOTAL, TRUNCATED } from "./words.js";

/** A field beside the items. `name` is as the word lists spell it. */
export interface Field {
  readonly name: string;
  readonly path: string;
  readonly value: unknown;
}

export const joined = (...steps: string[]): string => steps.filter(Boolean).join(".");

/** An object's fields, and those of the objects in it that hold paging fields. */
export function fieldsOf(holder: unknown, at: string, prefix = "", depth = 3): Field[] {
  if (!isRecord(holder)) return [];
  return Object.entries(holder).flatMap(([spelled, value]) => {
    const name = prefix + plain(spelled);
    const path = joined(at, spelled);
    // `next: { after }` is a token, and `total: { value }` a total, unless it is a lower bound.
    const carried = /^(?:next|total)/.test(name) ? name.replace("page", "") : "";
    const opens = depth > 0 && HOLDERS.test(name) && isRecord(value) && value.relation !== "gte";
    return [{ name, path, value }, ...(opens ? fieldsOf(value, path, carried, depth - 1) : [])];
  });
}

export const named = (fields: readonly Field[], names: RegExp): Field[] =>
  fields.filter(({ name }) => names.test(name));

/** Tables and some APIs spell booleans and counts as text. */
export function booleanOf(value: unknown): boolean | undefined {
  const text = typeof value === "string" ? value.toLowerCase() : value;
  return text === true || text === "true"
    ? true
    : text === false || text === "false"
      ? false
      : undefined;
}

export function countOf(value: unknown): number | undefined {
  const count = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
  return typeof count === "number" && Number.isSafeInteger(count) && count >= 0 ? count : undefined;
}

const says = (fields: readonly Field[], names: RegExp, what: boolean): boolean =>
  named(fields, names).some(({ value }) => booleanOf(value) === what);

/**
 * What the fields that APIs commonly use say against an end. They only ever deny one: a flag that
 * says "more" is `certain`, and a token or a larger total, which a last page may hold too, `likely`.
 */
export function signsOfMore(
  fields: readonly Field[],
  read: number,
): "certain" | "likely" | undefined {
  if (says(fields, MORE, true) || says(fields, LAST, false)) return "certain";
  if (says(fields, MORE, false) || says(fields, LAST, true)) return undefined;
  const token = named(fields, NEXT).some(({ value }) =>
    isRecord(value) ? Object.values(value).some(Boolean) : Boolean(value),
  );
  const larger = named(fields, TOTAL).some(({ value }) => (countOf(value) ?? 0) > read);
  return token || larger ? "likely" : undefined;
}

export const saysTruncated = (fields: readonly Field[]): boolean => says(fields, TRUNCATED, true);

export const saysIncomplete = (fields: readonly Field[]): boolean =>
  says(fields, INCOMPLETE, true) ||
  fields.some(({ path, value }) => /status(?:\.type)?$/i.test(path) && value === "incomplete");

import type { ItemKey, Position } from "@mcp-pagination/contract";
import type { Codec, Part } from "../core/dialect.js";
import type { Rows } from "../core/driver.js";
import { invalidPosition, keyNull } from "../core/refusals.js";
import type { Term } from "../plan/plan.js";

/** One term's values in the rows that were read. */
export interface Values extends Pick<Codec, "part" | "apart"> {
  readonly term: Term;
  readonly at: (row: number) => unknown;
}

/**
 * Finds the terms' values: in rendered cells, or else as the driver gave them. Gives undefined
 * where the driver may have rounded one.
 */
export function valuesOf(
  terms: readonly Term[],
  rows: Rows,
  source: "rendered" | "cells" | "items",
): Values[] | undefined {
  const items = rows.items as Record<string, unknown>[];
  const all: Values[] = [];
  for (const [index, term] of terms.entries()) {
    const { column, codec, isKey } = term;
    const direct = source === "rendered" ? undefined : codec.direct;
    const at: Values["at"] =
      source === "items" ? (row) => items[row]?.[column] : (row) => rows.cell(row, index);
    for (let row = 0; (isKey || direct) && row < rows.length; row++) {
      const value = at(row);
      if (value === null && isKey) throw keyNull(term.name);
      if (direct && !direct.exact(value)) return undefined;
    }
    const { part, apart } = direct ?? codec;
    all.push({ term, at, part, apart });
  }
  return all;
}

export function positionAt(values: readonly Values[], row: number): Position {
  return values.map(({ at, part }) => {
    const value = at(row);
    return value === null ? null : part(value);
  });
}

export function keysOf(values: readonly Values[], length: number): ItemKey[] {
  const [only] = values;
  const keys: ItemKey[] = [];
  for (let row = 0; row < length; row++) {
    keys.push(
      only && values.length === 1
        ? [only.part(only.at(row))]
        : (positionAt(values, row) as ItemKey),
    );
  }
  return keys;
}

/** Equal for equal keys of one length, as a member of a Set or Map. */
export function identityOf(key: ItemKey): Part {
  return key.length === 1 ? (key[0] as Part) : JSON.stringify(key);
}

export function checkPosition(terms: readonly Term[], position: Position): void {
  const fits = (part: unknown, at: number): boolean =>
    part === null ? !terms[at]?.isKey : typeof part === "string" || Number.isFinite(part);
  const valid = Array.isArray(position) && position.length === terms.length && position.every(fits);
  if (!valid) throw invalidPosition();
}

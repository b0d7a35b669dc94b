import { MAX_NAME_LENGTH } from "../tickets/ticket.js";
import { badLine, quote } from "../user-error.js";
import type { Columns, Field } from "./columns.js";
import type { Row } from "./table.js";

/** One row of an export, read by field. */
export interface Entry {
  readonly line: number;
  /** Undefined where the column is absent or the cell says nothing. */
  readonly get: (field: Field) => string | undefined;
  readonly need: (field: Field) => string;
  /** As `need`, for a value that must fit an indexed column. */
  readonly name: (field: Field) => string;
  readonly labels: () => string[];
}

/** What trackers write in a cell that has no value. */
const NOTHING: Partial<Record<Field, RegExp>> = {
  assignee: /^(unassigned|-+)$/i,
  resolution: /^(unresolved|none|n\/a|-+)$/i,
  closed: /^(none|n\/a|-+)$/i,
  due: /^(none|n\/a|-+)$/i,
};

export function entryOf({ line, cells }: Row, columns: Columns): Entry {
  const all = (field: Field): string[] =>
    columns[field]
      .map((at) => cells[at] ?? "")
      .filter((cell) => cell && !NOTHING[field]?.test(cell));

  function get(field: Field): string | undefined {
    const [value, ...others] = all(field);
    if (others.every((other) => other === value)) return value;
    throw badLine(line, `the ${field} column is repeated, with different values.`);
  }

  function need(field: Field): string {
    const value = get(field);
    if (value === undefined) throw badLine(line, `the ${field} cell is empty.`);
    return value;
  }

  function short(field: Field, value: string): string {
    if (value.length <= MAX_NAME_LENGTH) return value;
    throw badLine(line, `the ${field} cell ${quote(value)} is over ${MAX_NAME_LENGTH} characters.`);
  }

  function labels(): string[] {
    const names = all("labels").flatMap((cell) => cell.split(",").map((label) => label.trim()));
    return [...new Set(names)]
      .filter(Boolean)
      .sort()
      .map((label) => short("labels", label));
  }

  return { line, get, need, name: (field) => short(field, need(field)), labels };
}

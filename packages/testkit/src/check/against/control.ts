import { clip, valueAt } from "@mcp-pagination/lib";
import { asText, exportText } from "../key-text.js";
import { some } from "../wording.js";

export interface ControlRow {
  readonly key: string;
  readonly fields: ReadonlyMap<string, string>;
}

export type Control = { readonly rows: ControlRow[] } | { readonly problem: string };

type Numbered = readonly [row: unknown, number: number];

/** "Ticket ID", "ticket_id" and "ticketId" are one column. */
const loose = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
const cells = (row: unknown): string[] =>
  Array.isArray(row) ? row.map((cell) => asText(cell).trim()) : [];

export function columnFor(name: string, columns: readonly string[]): string | undefined {
  return columns.includes(name) ? name : columns.find((column) => loose(column) === loose(name));
}

/** A table's header is its first row that names the key. Whatever is above it is a title. */
function fromTable(table: readonly Numbered[], key: readonly string[]): Numbered[] | undefined {
  const start = table.findIndex(([row]) => key.every((name) => columnFor(name, cells(row))));
  if (start < 0) return undefined;
  const header = cells(table[start]?.[0]);
  return table.slice(start + 1).flatMap(([row, number]): Numbered[] => {
    const values = cells(row);
    if (values.every((value) => value === "") || values.join() === header.join()) return [];
    // Reversed, so that of two columns with one name the first is kept.
    const entries = header.map((name, at) => [name, values[at]] as const).reverse();
    return [[Object.fromEntries(entries), number]];
  });
}

function noColumn(rows: readonly unknown[], key: readonly string[]): Control {
  const names = rows
    .slice(0, 10)
    .map((row) => (Array.isArray(row) ? cells(row).filter(Boolean) : Object.keys(row ?? {})))
    .reduce((widest, row) => (row.length > widest.length ? row : widest), []);
  return { problem: `The export has no column ${some(key)}. It has: ${some(names, 30)}.` };
}

function keyPart(row: object, name: string): unknown {
  return valueAt(row, name) ?? valueAt(row, columnFor(name, Object.keys(row)) ?? name);
}

/** Reads records, bare keys, or the rows of a table with its header. */
export function readControl(given: readonly unknown[], key: readonly string[]): Control {
  const numbered = given.map((row, at): Numbered => [row, at + 1]);
  const records = Array.isArray(given[0]) ? fromTable(numbered, key) : numbered;
  if (!records) return noColumn(given, key);

  const rows = new Map<string, ControlRow>();
  for (const [value, number] of records) {
    const row = typeof value === "object" && value ? value : { [key[0] ?? ""]: value };
    const parts = key.map((name) => keyPart(row, name));
    if (parts.some((part) => asText(part) === "")) {
      if (rows.size === 0 && records === numbered) return noColumn(given, key);
      return {
        problem: `Row ${number} of the export has no ${some(key)}. Remove it if it is a total or a note.`,
      };
    }
    const text = exportText(parts);
    if (parts.some((part) => Number.isInteger(part) && !Number.isSafeInteger(part))) {
      const problem = `Row ${number} of the export has the key ${clip(text, 60)}, a number too large to be exact. Export it as text.`;
      return { problem };
    }
    const fields = Object.entries(row).map(([name, cell]) => [name, asText(cell)] as const);
    rows.set(text, { key: text, fields: new Map(fields) });
  }
  return { rows: [...rows.values()] };
}

// The file NAME.outcome.json, which stands beside saved rows.
import { csvText, startsFormula, type Grid } from "../formats.js";
import type { TableOutcome } from "../outcome.js";
import type { DecimalMark } from "../types/amounts.js";

/** How to read a CSV column back: as JSON, as text with NULL for an empty cell, or as text alone. */
export const CSV_FORMS = ["json", "nullable", "text"] as const;
export type CsvForm = (typeof CSV_FORMS)[number];

export interface SavedRecord extends TableOutcome {
  readonly rows: number;
  readonly sql: string;
  // The first release wrote none of the rest.
  readonly savedAt?: string | undefined;
  readonly sha256?: string | undefined;
  /** These stay text, though the saved rows may hold only "1.1" and "1.10" of a column of versions. */
  readonly textColumns?: readonly string[] | undefined;
  /** Without the rows that were not saved, "1.250" would not show whether it is 1250. */
  readonly marks?: readonly (readonly [path: readonly string[], DecimalMark])[] | undefined;
  readonly csv?: { readonly forms: readonly CsvForm[]; readonly exact: boolean } | undefined;
}

export const isCsv = (path: string): boolean => /\.csv$/i.test(path);

export function fromCsvCell(cell: string, form: CsvForm): unknown {
  if (cell === "") return form === "text" ? "" : null;
  const text = cell.startsWith("'") && startsFormula(cell.slice(1)) ? cell.slice(1) : cell;
  return form === "json" ? JSON.parse(text) : text;
}

/** CSV has no types, so the record keeps them, and says whether they bring every value back. */
export function csvNotes({ columns, rows }: Grid): NonNullable<SavedRecord["csv"]> {
  let exact = true;
  const forms = columns.map((_, at): CsvForm => {
    const cells = Array.from(rows, (row) => row[at]);
    if (!cells.some((cell) => typeof cell === "string")) return "json";
    const form = cells.includes("") ? "text" : "nullable";
    exact &&= cells.every((cell) => {
      const read = fromCsvCell(csvText(cell), form);
      return read === cell || (typeof cell === "number" && read === String(cell));
    });
    return form;
  });
  return { forms, exact };
}

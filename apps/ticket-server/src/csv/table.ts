import { tidyQuotes } from "@mcp-pagination/lib";
import Papa from "papaparse";
import { badLine, UserError } from "../user-error.js";
import type { Columns, Mapping } from "./columns.js";
import { findHeader } from "./header.js";

export interface Row {
  /** The line of the file on which the row starts. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  readonly headings: readonly string[];
  readonly columns: Columns;
  readonly rows: readonly Row[];
}

const MAX_ROWS = 500_000;

/** Splits an export into rows, leaving out titles, blank rows and repeats of the header. */
export function readTable(given: string, mapping: Mapping): Table {
  // One kind of line end keeps the line numbers true, and text in cells the same everywhere.
  const text = given.replace(/\r+\n|\r/g, "\n");
  if (text.includes("\0")) {
    const line = text.slice(0, text.indexOf("\0")).split("\n").length;
    throw badLine(line, 'it holds a NUL byte, so it is not text. Save it as "CSV UTF-8".');
  }
  const header = findHeader(text, mapping);
  const width = header.cells.findLastIndex(Boolean) + 1;
  const { title, assignee, labels } = header.columns;
  const oneLiners = [...title, ...assignee, ...labels];
  const rows: Row[] = [];
  let line = header.line + 1;

  function take(cells: string[]): void {
    if (cells.every((cell, at) => cell === "" || cell === header.cells[at])) return;
    if (cells.length < width || cells.slice(header.cells.length).some(Boolean)) {
      throw badLine(line, `the row has ${cells.length} cells, and the header has ${width}.`);
    }
    // Two stray quotes make one cell of all that lies between them.
    const swallowed = (cell = ""): boolean =>
      cell.includes("\n") && cell.split(header.delimiter).length >= width;
    if (oneLiners.some((at) => swallowed(cells[at]))) {
      throw badLine(line, "a quoted cell seems to hold other rows. Look for a stray quote.");
    }
    if (rows.push({ line, cells }) > MAX_ROWS) {
      throw new UserError(
        `it has over ${MAX_ROWS} rows. Export it in parts, and use import --add.`,
      );
    }
  }

  const { delimiter } = header;
  const body = text.slice(text.split("\n", header.line).join("\n").length + 1);
  Papa.parse<string[]>(tidyQuotes(body, delimiter), {
    delimiter,
    newline: "\n",
    // Its fast mode splits the whole text into lines before the limit on rows can stop it.
    fastMode: false,
    step({ data: cells, errors }) {
      if (errors.length > 0) {
        throw badLine(
          line,
          "a quoted cell is not closed properly. The file may have been cut short.",
        );
      }
      take(cells.map((cell) => cell.trim()));
      line += cells.join("").split("\n").length;
    },
  });
  // Spare cells on every row are padding. On some alone, an unquoted separator has shifted the rest.
  const usual = rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const wide = rows.find(({ cells }) => cells.length > Math.max(usual, header.cells.length));
  if (wide)
    throw badLine(
      wide.line,
      `the row has ${wide.cells.length} cells, and the header has ${width}.`,
    );
  return { headings: header.cells, columns: header.columns, rows };
}

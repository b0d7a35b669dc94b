import { Lexer, type Tokens } from "marked";
import Papa from "papaparse";
import type { TextFormats, TextTable } from "../read/text-formats.js";

const SEPARATORS = [", ", ",", "\t", ";"];
const MOST_COLUMNS = 2000;
const MOST_TITLE_LINES = 5;

/** Columns that share a name, or have none, are numbered, so that no cell is lost. */
function tableOf([header = [], ...rows]: string[][], around: string): TextTable {
  const names = header.map((name) => name.trim());
  const columns = names.map((name, at) =>
    name && names.indexOf(name) === at ? name : `${name}_${at + 1}`,
  );
  return {
    columns,
    rows: rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at] ?? ""]))),
    around,
  };
}

/** Neither a row of data nor a sentence, which has commas too, but a space after each. */
const isHeader = (cells: string[], delimiter: string): boolean =>
  cells.length <= MOST_COLUMNS &&
  // A spreadsheet pads a title with empty cells.
  cells.filter(Boolean).length >= Math.max(2, cells.length - 1) &&
  cells.every((cell) => cell.length < 80 && !/[{}[\]]|[.!:]$|^\s*[\d.-]+$/.test(cell)) &&
  !cells.some((cell) => cell.startsWith(" ") || (delimiter === ", " && cell.includes(" ")));

function csvWith(text: string, delimiter: string): TextTable | undefined {
  if (delimiter === ", " && text.includes(',"')) return undefined;
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter,
    // Lines may end in either way.
    newline: "\n",
    transform: (cell) => cell.replace(/\r$/, ""),
  });
  const isBlank = (cells: string[]): boolean => cells.every((cell) => cell.trim() === "");
  const top = data.slice(0, MOST_TITLE_LINES).findIndex((cells) => isHeader(cells, delimiter));
  const width = data[top]?.length;
  if (width === undefined || errors.length > 0) return undefined;
  const misfit = data.findIndex(
    (cells, at) => at > top && cells.length !== width && !isBlank(cells),
  );
  const end = misfit < 0 ? data.length : misfit;
  const below = data.slice(end);
  // A note stands apart. Anything else that does not fit is a damaged row.
  const apart = isBlank(data[end - 1] ?? []) && below.every((cells) => cells.length !== width);
  if (below.length > 0 && !apart) return undefined;
  const around = [...data.slice(0, top), ...below].map((cells) => cells.join(delimiter));
  return tableOf(
    data.slice(top, end).filter((cells) => !isBlank(cells)),
    around.join("\n"),
  );
}

function csv(text: string): TextTable | undefined {
  const bare = (text.includes("\n") ? text : text.replaceAll("\r", "\n")).replace(/^```\w*$/gm, "");
  return SEPARATORS.flatMap((each) => (bare.includes(each) && csvWith(bare, each)) || []).sort(
    (a, b) => b.columns.length - a.columns.length,
  )[0];
}

function markdown(text: string): TextTable | undefined {
  // The lexer recurses into quotations and lists, however deep.
  if (!/\| ?:?-|-:? ?\|/.test(text) || /^(?: *(?:>|[-*+] |\d+[.)] )){20}/m.test(text))
    return undefined;
  // Blocks only: a cell keeps its own spelling.
  const blocks = new Lexer().blockTokens(text.replaceAll("\r\n", "\n"));
  const [table, ...others] = blocks.filter(
    (block): block is Tokens.Table => block.type === "table",
  );
  if (!table || others.length > 0) return undefined;
  // Markdown takes any line under a table for a row, a note or a cut row too.
  const [head = "", , ...lines] = table.raw.trim().split("\n");
  const closed = head.trimEnd().endsWith("|");
  const isRow = (line = ""): boolean =>
    closed ? line.trimEnd().endsWith("|") : line.includes("|");
  const notes = lines.filter((line) => !isRow(line));
  if (notes.some((line) => line.startsWith("|"))) return undefined;
  const rows = [table.header, ...table.rows.filter((_, at) => isRow(lines[at]))];
  const around = [...blocks.filter((block) => block !== table).map(({ raw }) => raw), ...notes];
  return tableOf(
    rows.map((row) => row.map((cell) => cell.text)),
    around.join("\n"),
  );
}

/** Reads lists that come as CSV or as a Markdown table. Pass it as `formats`. */
export const oldTables: TextFormats = { csv, markdown };

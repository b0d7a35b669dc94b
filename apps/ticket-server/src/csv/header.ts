import { tidyQuotes } from "@mcp-pagination/lib";
import Papa from "papaparse";
import { badLine, listed, UserError } from "../user-error.js";
import { columnsOf, missingFields, nameFields } from "./columns.js";
import type { Columns, Field, Mapping } from "./columns.js";

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN = 50;
const MAX_HEADER_LENGTH = 100_000;

export interface Header {
  readonly line: number;
  readonly cells: readonly string[];
  readonly delimiter: string;
  readonly columns: Columns;
  readonly missing: readonly Field[];
}

function cellsOf(line: string, delimiter: string): string[] {
  if (line.length > MAX_HEADER_LENGTH || !line.includes(delimiter)) return [];
  const { data } = Papa.parse<string[]>(tidyQuotes(line, delimiter), { delimiter });
  return data[0]?.map((cell) => cell.trim()) ?? [];
}

/** The likeliest header of those that lack a column: it knows most, and is the first full line. */
function likeliest(candidates: readonly Header[]): Header | undefined {
  const words = ({ cells }: Header): number => cells.filter((cell) => /^\D+$/.test(cell)).length;
  return candidates
    .filter((candidate) => words(candidate) > 1)
    .sort((a, b) => a.missing.length - b.missing.length || words(b) - words(a))[0];
}

function refusal({ line, cells, columns, missing }: Header, mapping: Mapping): UserError {
  const used = Object.values(columns).flat();
  const unknown = [...new Set(cells.filter((cell, at) => cell && !used.includes(at)))];
  return badLine(
    line,
    `the header has no column for ${nameFields(missing, mapping)}. Headings that were not recognised: ${listed(unknown) || "none"}. Say which holds a field with --column "${missing[0] ?? ""}=HEADING", once for each.`,
  );
}

/** The header is the first line that names the required columns, which settles the delimiter too. */
export function findHeader(text: string, mapping: Mapping): Header {
  const lines = text.split("\n", HEADER_WITHIN);
  const declared = /^"?sep=(.)/i.exec(lines[0] ?? "")?.[1];
  const candidates: Header[] = [];
  for (const [index, line] of lines.entries()) {
    for (const delimiter of declared ? [declared, ...DELIMITERS] : DELIMITERS) {
      const cells = cellsOf(line, delimiter);
      const columns = columnsOf(cells, mapping);
      const missing = missingFields(columns, mapping);
      const header = { line: index + 1, cells, delimiter, columns, missing };
      if (missing.length === 0) return header;
      candidates.push(header);
    }
  }
  const best = likeliest(candidates);
  if (best) throw refusal(best, mapping);
  const needed = nameFields(missingFields(columnsOf([], mapping), mapping), mapping);
  throw new UserError(
    `its first ${HEADER_WITHIN} lines hold no header. One is needed that names ${needed}.`,
  );
}

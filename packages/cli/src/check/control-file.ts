import { readFile, stat } from "node:fs/promises";
import { parse } from "csv-parse/sync";
import { messageOf, UsageError } from "../usage.js";

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLE_ROWS = 50;
const MAX_BYTES = 256 * 1024 * 1024;

function table(bytes: Buffer, delimiter: string, to?: number): string[][] {
  return parse(bytes, {
    bom: true,
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    to,
  });
}

/** The right separator splits the most rows into one same number of cells. */
function fit(bytes: Buffer, delimiter: string): number {
  const rowsByWidth = new Map<number, number>();
  try {
    for (const { length } of table(bytes, delimiter, SAMPLE_ROWS)) {
      if (length > 1) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
    }
  } catch {
    return 0;
  }
  // Width only breaks a tie, and one row alone is a title that happens to hold the character.
  return Math.max(0, ...[...rowsByWidth].map(([width, rows]) => (rows > 1 ? rows - 1 / width : 0)));
}

function fromCsv(bytes: Buffer): string[][] {
  const fits = DELIMITERS.map((delimiter) => fit(bytes, delimiter));
  return table(bytes, DELIMITERS[fits.indexOf(Math.max(...fits))] ?? ",");
}

function fromJson(text: string): unknown[] {
  try {
    const whole: unknown = JSON.parse(text);
    return Array.isArray(whole) ? whole : [whole];
  } catch (error) {
    if (text.trimStart().startsWith("[")) throw error;
  }
  return text.split(/\r\n|\r|\n/).flatMap((line, at): unknown[] => {
    try {
      return line.trim() === "" ? [] : [JSON.parse(line)];
    } catch {
      throw new Error(`line ${at + 1} is not JSON. Write one object a line, or one array of them.`);
    }
  });
}

function rowsOf(bytes: Buffer, path: string): unknown[] {
  const text = new TextDecoder().decode(bytes);
  if (text.startsWith("PK\u0003\u0004")) throw new Error("it is a workbook. Save it as CSV.");
  if (/^\s*[[{]/.test(text) && !/\.[ct]sv$/i.test(path)) return fromJson(text);

  const rows = fromCsv(bytes);
  if (/^\s*[[{]/.test(rows[0]?.[0] ?? "") && text.includes("\0")) {
    throw new Error("it is JSON in UTF-16. Save it as UTF-8.");
  }
  return rows;
}

/** Reads JSON lines, a JSON array or CSV. The checker finds a table's header by its key column. */
export async function readControlFile(path: string): Promise<unknown[]> {
  try {
    if ((await stat(path)).size > MAX_BYTES) throw new Error("it is larger than 256 MiB.");
    return rowsOf(await readFile(path), path);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

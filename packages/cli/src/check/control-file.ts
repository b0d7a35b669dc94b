import { readFile, stat } from "node:fs/promises";
import { CATALOGS } from "@mcp-pagination/contract";
import { isRecord, messageOf } from "@mcp-pagination/lib";
import { parse } from "csv-parse/sync";
import { UsageError } from "../usage.js";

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

/** A saved result holds its rows in one field. An object with an identity is itself a row. */
function rowsIn(whole: unknown): unknown[] {
  if (Array.isArray(whole)) return whole;
  if (!isRecord(whole) || "id" in whole || "name" in whole) return [whole];
  const fields = ["items", ...Object.values(CATALOGS).map(({ field }) => field)];
  return fields.map((field) => whole[field]).find((value) => Array.isArray(value)) ?? [whole];
}

function fromJson(text: string): unknown[] {
  try {
    return rowsIn(JSON.parse(text));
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
  const isJson = /^\s*[[{]/.test(text) || /\.(jsonl?|ndjson)$/i.test(path);
  if (isJson && !text.includes("\0") && !/\.[ct]sv$/i.test(path)) return fromJson(text);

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

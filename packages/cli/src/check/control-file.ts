import { readFile, stat } from "node:fs/promises";
import { CATALOGS } from "@mcp-pagination/contract";
import { isRecord, messageOf, tidyQuotes } from "@mcp-pagination/lib";
import Papa from "papaparse";
import { UsageError } from "../usage.js";

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLE_ROWS = 50;
const SAMPLE_LENGTH = 1_000_000;
const MAX_BYTES = 256 * 1024 * 1024;
const UTF16_MARKS: Readonly<Record<string, string>> = { fffe: "utf-16le", feff: "utf-16be" };

function table(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(tidyQuotes(text, delimiter), { delimiter, newline: "\n", preview });
}

/** The right separator splits the most rows into one same number of cells. */
function fit(text: string, delimiter: string): number {
  const rowsByWidth = new Map<number, number>();
  for (const { length } of table(text, delimiter, SAMPLE_ROWS).data) {
    if (length > 1) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
  }
  // Width only breaks a tie, and one row alone is a title that happens to hold the character.
  return Math.max(0, ...[...rowsByWidth].map(([width, rows]) => (rows > 1 ? rows - 1 / width : 0)));
}

function fromCsv(given: string): string[][] {
  const text = given.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const fits = DELIMITERS.map((delimiter) => fit(text.slice(0, SAMPLE_LENGTH), delimiter));
  const { data, errors } = table(text, DELIMITERS[fits.indexOf(Math.max(...fits))] ?? ",");
  if (errors[0])
    throw new Error(`a quote in row ${(errors[0].row ?? 0) + 1} is not closed properly.`);
  return data.map((row) => row.map((cell) => cell.trimStart()));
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
  const text = new TextDecoder(UTF16_MARKS[bytes.toString("hex", 0, 2)]).decode(bytes);
  if (text.startsWith("PK\u0003\u0004")) throw new Error("it is a workbook. Save it as CSV.");
  const isJson = /^\s*[[{]/.test(text) || /\.(jsonl?|ndjson)$/i.test(path);
  return isJson && !/\.[ct]sv$/i.test(path) ? fromJson(text) : fromCsv(text);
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

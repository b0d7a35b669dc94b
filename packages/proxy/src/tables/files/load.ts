import { createHash } from "node:crypto";
import { constants, type Stats } from "node:fs";
import { lstat, readFile } from "node:fs/promises";
import { basename } from "node:path";
import {
  doubtSince,
  isRecord,
  OUTCOME_STATES,
  outcomePath,
  quoteLargeIntegers,
} from "@mcp-pagination/lib";
import Papa from "papaparse";
import { z } from "zod/v4";
import { recordOf } from "../formats.js";
import type { Memory } from "../memory.js";
import type { TableOutcome } from "../outcome.js";
import { TableError } from "../table-error.js";
import { KEY_PREFIX, Table } from "../table.js";
import type { KnownForm } from "../types/scalars.js";
import { CSV_FORMS, fromCsvCell, isCsv, type SavedRecord } from "./record.js";

const MAX_RECORD_BYTES = 2 ** 21;

const SAVED_RECORD: z.ZodType<SavedRecord> = z.object({
  state: z.enum(OUTCOME_STATES),
  reason: z.string().regex(/^\w{1,40}$/),
  summary: z.string(),
  rows: z.int().nonnegative(),
  sql: z.string(),
  savedAt: z.iso.datetime().optional(),
  sha256: z.string().optional(),
  textColumns: z.array(z.string()).optional(),
  marks: z.array(z.tuple([z.array(z.string()), z.enum([".", ","])])).optional(),
  csv: z.object({ forms: z.array(z.enum(CSV_FORMS)), exact: z.boolean() }).optional(),
});

/** A link could lead out of the folder. */
const read = (path: string): Promise<Buffer> =>
  readFile(path, { flag: constants.O_RDONLY | constants.O_NOFOLLOW });

/** Undefined for all but a plain file. */
async function statOf(path: string): Promise<Stats | undefined> {
  const stats = await lstat(path).catch(() => undefined);
  return stats?.isFile() ? stats : undefined;
}

async function readRecord(path: string): Promise<SavedRecord | undefined> {
  try {
    return SAVED_RECORD.parse(JSON.parse(new TextDecoder().decode(await read(path))));
  } catch {
    return undefined;
  }
}

/** Gives each row to `take`, or undefined for one that cannot be read. */
function readRows(
  text: string,
  path: string,
  { csv }: SavedRecord,
  take: (row: unknown) => void,
): void {
  const attempt = (row: () => unknown): void => {
    let value: unknown;
    try {
      value = row();
    } catch {
      // The outcome says that a row is missing.
    }
    take(value);
  };
  if (!isCsv(path)) {
    for (const [line] of text.matchAll(/[^\r\n]+/g)) {
      if (line.trim()) attempt(() => JSON.parse(quoteLargeIntegers(line) ?? line));
    }
    return;
  }
  let header: string[] | undefined;
  // A spreadsheet that saves it again may change the separator, and then the checksum differs.
  const delimiter = /^(?:"[^"]*"|[^",;\t\r\n])*([,;\t])/.exec(text)?.[1] ?? ",";
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    step({ data: cells, errors, meta }) {
      // Papa's own skipping of empty lines would lose a row that is `""`.
      const empty = /^[\r\n]*$/.test(text.slice(start, (start = meta.cursor)));
      if (empty) return;
      if (!header) header = cells.map((cell) => fromCsvCell(cell, "text") as string);
      else if (errors.length > 0 || cells.length !== header.length) take(undefined);
      else {
        const names = header;
        attempt(() =>
          recordOf(
            names,
            cells.map((cell, at) => fromCsvCell(cell, csv?.forms[at] ?? "nullable")),
          ),
        );
      }
    },
  });
}

function outcomeOf(record: SavedRecord, bytes: Buffer, rows: number): TableOutcome {
  const { state, reason, summary } = record;
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  const doubt = doubtSince(record, { rows, sha256 });
  if (doubt || state !== "complete") return { state, reason, summary, ...doubt };
  if (record.sha256 === undefined) return { state: "unverified", reason: "no_checksum", summary };
  return record.csv?.exact === false
    ? { state: "unverified", reason: "csv_inexact", summary }
    : { state, reason, summary };
}

/** The file as a table. It is read again only once it or its record has changed. */
export async function load(path: string, memory: Memory): Promise<Table> {
  const name = basename(path);
  const [file, beside] = await Promise.all([statOf(path), statOf(outcomePath(path))]);
  const version = JSON.stringify(
    [file, beside].map((each) => [each?.ino, each?.size, each?.ctimeMs]),
  );
  const known = memory.get<Table>(KEY_PREFIX + name);
  if (known?.origin === version) return known;

  const record =
    beside && beside.size < MAX_RECORD_BYTES ? await readRecord(outcomePath(path)) : undefined;
  if (!file || !beside || !record) {
    throw new TableError(
      `No proxy has saved ${name} in the --export-dir, with ${outcomePath(name)} beside it. Save it with saveAs on the server that has the rows. Both proxies need the same --export-dir.`,
    );
  }
  if (2 * file.size > memory.limit)
    throw new TableError(`${name} does not fit in memory (--memory-mb). Save fewer columns.`);
  const bytes = await read(path).catch((error: unknown) => {
    throw new TableError(`Cannot read ${name}: ${(error as Error).message}`);
  });
  const { savedAt = beside.mtime.toISOString(), textColumns = [], marks = [] } = record;
  const forms = new Map<string, KnownForm>([
    ...textColumns.map((column) => [JSON.stringify([column]), "text"] as const),
    ...marks.map(([steps, mark]) => [JSON.stringify(steps), mark] as const),
  ]);
  let table: Table | undefined;
  const open = (first?: unknown): Table =>
    (table ??= new Table(name, memory, {
      savedAt,
      forms,
      hasItem: isRecord(first) && "_json" in first,
    }));
  try {
    readRows(new TextDecoder().decode(bytes), path, record, (row) => {
      if (isRecord(row)) open(row).add(row);
    });
  } finally {
    open().finish(outcomeOf(record, bytes, open().rows));
  }
  // One that did not fit may fit later.
  if (open().outcome.reason !== "budget" || record.reason === "budget") open().origin = version;
  return open();
}

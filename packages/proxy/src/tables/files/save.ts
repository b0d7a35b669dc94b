import { createHash, type Hash } from "node:crypto";
import { mkdir, open, rm, writeFile, type FileHandle } from "node:fs/promises";
import { resolve } from "node:path";
import { messageOf, outcomePath } from "@mcp-pagination/lib";
import { csvLines, jsonLines } from "../formats.js";
import type { Selection } from "../sql/select.js";
import { TableError } from "../table-error.js";
import { csvNotes, isCsv, type SavedRecord } from "./record.js";

const PLAIN_NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .()-]{0,100}\.(csv|jsonl)$/iu;
/** On Windows these name a device, whatever follows the dot. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d) *\./i;

export const isExportName = (name: string): boolean => PLAIN_NAME.test(name) && !DEVICE.test(name);

/** Where a result may be saved under this name. */
export function exportPath(folder: string | undefined, name: string): string {
  if (folder === undefined) {
    throw new TableError("Nothing can be saved, since the proxy was started without --export-dir.");
  }
  if (isExportName(name)) return resolve(folder, name);
  throw new TableError(
    'saveAs must be a plain file name that ends in .csv or .jsonl, such as "open-bugs.csv", with no folder.',
  );
}

function* batches(lines: Iterable<string>, hash: Hash): Generator<string> {
  let batch = "";
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < 65_536) continue;
    hash.update(batch);
    yield batch;
    batch = "";
  }
  hash.update(batch);
  yield batch;
}

/** Writes the rows, and only then their outcome beside them. A failure leaves neither file. */
export async function save(path: string, selection: Selection, sql: string): Promise<void> {
  const made = new Map<string, FileHandle>();
  const create = async (file: string): Promise<FileHandle> => {
    // "wx" also refuses a link, which could lead out of the folder.
    const handle = await open(file, "wx");
    made.set(file, handle);
    return handle;
  };
  const close = (): Promise<unknown> => Promise.all([...made.values()].map((file) => file.close()));
  try {
    await mkdir(resolve(path, ".."), { recursive: true });
    const [rows, beside] = [await create(path), await create(outcomePath(path))];
    const hash = createHash("sha256");
    await writeFile(rows, batches((isCsv(path) ? csvLines : jsonLines)(selection), hash));
    const record: SavedRecord = {
      ...selection.outcome,
      rows: selection.rows.length,
      sql,
      savedAt: new Date().toISOString(),
      sha256: hash.digest("hex"),
      textColumns: selection.textColumns,
      marks: selection.marks,
      csv: isCsv(path) ? csvNotes(selection) : undefined,
    };
    await writeFile(beside, `${JSON.stringify(record, null, 2)}\n`);
    await close();
  } catch (error) {
    await close().catch(() => undefined);
    for (const file of made.keys()) await rm(file, { force: true });
    const { code, syscall, path: file } = error as NodeJS.ErrnoException;
    throw new TableError(
      code === "EEXIST" && syscall === "open"
        ? `${file ?? path} exists, and is never overwritten. Choose another name.`
        : `Cannot save ${path}: ${messageOf(error)}`,
    );
  }
}

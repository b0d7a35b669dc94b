import { mkdir, open, rm, writeFile, type FileHandle } from "node:fs/promises";
import { resolve } from "node:path";
import { messageOf } from "@mcp-pagination/lib";
import { csvLines, jsonLines, type Grid } from "./formats.js";
import { TableError } from "./table-error.js";

const PLAIN_NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .()-]{0,100}\.(csv|jsonl)$/iu;
/** On Windows these name a device, whatever follows the dot. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d) *\./i;

/** Where a result may be saved under this name. */
export function exportPath(folder: string | undefined, name: string): string {
  if (folder === undefined) {
    throw new TableError("Nothing can be saved, since the proxy was started without --export-dir.");
  }
  if (PLAIN_NAME.test(name) && !DEVICE.test(name)) return resolve(folder, name);
  throw new TableError(
    'saveAs must be a plain file name that ends in .csv or .jsonl, such as "open-bugs.csv", with no folder.',
  );
}

function* batches(lines: Iterable<string>): Generator<string> {
  let batch = "";
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < 65_536) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}

/** Writes the rows, and only then their outcome beside them. A failure leaves neither file. */
export async function save(path: string, grid: Grid, outcome: object): Promise<void> {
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
    const [rows, beside] = [await create(path), await create(`${path}.outcome.json`)];
    await writeFile(rows, batches(/\.csv$/i.test(path) ? csvLines(grid) : jsonLines(grid)));
    await writeFile(beside, `${JSON.stringify(outcome, null, 2)}\n`);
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

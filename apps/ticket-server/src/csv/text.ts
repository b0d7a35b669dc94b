import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { messageOf } from "@mcp-pagination/lib";
import { UserError } from "../user-error.js";

const MAX_MIB = 64;
const MAX_BYTES = MAX_MIB * 1024 * 1024;
const UTF16_MARKS: Readonly<Record<string, string>> = { fffe: "utf-16le", feff: "utf-16be" };
const NOT_TEXT = 'it is not UTF-8 text, nor UTF-16 with a byte order mark. Save it as "CSV UTF-8".';

export async function readText(file: string): Promise<string> {
  // Reading one byte past the limit bounds a pipe too, whose size is not known beforehand.
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((error: unknown) => {
    throw new UserError(`it cannot be read (${messageOf(error)}).`);
  });
  if (bytes.length > MAX_BYTES) {
    throw new UserError(`it is over ${MAX_MIB} MiB. Export it in parts, and use import --add.`);
  }
  try {
    return new TextDecoder(UTF16_MARKS[bytes.toString("hex", 0, 2)], { fatal: true }).decode(bytes);
  } catch {
    throw new UserError(NOT_TEXT);
  }
}

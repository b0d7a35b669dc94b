import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { messageOf } from "@mcp-pagination/lib";
import { UsageError } from "../usage.js";

function freeBackupName(path: string): string {
  for (let n = 1; ; n++) {
    const name = `${path}${n === 1 ? "" : `.${n}`}.bak`;
    if (!fs.lstatSync(name, { throwIfNoEntry: false })) return name;
  }
}

/**
 * Replaces a file's text in one step, and returns the path of a new backup. Both are copies of the
 * file, which may hold keys, so they are as private as it is. A link stays a link.
 */
export function replaceFile(path: string, text: string): string {
  const real = fs.realpathSync(path);
  const [backup, draft] = [freeBackupName(path), `${real}.${randomUUID()}`];
  try {
    fs.accessSync(real, fs.constants.W_OK);
    for (const copy of [backup, draft]) fs.copyFileSync(real, copy, fs.constants.COPYFILE_EXCL);
    const mark = fs.readFileSync(real, "utf8").startsWith("\uFEFF") ? "\uFEFF" : "";
    fs.writeFileSync(draft, mark + text);
    fs.renameSync(draft, real);
    return backup;
  } catch (error) {
    throw new UsageError(`Cannot change ${path}: ${messageOf(error)}`);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

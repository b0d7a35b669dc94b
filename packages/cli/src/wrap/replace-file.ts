import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { messageOf } from "@mcp-pagination/lib";
import { UsageError } from "../usage.js";

function isUnderGit(folder: string): boolean {
  const above = dirname(folder);
  return fs.existsSync(join(folder, ".git")) || (above !== folder && isUnderGit(above));
}

/** A rule that keeps `.mcp.json` and its keys out of git would not cover `.mcp.json.bak`. */
function placeForBackup(path: string): string {
  if (!isUnderGit(fs.realpathSync(resolve(path, "..")))) return path;
  const folder = join(dirname(path), ".mcp-pagination");
  fs.mkdirSync(folder, { recursive: true });
  const rules = join(folder, ".gitignore");
  if (!fs.lstatSync(rules, { throwIfNoEntry: false }))
    fs.writeFileSync(rules, "*\n", { flag: "wx" });
  return join(folder, basename(path));
}

function freeBackupName(path: string): string {
  for (let n = 1; ; n++) {
    const name = `${path}${n === 1 ? "" : `.${n}`}.bak`;
    if (!fs.lstatSync(name, { throwIfNoEntry: false })) return name;
  }
}

/** A copy with the file's owner, group and mode. False where only root could give it those. */
function copyAlike(file: string, copy: string): boolean {
  const { uid, gid, mode } = fs.statSync(file);
  const made = fs.openSync(copy, "wx", 0o600);
  try {
    fs.writeFileSync(made, fs.readFileSync(file));
    fs.fchownSync(made, uid, gid);
    fs.fchmodSync(made, mode);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall?.startsWith("fch")) return false;
    throw error;
  } finally {
    fs.closeSync(made);
  }
}

/**
 * Replaces a file's text, and returns the path of a new backup. The file may hold keys, so no copy
 * of it is less private than it is. A link stays a link.
 */
export function replaceFile(path: string, text: string): string {
  const real = fs.realpathSync(path);
  const draft = `${real}.${randomUUID()}`;
  try {
    fs.accessSync(real, fs.constants.W_OK);
    const backup = freeBackupName(placeForBackup(path));
    copyAlike(real, backup);
    const mark = fs.readFileSync(real, "utf8").startsWith("\uFEFF") ? "\uFEFF" : "";
    // In one step, so that a running host never reads half of it, unless that would change whose
    // file it is, or part it from its other names.
    const inOneStep = fs.statSync(real).nlink === 1 && copyAlike(real, draft);
    fs.writeFileSync(inOneStep ? draft : real, mark + text);
    if (inOneStep) fs.renameSync(draft, real);
    return backup;
  } catch (error) {
    throw new UsageError(`Cannot change ${path}: ${messageOf(error)}`);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

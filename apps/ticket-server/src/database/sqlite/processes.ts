// What the operating system can tell of the processes that have a file open.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { hostname } from "node:os";

const LINUX = fs.existsSync("/proc/self/ns/pid");

/** The same for all processes whose ids mean the same. */
export const PLACE: string = createHash("sha256")
  .update(hostname() + (LINUX ? fs.readlinkSync("/proc/self/ns/pid") : ""))
  .digest("hex")
  .slice(0, 8);

/** On Linux. Undefined where the process is another user's. */
function hasOpen(pid: number, realPath: string): boolean | undefined {
  const leadsThere = (fd: string): boolean => {
    try {
      return fs.readlinkSync(`/proc/${pid}/fd/${fd}`) === realPath;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return false;
      throw error;
    }
  };
  try {
    return fs.readdirSync(`/proc/${pid}/fd`).some(leadsThere);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? false : undefined;
  }
}

/** False only where that process has ended, or its id has passed to one without the file. */
export function mayUse(pid: number, file: string): boolean {
  if (LINUX) return hasOpen(pid, fs.realpathSync(file)) ?? true;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** The processes that have the file open. Undefined where those of that user cannot be seen. */
export function processesUsing(file: string, uid: number): number[] | undefined {
  const me = process.getuid?.();
  if (me !== 0 && me !== uid) return undefined;
  const realPath = fs.realpathSync(file);
  if (LINUX) {
    return fs
      .readdirSync("/proc")
      .map(Number)
      .filter((pid) => pid > 0 && hasOpen(pid, realPath));
  }
  const { error, stdout } = spawnSync("lsof", ["-t", realPath], { encoding: "utf8" });
  return error ? undefined : (stdout.match(/\d+/g) ?? []).map(Number);
}

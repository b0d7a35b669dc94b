import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { mayUse, PLACE, processesUsing } from "./processes.js";

interface Mark {
  readonly path: string;
  readonly pid: number;
  /** Its process id means nothing here: it is from another machine or container. */
  readonly elsewhere: boolean;
  readonly busy: boolean;
  readonly dead: boolean;
}

/** This process's own. Another with our id is from a process that had it before us. */
const ours = new Set<string>();

/**
 * The driver's lock does not say whose it is. So each connection keeps a file of one byte beside
 * the database, named for its process, which says whether it may hold the lock now.
 */
export class Marks {
  readonly #prefix: string;
  readonly #path: string;
  readonly #fd: number;

  constructor(private readonly file: string) {
    this.#prefix = `${resolve(file)}.user-`;
    this.#path = `${this.#prefix}${process.pid}-${PLACE}-${randomUUID().slice(0, 8)}`;
    this.#fd = fs.openSync(this.#path, "wx");
    ours.add(this.#path);
  }

  setBusy(busy: boolean): void {
    fs.writeSync(this.#fd, busy ? "1" : "0", 0);
  }

  /** Words for whoever else may hold a lock that this user id made. Undefined where nobody can. */
  possibleHolder(uid: number): string | undefined {
    const byHand = `If that has stopped, remove the folder ${this.file}.lock`;
    const marks = this.#others();
    const live = marks.find(({ busy, dead }) => busy && !dead);
    if (live?.elsewhere)
      return `from another machine or container. If that has stopped, remove ${live.path}`;
    if (live) return `by process ${live.pid}. Try again when it is done`;
    const strangers = this.strangers(uid);
    if (strangers?.[0]) return `by process ${strangers[0]}, which has it open`;
    // Where other programs cannot be seen, only the mark of a killed holder explains the lock.
    return strangers || marks.some(({ busy }) => busy)
      ? undefined
      : `by another program. ${byHand}`;
  }

  /** Who has the file open with no mark, as earlier releases do. Undefined where that is unknown. */
  strangers(uid: number): number[] | undefined {
    const using = processesUsing(this.file, uid);
    const marked = this.#others().flatMap(({ pid, elsewhere }) => (elsewhere ? [] : [pid]));
    return using?.filter((pid) => pid !== process.pid && !marked.includes(pid));
  }

  removeDead(): void {
    for (const { path, dead } of this.#others()) if (dead) fs.rmSync(path, { force: true });
  }

  close(): void {
    fs.closeSync(this.#fd);
    fs.rmSync(this.#path, { force: true });
    ours.delete(this.#path);
  }

  #others(): Mark[] {
    const folder = dirname(this.#prefix);
    return fs.readdirSync(folder).flatMap((name) => {
      const path = join(folder, name);
      if (!name.startsWith(basename(this.#prefix)) || path === this.#path) return [];
      const [, id, place] = /^(\d+)-(\w+)-\w{8}$/.exec(path.slice(this.#prefix.length)) ?? [];
      if (id === undefined) return [];
      const [pid, elsewhere] = [Number(id), place !== PLACE];
      const dead = !elsewhere && !(pid === process.pid ? ours.has(path) : mayUse(pid, this.file));
      return [{ path, pid, elsewhere, dead, busy: isBusy(path) }];
    });
  }
}

function isBusy(path: string): boolean {
  try {
    return fs.readFileSync(path, "utf8") === "1";
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ENOENT";
  }
}

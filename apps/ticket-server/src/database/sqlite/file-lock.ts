import fs from "node:fs";
import { messageOf } from "@mcp-pagination/lib";
import { UserError } from "../../user-error.js";
import { undoWrite } from "./journal.js";
import { Marks } from "./marks.js";

const PATIENCE_MS = 3000;
/** A live holder is nearly always done sooner, and looking for a dead one is slow. */
const SUSPECT_AFTER_MS = 100;

const pause = (ms: number): unknown =>
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/**
 * The driver locks a file by making a folder beside it. A killed process leaves that folder, and
 * perhaps half of a write, and the driver mends neither. This waits for a live holder, and clears
 * up after a dead one.
 */
export class FileLock {
  readonly #folder: string;
  readonly #marks: Marks;

  constructor(
    private readonly file: string,
    private readonly inTransaction: () => boolean,
  ) {
    this.#folder = `${file}.lock`;
    this.#marks = new Marks(file);
    if (!fs.existsSync(this.#folder)) this.#marks.removeDead();
  }

  /** A half-written file may have no folder, since someone removed it by hand. */
  undoUnlockedWrite(): void {
    if (!fs.existsSync(`${this.file}-journal`)) return;
    this.run(() => {
      // Where the folder is there after all, the first statement deals with it.
      if (!fs.mkdirSync(this.#folder, { recursive: true })) return;
      try {
        // SQLite's own shell writes without the folder.
        const [writer] = this.#marks.strangers(fs.statSync(this.#folder).uid) ?? [];
        if (writer) throw new UserError(`${this.file} is being written by process ${writer}.`);
        undoWrite(this.file);
      } finally {
        fs.rmdirSync(this.#folder);
      }
    });
  }

  /** Runs one statement, as soon as the file is free. */
  run<Result>(statement: () => Result): Result {
    let holder: string | undefined;
    for (const began = performance.now(); ;) {
      const waited = performance.now() - began;
      this.#marks.setBusy(true);
      try {
        return statement();
      } catch (error) {
        if (this.inTransaction() || !messageOf(error).includes("database is locked")) throw error;
        if (waited > SUSPECT_AFTER_MS) holder = this.#clearIfAbandoned();
        if (waited > PATIENCE_MS && holder)
          throw new UserError(`${this.file} is locked ${holder}.`);
      } finally {
        this.#marks.setBusy(this.inTransaction());
      }
      // At random, so that two who wait do not keep seeing each other busy.
      pause(1 + Math.random() * Math.min(waited, 200));
    }
  }

  close(): void {
    this.#marks.close();
  }

  /**
   * Returns who may hold the lock, if anyone. A holder is busy for as long as its folder exists, so
   * a folder that outlasts a look at everyone has none. Whoever looks is busy too, so no two clear.
   */
  #clearIfAbandoned(): string | undefined {
    const moving = "by other processes, in turn";
    let pinned: number;
    try {
      // While it is open, no later folder can get its number.
      pinned = fs.openSync(this.#folder, "r");
    } catch {
      return moving;
    }
    try {
      const { ino, uid } = fs.fstatSync(pinned, { bigint: true });
      const holder = this.#marks.possibleHolder(Number(uid));
      if (holder) return holder;
      const now = fs.statSync(this.#folder, { bigint: true, throwIfNoEntry: false });
      if (now?.ino !== ino) return moving;
      undoWrite(this.file);
      fs.rmdirSync(this.#folder);
      this.#marks.removeDead();
      return undefined;
    } finally {
      fs.closeSync(pinned);
    }
  }
}

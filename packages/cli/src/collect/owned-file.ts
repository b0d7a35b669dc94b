import { createHash, type Hash } from "node:crypto";
import { existsSync, fdatasyncSync, fstatSync, ftruncateSync } from "node:fs";
import { openSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf } from "@mcp-pagination/lib";
import { UsageError } from "../usage.js";
import type { Written } from "./outcome-file.js";
import { fileOutput, type Output } from "./output.js";

const BLOCK_BYTES = 2 ** 20;

export const nothingOf = (path: string): Written => ({
  path: resolve(path),
  bytes: 0,
  sha256: createHash("sha256").digest("hex"),
});

export const changedFile = (path: string): UsageError =>
  new UsageError(
    `${path} is not what the earlier run wrote: it has been changed, or is another file. Start a new walk.`,
  );

/** The file of --output. It is always some whole lines that a checkpoint covers, and then a tail. */
export class OwnedFile {
  readonly out: Output;
  readonly #fd: number;
  #hash: Hash = createHash("sha256");
  #bytes = 0;
  /** What another program has written is not ours to cut. */
  #foreign = false;
  /** What follows our bytes is left from before, and goes once there is something to put there. */
  #stale = false;

  /** Changes nothing in it yet. It throws unless the file starts with what `kept` describes. */
  constructor(
    private readonly path: string,
    kept: Written,
  ) {
    try {
      if (kept.bytes > 0 && !existsSync(path)) throw new Error("it is gone. Start a new walk");
      this.#fd = openSync(path, "a+");
    } catch (error) {
      throw new UsageError(`Cannot write ${path}: ${messageOf(error)}.`);
    }
    this.#read(kept.bytes);
    if (this.#hash.copy().digest("hex") !== kept.sha256) throw changedFile(path);
    this.out = fileOutput(
      this.#fd,
      (bytes) => this.#count(bytes),
      () => this.#dropStale(),
    );
  }

  /** Puts what has been written on the disk, since a checkpoint must never be ahead of it. */
  settle(): Written {
    this.#dropStale();
    const [open, named] = [fstatSync(this.#fd), statSync(this.path, { throwIfNoEntry: false })];
    if (open.size !== this.#bytes || open.ino !== named?.ino) {
      this.#foreign = true;
      throw new Error(`another program changed, moved or removed ${this.path}`);
    }
    fdatasyncSync(this.#fd);
    return {
      path: resolve(this.path),
      bytes: this.#bytes,
      sha256: this.#hash.copy().digest("hex"),
    };
  }

  /** An earlier export stays until the first line, so a run that cannot connect costs nothing. */
  dropTail(): void {
    this.#stale = true;
    if (this.#bytes > 0) this.#dropStale();
  }

  get holdsEarlierExport(): boolean {
    return this.#stale;
  }

  dropAfter({ bytes }: Written): void {
    if (!this.#foreign && !this.#stale) ftruncateSync(this.#fd, bytes);
  }

  #dropStale(): void {
    if (this.#stale) ftruncateSync(this.#fd, this.#bytes);
    this.#stale = false;
  }

  #count(bytes: Buffer): void {
    this.#hash.update(bytes);
    this.#bytes += bytes.length;
  }

  #read(length: number): void {
    const block = Buffer.allocUnsafe(BLOCK_BYTES);
    for (let got = 1; got > 0 && this.#bytes < length;) {
      got = readSync(this.#fd, block, 0, Math.min(BLOCK_BYTES, length - this.#bytes), this.#bytes);
      this.#count(block.subarray(0, got));
    }
  }
}

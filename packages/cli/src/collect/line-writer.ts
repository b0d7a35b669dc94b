import type { Writable } from "node:stream";
import { inert } from "../terminal.js";

const BATCH_CHARACTERS = 64 * 1024;

/** Writes JSON lines in batches, and knows whether all of them got out. */
export class LineWriter {
  /** Why some lines may not have been written. */
  failure: Error | undefined;
  #batch = "";
  #written: Promise<void> = Promise.resolve();

  constructor(
    private readonly stream: Writable & { isTTY?: boolean },
    onFailure: () => void,
  ) {
    stream.on("error", (error) => {
      this.failure ??= error;
      onFailure();
    });
  }

  /** Returns a promise where the caller must wait before it adds more. */
  add(item: unknown): Promise<void> | undefined {
    // What is left of a page goes out while the next one is awaited.
    if (this.#batch === "") setImmediate(() => void this.flush());
    this.#batch += `${JSON.stringify(item)}\n`;
    const full = this.#batch.length >= BATCH_CHARACTERS || this.stream.writableNeedDrain;
    return full ? this.flush() : undefined;
  }

  /** Resolves when all lines so far have been written, or have failed. */
  flush(): Promise<void> {
    const text = this.stream.isTTY ? inert(this.#batch) : this.#batch;
    this.#batch = "";
    if (text === "" || this.failure) return this.#written;
    return (this.#written = new Promise((resolve) => {
      this.stream.write(text, (error) => {
        this.failure ??= error ?? undefined;
        resolve();
      });
    }));
  }
}

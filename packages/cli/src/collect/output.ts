import { fstatSync, writeFileSync } from "node:fs";
import { Writable } from "node:stream";
import { inertLines } from "@mcp-pagination/lib";

const BATCH_CHARACTERS = 64 * 1024;

/** Writes text in batches, and knows whether all of it got out. */
export class Output {
  /** Why some text may not have been written. */
  failure: Error | undefined;
  /** Called on the first failure. */
  onFailure: (() => void) | undefined;
  #batch = "";
  #written: Promise<void> = Promise.resolve();

  constructor(private readonly stream: Writable & { isTTY?: boolean }) {
    stream.on("error", (error) => this.fail(error));
  }

  fail(error: Error): void {
    this.failure ??= error;
    this.onFailure?.();
  }

  /** Returns a promise where the caller must wait before it writes more. */
  write(text: string): Promise<void> | undefined {
    // What is left of a page goes out while the next one is awaited.
    if (this.#batch === "") setImmediate(() => void this.flush());
    this.#batch += text;
    const full = this.#batch.length >= BATCH_CHARACTERS || this.stream.writableNeedDrain;
    return full ? this.flush() : undefined;
  }

  /** Resolves when all text so far has been written, or has failed. */
  flush(): Promise<void> {
    const text = this.stream.isTTY ? inertLines(this.#batch) : this.#batch;
    this.#batch = "";
    if (text === "" || this.failure) return this.#written;
    return (this.#written = new Promise((resolve) => {
      this.stream.write(text, (error) => {
        if (error) this.fail(error);
        resolve();
      });
    }));
  }
}

/** Writes to an open file, and goes on after a short write until it is whole or fails. */
export function fileOutput(
  fd: number,
  onWritten?: (bytes: Buffer) => void,
  beforeWriting?: () => void,
): Output {
  const write = (bytes: Buffer, _: unknown, done: (error?: Error) => void): void => {
    try {
      beforeWriting?.();
      writeFileSync(fd, bytes);
      onWritten?.(bytes);
    } catch (error) {
      done(error as Error);
      return;
    }
    done();
  };
  return new Output(new Writable({ write }));
}

/** Where stdout is a file, Node's own stream takes a short write for a whole one. */
export function standardOutput(): Output {
  return fstatSync(1).isFile() ? fileOutput(1) : new Output(process.stdout);
}

import type { Outcome } from "@mcp-pagination/collector";
import type { Output } from "./output.js";

/** Takes a walk's items. What it throws stops the walk, which is then `partial`. */
export interface Sink {
  /** Returns a promise where the caller must wait before it adds more. */
  add(item: unknown): Promise<void> | undefined;
  /** Called once, after the last item. */
  end(outcome: Outcome): Promise<void>;
}

export function jsonLines(out: Output): Sink {
  return { add: (item) => out.write(`${JSON.stringify(item)}\n`), end: () => Promise.resolve() };
}

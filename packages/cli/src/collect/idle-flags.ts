import type { PageRead } from "@mcp-pagination/collector";
import type { CollectFlags } from "./command.js";

/** Watches a walk's pages, to tell afterwards which flags had nothing to act on. */
export function watchFlags(flags: CollectFlags): {
  readonly onPage: (page: PageRead) => void;
  idle(): string[];
} {
  let [followed, numbered] = [false, false];
  return {
    onPage({ next, numbering }) {
      followed ||= next !== undefined;
      numbered ||= numbering !== undefined;
    },
    idle() {
      const { range, each, overlap, concurrency = 1 } = flags;
      const byToken = followed && !numbered;
      const why = "had no effect: this tool is not paged by offset or page number.";
      return [
        byToken &&
          concurrency > 1 &&
          !(range ?? each) &&
          `--concurrency ${why} Add --range to read parts at once.`,
        byToken && !overlap && `--no-overlap ${why}`,
      ].filter((note) => note !== false);
    },
  };
}

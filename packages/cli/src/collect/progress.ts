import type { WalkEvent } from "@mcp-pagination/collector";
import { say } from "../terminal.js";

const CLEAR_LINE = "\r\u001B[K";

/** Items on the same terminal would tear the line, and are progress enough. */
const isLive = (): boolean => process.stderr.isTTY && !process.stdout.isTTY;

export function showRows(done: number, rows: number): void {
  if (isLive()) process.stderr.write(`${CLEAR_LINE}${done} of ${rows} rows…`);
}

/** Retries and restarts are always told. The running count is shown only on a terminal. */
export function showProgress(redact: (text: string) => string): (event: WalkEvent) => void {
  const live = isLive();
  return (event) => {
    if (live) process.stderr.write(CLEAR_LINE);
    if (event.type === "page" && live) {
      const total = event.total === undefined ? "" : ` of ${event.total}`;
      process.stderr.write(`${event.items}${total} items, ${event.pages} pages…`);
    } else if (event.type === "retry") {
      say(redact(`${event.code}: ${event.message} Trying again in ${event.waitMs} ms.`));
    } else if (event.type === "restart") {
      say(redact(`Starting the list again: ${event.message}`));
    } else if (event.type === "confirm") {
      say("Reading it a second time, to confirm.");
    }
  };
}

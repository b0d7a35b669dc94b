import type { WalkEvent } from "@mcp-pagination/collector";
import type { Host } from "../relay/host.js";
import { notice, progressTokenOf, type Fields } from "../wire/message.js";

const INTERVAL_MS = 200;

/** Turns a walk's events into progress notifications, if the host asked for them. */
export function progressTo(host: Host, call: Fields): (event: WalkEvent) => void {
  const progressToken = progressTokenOf(call);
  let [progress, last] = [0, -Infinity];
  return (event) => {
    if (progressToken === undefined || event.type !== "page") return;
    // Pages, since progress must rise, and in a second pass the items do not.
    progress++;
    if (performance.now() - last < INTERVAL_MS) return;
    last = performance.now();
    const message = `${event.items}${event.total === undefined ? "" : ` of ${event.total}`} items`;
    host.send(notice("notifications/progress", { progressToken, progress, message }));
  };
}

import type { Host } from "../relay/host.js";
import { notice, progressTokenOf, type Fields } from "../wire/message.js";

const INTERVAL_MS = 200;

/** Sends progress notifications, if the host asked for them. */
export function progressTo(host: Host, call: Fields): (message: string) => void {
  const progressToken = progressTokenOf(call);
  let [progress, last] = [0, -Infinity];
  return (message) => {
    if (progressToken === undefined) return;
    // Steps, since progress must rise, and in a second pass the items do not.
    progress++;
    if (performance.now() - last < INTERVAL_MS) return;
    last = performance.now();
    host.send(notice("notifications/progress", { progressToken, progress, message }));
  };
}

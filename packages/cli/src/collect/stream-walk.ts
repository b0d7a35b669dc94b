import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { walk, type Outcome, type Pages, type WalkOptions } from "@mcp-pagination/collector";
import { LineWriter } from "./line-writer.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** How long a reader that has stopped reading can hold up the outcome, after a stop. */
const GRACE_MS = 2000;

/** Nobody knows which lines the reader got, so no checkpoint after them can be trusted. */
function undelivered({ checkpoint, ...outcome }: Outcome, why: string): Outcome {
  const summary = `Partial: the output stopped (${why}), so not all of the ${outcome.items} items read were written. This is not the whole set.`;
  return outcome.state === "failed"
    ? outcome
    : { ...outcome, state: "partial", reason: "cancelled", summary };
}

/** Writes a walk's items to stdout. A signal or a closed pipe ends it with an outcome like any other. */
export async function streamWalk(pages: Pages, options: WalkOptions): Promise<Outcome> {
  const stop = new AbortController();
  const cancel = (): void => stop.abort();
  const writer = new LineWriter(process.stdout, cancel);
  const stuck = once(stop.signal, "abort").then(() => sleep(GRACE_MS, "stuck", { ref: false }));
  for (const signal of SIGNALS) process.once(signal, cancel);

  const items = walk(pages, { ...options, signal: stop.signal });
  async function write(): Promise<void> {
    for await (const item of items) {
      const waiting = writer.add(item);
      if (waiting) await waiting;
    }
    await writer.flush();
  }
  const ended = await Promise.race([write(), stuck]);
  const outcome = await items.outcome;
  const why =
    writer.failure?.message ?? (ended === "stuck" ? "its reader is not reading" : undefined);
  if (why !== undefined) return keepStart(undelivered(outcome, why), options);
  return outcome.state === "failed" && outcome.items === 0 ? keepStart(outcome, options) : outcome;
}

/** A run that got nowhere must not cost the checkpoint that it started from. */
function keepStart(outcome: Outcome, { resume }: WalkOptions): Outcome {
  return resume === undefined ? outcome : { checkpoint: resume, ...outcome };
}

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Outcome, ResumableWalk } from "@mcp-pagination/collector";
import { messageOf } from "@mcp-pagination/lib";
import type { Journal } from "./journal.js";
import type { SavedOutcome } from "./outcome-file.js";
import type { Sink } from "./sink.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** How long a reader that has stopped reading can hold up the outcome, after a stop. */
const GRACE_MS = 2000;

function undelivered(outcome: Outcome, why: string): Outcome {
  const summary = `Partial: the output stopped (${why}), so not all of the ${outcome.items} items read were written. This is not the whole set.`;
  return outcome.state === "failed"
    ? outcome
    : { ...outcome, state: "partial", reason: "cancelled", summary };
}

/** Hands a walk's items to a sink. A signal or a failed write ends it with an outcome like any other. */
export async function streamWalk(
  start: (signal: AbortSignal) => ResumableWalk,
  sink: Sink,
  journal: Journal,
): Promise<SavedOutcome> {
  const { out } = journal;
  const stop = new AbortController();
  const cancel = (): void => stop.abort();
  const stuck = once(stop.signal, "abort").then(() => sleep(GRACE_MS, "stuck", { ref: false }));
  out.onFailure = cancel;
  for (const signal of SIGNALS) process.once(signal, cancel);

  const walk = start(stop.signal);
  journal.begin(walk);
  async function write(): Promise<void> {
    try {
      for await (const item of walk) {
        const adding = sink.add(item);
        if (adding) await adding;
        const keeping = journal.keep(walk);
        if (keeping) await keeping;
      }
    } catch (error) {
      out.fail(new Error(messageOf(error)));
    }
    await sink.end(await walk.outcome);
    await out.flush();
  }
  const ended = await Promise.race([write(), stuck]);
  const outcome = await walk.outcome;
  const why = out.failure?.message ?? (ended === "stuck" ? "its reader is not reading" : undefined);
  if (why !== undefined) return journal.close(undelivered(outcome, why), false);
  try {
    return journal.close(outcome, true);
  } catch (error) {
    return journal.close(undelivered(outcome, messageOf(error)), false);
  }
}

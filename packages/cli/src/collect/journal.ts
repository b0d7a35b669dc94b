import type { Outcome, ResumableWalk } from "@mcp-pagination/collector";
import { messageOf } from "@mcp-pagination/lib";
import { UsageError } from "../usage.js";
import { isStream, UNFINISHED, writeOutcome } from "./outcome-file.js";
import type { ResumePoint, SavedOutcome } from "./outcome-file.js";
import { standardOutput, type Output } from "./output.js";
import { nothingOf, OwnedFile } from "./owned-file.js";
import type { FilePlan } from "./plan.js";

/** Keeps the outcome file true to what has been written, whenever the run may be killed. */
export interface Journal {
  readonly out: Output;
  /** Before the first request, so that no walk is lost to a slip in a path. */
  begin(walk: ResumableWalk): void;
  /** Between two items. */
  keep(walk: ResumableWalk): Promise<void> | undefined;
  /** `delivered` is false where some of the items may not have been written. */
  close(outcome: Outcome, delivered: boolean): SavedOutcome;
}

const LEAST_PAUSE_MS = 100;
/** A checkpoint grows with the walk. Pausing for so many times its cost keeps the whole linear. */
const PAUSE_FACTOR = 8;

/** A run that got nowhere must not cost the checkpoint that it started from. */
const gotNowhere = ({ state, items, checkpoint }: Outcome): boolean =>
  state === "failed" && items === 0 && checkpoint === undefined;

function markUnfinished(path: string, point: ResumePoint): void {
  try {
    if (!isStream(path)) writeOutcome(path, { ...UNFINISHED, ...point });
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

/** Nobody knows which lines a reader of stdout got, so only the start is a safe place. */
function stdoutJournal({ outcome: path, earlier }: FilePlan): Journal {
  const { checkpoint, linesMayRepeat } = earlier ?? {};
  let start: ResumePoint = {};
  return {
    out: standardOutput(),
    begin(walk) {
      // The walk's own allows for pages that this run fetches. Behind a constant token it has none.
      const again = checkpoint && walk.checkpoint();
      if (again) start = { checkpoint: again, linesMayRepeat: true };
      if (path !== undefined) markUnfinished(path, start);
    },
    keep: () => undefined,
    close(outcome, delivered) {
      const point = gotNowhere(outcome) ? { checkpoint } : {};
      const place = delivered ? { linesMayRepeat, ...point } : { checkpoint: undefined, ...start };
      return { ...outcome, ...place };
    },
  };
}

function fileJournal(output: string, path: string, { earlier }: FilePlan): Journal {
  const start = { checkpoint: earlier?.checkpoint, output: earlier?.output ?? nothingOf(output) };
  const file = new OwnedFile(output, start.output);
  const { out } = file;
  let saved = start;
  let due = 0;

  async function save(walk: ResumableWalk): Promise<void> {
    const began = performance.now();
    const checkpoint = walk.checkpoint();
    await out.flush();
    if (checkpoint !== undefined && !out.failure) {
      const point = { checkpoint, output: file.settle() };
      writeOutcome(path, { ...UNFINISHED, ...point });
      saved = point;
    }
    const now = performance.now();
    due = now + Math.max(LEAST_PAUSE_MS, PAUSE_FACTOR * (now - began));
  }

  return {
    out,
    begin(walk) {
      // Where the server moves on with each request, a killed run can only start again.
      const again = start.checkpoint && walk.checkpoint();
      saved = { checkpoint: again, output: again ? start.output : nothingOf(output) };
      markUnfinished(path, saved);
      file.dropTail();
      due = performance.now() + LEAST_PAUSE_MS;
    },
    keep: (walk) => (performance.now() < due ? undefined : save(walk)),
    close(outcome, delivered) {
      if (!delivered) {
        // This leaves whole lines, and on a full disk makes room for the outcome.
        file.dropAfter(saved.output);
        return { ...outcome, ...saved };
      }
      const stopped = outcome.reason === "cancelled" || outcome.reason === "budget";
      const fallback = stopped && outcome.checkpoint === undefined ? saved : undefined;
      const untouched = file.holdsEarlierExport && (stopped || outcome.state === "failed");
      const point = gotNowhere(outcome)
        ? start
        : (fallback ?? { output: untouched ? start.output : file.settle() });
      return { ...outcome, ...point };
    },
  };
}

export function openJournal(plan: FilePlan): Journal {
  const { output, outcome } = plan;
  return output && outcome ? fileJournal(output, outcome, plan) : stdoutJournal(plan);
}

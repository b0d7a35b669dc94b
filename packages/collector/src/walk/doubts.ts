// The questions that a walk's own pages leave open, and what a second pass says to each.
import { isFixedSet, type Progress } from "./progress.js";
import { shortOfExact, steadyTotal, widened } from "./totals.js";

/** What reading everything again has shown. */
export type Recount =
  | {
      readonly finished: true;
      readonly progress: Progress;
      /** The passes are alike, as far as they can be compared. */
      readonly same: boolean;
      /** How many keys the first pass lacked. Absent where not all of its keys are known. */
      readonly unseen: number | undefined;
      /** A key that had come twice named two different items again. */
      readonly clash: boolean;
    }
  | {
      readonly finished: false;
      /** It met a passing fault or ran out of time. */
      readonly unlucky: boolean;
    };

/** The total never moved, and is what arrived. */
const totalAgrees = ({ totals, distinct }: Progress): boolean => steadyTotal(totals) === distinct;

/** It agrees, no repeat can have filled it, and it is more than the length of one full page. */
export function totalConfirms(progress: Progress): boolean {
  const { uncheckedRepeats, distinct, longest, size = Infinity } = progress;
  return totalAgrees(progress) && !uncheckedRepeats && (distinct > longest || longest < size);
}

/**
 * A row is skipped where one that was read leaves its place. The next pass then lacks that row, or
 * has it elsewhere. So the same items must come in the same order. Unless the total accounts for
 * all, so must the repeats and the rows that were filtered out.
 */
export function areAlike(first: Progress, second: Progress): boolean {
  const sameRest =
    second.received === first.received &&
    second.repeats?.join() === first.repeats?.join() &&
    second.checksum === first.checksum &&
    (second.vacant === first.vacant || second.size !== first.size);
  return (
    first.sequence !== undefined &&
    second.sequence?.join() === first.sequence.join() &&
    second.distinct === first.distinct &&
    (sameRest || (totalConfirms(first) && totalConfirms(second)))
  );
}

/** Proved pages that run to the last position leave out only what was put in behind them. */
function isTraversed({ totals, proved, reached = 0, thin }: Progress): boolean {
  return proved === true && !thin && reached >= (totals?.latest ?? 0);
}

/** Items that the totals show to be missing, if the data did not change unseen. */
export function shortfall(progress: Progress): number {
  return isTraversed(progress) && progress.shifted
    ? 0
    : shortOfExact(progress.totals, progress.distinct);
}

/** A deletion ahead of the reader and an insertion behind it cost one item, and move no total. */
function mayBeChurn(progress: Progress): boolean {
  const missing = shortfall(progress);
  return (
    missing > 0 &&
    missing <= 20 + progress.distinct / 100 &&
    progress.pages > 1 &&
    !isFixedSet(progress)
  );
}

export function isShortfallExplained(
  first: Progress,
  recount: Recount | undefined,
): "yes" | "maybe" | "no" {
  if (!recount?.finished) return recount && (recount.unlucky || first.proved) ? "maybe" : "no";
  const { progress: second, unseen, same } = recount;
  if (!first.totals || !second.totals) return "no";
  const left = shortOfExact(widened(first.totals, second.totals), first.distinct);
  const whole = shortfall(second) === 0;
  // A total that has only grown, and has left the second pass as short, explains nothing.
  const grown =
    second.totals.lowest > first.totals.highest && shortfall(second) >= shortfall(first);
  if ((left === 0 && !grown) || (whole && (unseen === 0 || (first.proved && isTraversed(second)))))
    return "yes";
  const found = unseen ?? (same || !first.sequence ? second.distinct - first.distinct : Infinity);
  return whole || found >= left ? "maybe" : "no";
}

/** A deletion between two pages may have hidden an item. */
export function hasOpenJoint(progress: Progress): boolean {
  const { byOffset, proved, pages, fruitful, alone, counted, walk } = progress;
  if (!byOffset || proved) return false;
  // One page of a server that speaks the contract may hold several of its upstream's.
  if (counted || walk !== undefined) return true;
  return fruitful > 1 || (pages > 1 && !alone && !totalConfirms(progress));
}

/** Whether a second pass shows that the first lost nothing between its pages. */
export function closesJoints({ progress, same, unseen }: Recount & { finished: true }): boolean {
  const { proved, consistency, byOffset, leapt } = progress;
  // The walk itself, or the server's source, has shown that this pass is whole.
  const whole = proved ?? (consistency === "live" && !byOffset);
  return (whole && unseen === 0) || (same && !leapt && shortfall(progress) === 0);
}

/** The server sent less than was asked for, and its token may have jumped by the whole amount. */
export const mayJump = ({ thin, counted, proved, size, longest }: Progress): boolean =>
  thin === true && !counted && !proved && longest < (size ?? 0);

/** Only a third page shows whether a token is constant. If it is, the retry skipped a page. */
export function hasBlindRetry(progress: Progress): boolean {
  const { repeated, unrepeatable, tokens, counted, byOffset } = progress;
  return (
    (repeated || unrepeatable) &&
    tokens === "unknown" &&
    !counted &&
    !byOffset &&
    !totalConfirms(progress)
  );
}

/** A key came twice: an item moved, or the key is not unique and an item was dropped for it. */
export function hasSuspects({ suspects, totals, distinct, uncheckedRepeats }: Progress): boolean {
  const filled = totals?.inexact === false && distinct >= totals.highest && !uncheckedRepeats;
  return suspects.length > 0 && !filled;
}

/** Whether a second pass is worth its cost. `confirm`: the caller asked for one. */
export function wantsSecondPass(progress: Progress, confirm: boolean): boolean {
  if (isFixedSet(progress)) return false;
  if (shortfall(progress) > 0) return mayBeChurn(progress);
  if (progress.doubtfulIdentity) return false;
  const { pages, fruitful, keyless, recheck, sequence } = progress;
  if (!hasOpenJoint(progress)) {
    return hasSuspects(progress) || hasBlindRetry(progress) || (confirm && mayJump(progress));
  }
  const due =
    confirm ||
    recheck === true ||
    pages === 1 ||
    (totalAgrees(progress) && (keyless === 0 || fruitful === 1));
  return due && sequence !== undefined;
}

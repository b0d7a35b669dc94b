import type { Coverage } from "@mcp-pagination/contract";
import type { Refusal } from "../pages.js";
import type { Ledger } from "./fetcher.js";
import type { Ending, Judgement } from "./judge.js";
import type { Outcome } from "./outcome.js";
import type { Progress } from "./progress.js";
import { summarise, type Circumstances } from "./summary.js";
import { exactTotal } from "./totals.js";

export interface Particulars extends Circumstances {
  readonly ledger: Ledger;
  readonly itemsBefore?: number | undefined;
  readonly warnings?: readonly string[];
  readonly coverage?: Coverage | undefined;
  readonly checkpoint?: string | undefined;
}

function errorOf({ message, retryable, retryAfterMs }: Refusal): NonNullable<Outcome["error"]> {
  return { message, retryable, ...(retryAfterMs !== undefined && { retryAfterMs }) };
}

/** Draws up an outcome, which has no field that says nothing. */
export function outcomeOf(
  judgement: Judgement,
  ending: Ending,
  progress: Progress,
  particulars: Particulars,
): Outcome {
  const { why, ...verdict } = judgement;
  const { ledger, itemsBefore, warnings = [], coverage, checkpoint } = particulars;
  const { gaps, capped, profile } = progress;
  const counts = { ...ledger, ...(itemsBefore !== undefined && { itemsBefore }) };
  const total = exactTotal(progress.totals);
  return {
    ...verdict,
    summary: summarise(judgement, counts, progress, particulars),
    ...counts,
    gaps,
    ...(total !== undefined && { total }),
    ...(capped && { capped }),
    ...(profile && { profile }),
    ...(warnings.length > 0 && { warnings }),
    ...(coverage && { coverage }),
    ...(ending.by === "failure" && { error: errorOf(ending.refusal) }),
    ...(checkpoint && { checkpoint }),
  };
}

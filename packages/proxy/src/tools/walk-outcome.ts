import type { Outcome } from "@mcp-pagination/collector";
import type { TableOutcome } from "../tables/index.js";
import { holdsQuery } from "./argument-roles.js";
import type { Job } from "./job.js";

interface Circumstances {
  /** What `collect_all` is called. */
  readonly collectAll: string;
  readonly table: { readonly name: string; readonly rows: number };
  readonly job: Job;
  readonly askedForInput: boolean | undefined;
  /** Whether the model goes on by repeating its call. A host may not let it call `collect_all`. */
  readonly repeats: boolean | undefined;
  readonly redact: (text: string) => string;
}

interface ModelOutcome extends TableOutcome {
  /** The server's own remarks, quoted. */
  readonly notes: readonly string[] | undefined;
  readonly worthResuming: boolean;
}

const useRange = (collectAll: string): string =>
  `If the server caps one query, call ${collectAll} with {{from}} and {{to}} as the bounds of a date or id filter in "arguments", such as "created >= {{from}} AND created <= {{to}}" in the tool's own syntax, and with "range": {"from": "2000-01-01", "to": "2030-12-31"} wide enough for every item. The range is split for you.`;

const isCapped = ({ capped, gaps, reason }: Outcome): boolean =>
  capped === true ||
  reason === "count_mismatch" ||
  gaps.some((gap) => gap.reason === "source_limit");

/** A walk's outcome for a model: no checkpoint, and the next step where there is one. */
export function outcomeForModel(outcome: Outcome, circumstances: Circumstances): ModelOutcome {
  const { collectAll, table, job, askedForInput, repeats, redact } = circumstances;
  const { state, reason, checkpoint, pages, error } = outcome;
  const { range, each } = job;
  const notes = outcome.notes?.map(redact);
  if (askedForInput && !each && state !== "complete") {
    const summary = `Partial: after ${table.rows} items the tool asked for input (input_required), which a walk cannot give. This is not the whole set. Call the tool directly.`;
    return { state: "partial", reason: "input_required", summary, notes, worthResuming: false };
  }
  const stopped = reason === "budget" || reason === "cancelled";
  const worthResuming = checkpoint !== undefined && (stopped || error?.retryable === true);
  const goOn = repeats ? "repeat this call" : `call ${collectAll} with {"resume":"${table.name}"}`;
  const maySplit = !range && !each && !holdsQuery(job.args);
  const advice = [
    outcome.summary,
    // The summary counts this call's items, which a model would take for the answer.
    table.rows > outcome.items && `The table has ${table.rows} rows in all.`,
    range && `Only ${range.from} to ${range.to} was asked for.`,
    reason === "budget" && pages === 0 && "The server sent no page in that time.",
    worthResuming && `To go on, ${goOn}.`,
    state !== "complete" && !stopped && maySplit && isCapped(outcome) && useRange(collectAll),
  ];
  return { state, reason, summary: advice.filter(Boolean).join(" "), notes, worthResuming };
}

import type { Outcome } from "@mcp-pagination/collector";
import type { TableOutcome } from "../tables/index.js";

interface Circumstances {
  /** What `collect_all` is called. */
  readonly collectAll: string;
  readonly table: { readonly name: string; readonly rows: number };
  readonly range: { readonly from: string; readonly to: string } | undefined;
  readonly askedForInput: boolean;
}

const USE_RANGE =
  'If the server caps one query, call again with {{from}} and {{to}} as the bounds of a date or id filter in "arguments", such as "created >= {{from}} AND created <= {{to}}" in the tool\'s own syntax, and with "range": {"from": "2000-01-01", "to": "2030-12-31"} wide enough for every item. The range is split for you.';

const isCapped = ({ capped, gaps, reason }: Outcome): boolean =>
  capped === true ||
  reason === "count_mismatch" ||
  gaps.some((gap) => gap.reason === "source_limit");

/** A walk's outcome for a model: no checkpoint, and the next step where there is one. */
export function outcomeForModel(outcome: Outcome, circumstances: Circumstances): TableOutcome {
  const { collectAll, table, range, askedForInput } = circumstances;
  const { state, reason, checkpoint, pages, error } = outcome;
  if (askedForInput) {
    const summary = `Partial: after ${table.rows} items the tool asked for input (input_required), which a walk cannot give. This is not the whole set. Call the tool directly.`;
    return { state: "partial", reason: "input_required", summary };
  }
  const stopped = reason === "budget" || reason === "cancelled";
  const worthResuming = checkpoint !== undefined && (stopped || error?.retryable === true);
  const advice = [
    outcome.summary,
    // The summary counts this call's items, which a model would take for the answer.
    table.rows > outcome.items && `The table has ${table.rows} rows in all.`,
    range && `Only ${range.from} to ${range.to} was asked for.`,
    reason === "budget" && pages === 0 && "The server sent no page in that time.",
    worthResuming && `To go on, call ${collectAll} with {"resume":"${table.name}"}.`,
    state !== "complete" && !stopped && !range && isCapped(outcome) && USE_RANGE,
  ];
  return { state, reason, summary: advice.filter(Boolean).join(" ") };
}

import type { Outcome } from "@mcp-pagination/collector";
import { passesFilter } from "./our-tool.js";
import { byPosition, type Scenario } from "./scenario.js";
import type { Item, Upstream } from "./upstream.js";

export type Finding =
  /** Every stable row came, once. */
  | "truly complete"
  /** The server was legal, and a stable row is missing or came twice. */
  | "false complete"
  /** The same, where two neighbours moved together with no visible change. Nothing shows that. */
  | "traceless loss"
  /** The server lied, and the walk fell short of its lowest total by more than the total moved. */
  | "far short"
  /** The server lied, and no total gave it away. */
  | "deceived"
  /** The server was legal, and the walk failed, gave up, or reported a loss where there was none. */
  | "false alarm"
  /**
   * Nothing is missing, but the walk fell short of the lowest total by more than the total moved, as
   * where one row came behind the reader and one went ahead. A silent cap looks just the same.
   */
  | "total unmet"
  /** Partial or failed, with cause. */
  | "true alarm"
  | "unverified";

export interface Ruling {
  readonly finding: Finding;
  /** The ids of stable rows that never came, and of those that came more than once. */
  readonly missing: number[];
  readonly repeated: number[];
  /** It ended complete with fewer rows than a total that never moved. */
  readonly shortOfSteadyTotal: boolean;
  /**
   * The same, but a row that our source filters out moved and was counted twice. The reader is never
   * sent that row, and a token has no room for every key.
   */
  readonly filledByFilteredRow: boolean;
}

/** Quirks in which the server is at fault, but shows it to a reader who asks. */
const TELLTALE: readonly unknown[] = ["jumping token", "filtered flag", "empty window"];

/** Nothing changes, fails or lies. */
export const isHealthy = ({ churn, faults, api, quirk }: Scenario): boolean =>
  churn === 0 && faults === 0 && !api.lie && !TELLTALE.includes(quirk);

/** Walks by position with keys and pages of ten or more, where overlap is allowed and can be asked for. */
export function canOverlap({ api, keyed, overlap, quirk }: Scenario): boolean {
  const { paging, sizing, most, lie, cap } = api;
  if (!keyed || most < 10 || lie || cap !== undefined || overlap === false) return false;
  // No two pages can share an item across a window that is filtered empty.
  if (api.thin === "filtered" || api.thin === "window") return false;
  if (quirk === "admitted loss" || TELLTALE.includes(quirk)) return false;
  if (paging !== "page") return paging === "offset";
  return sizing === "honoured" || sizing === "clamped";
}

function isFarShort(totals: readonly number[], distinct: number): boolean {
  const moved = totals.reduce(
    (sum, total, at) => sum + Math.abs(total - (totals[at - 1] ?? total)),
    0,
  );
  return totals.length > 0 && Math.min(...totals) - distinct > moved;
}

/** Judges a walk by what really happened to the data. It knows nothing of how the walk was made. */
export function rule(
  scenario: Scenario,
  upstream: Upstream,
  items: readonly Item[],
  outcome: Outcome,
): Ruling {
  const { api, ourFilter, faults, quirk } = scenario;
  const times = new Map<number, number>();
  for (const { id } of items) times.set(id, (times.get(id) ?? 0) + 1);
  const lasting = upstream.table.lasting().filter((row) => !ourFilter || passesFilter(row));
  const stable = lasting.filter(({ moved }) => moved === "no").map(({ id }) => id);
  const missing = stable.filter((id) => !times.has(id));
  const repeated = stable.filter((id) => (times.get(id) ?? 0) > 1);
  const dropped = ourFilter ? [...upstream.served].filter(([id]) => !passesFilter({ id })) : [];
  const arrived = times.size + dropped.length;

  function find(): Finding {
    if (outcome.state === "unverified") return "unverified";
    if (outcome.state === "complete") {
      if (missing.length + repeated.length === 0) return "truly complete";
      if (api.lie) {
        return isFarShort(upstream.totals, arrived) ? "far short" : "deceived";
      }
      // Our own tool finds a cut again by its neighbours, whatever the paging.
      const anchored = byPosition(api) || scenario.tool === "ours";
      return upstream.movedInPair && anchored ? "traceless loss" : "false complete";
    }
    if (api.lie || TELLTALE.includes(quirk)) return "true alarm";
    if (upstream.reachedCap || upstream.admittedLoss || upstream.lostAnswer) return "true alarm";
    if (outcome.state === "failed") {
      // With nothing to resume from, a fault that outlasts the retries is a real failure.
      return faults > 0 && outcome.error?.retryable ? "true alarm" : "false alarm";
    }
    if (outcome.reason === "no_progress") return "false alarm";
    // A row that moved behind the reader was promised to nobody, but it is missing all the same.
    if (lasting.some(({ id }) => !times.has(id))) return "true alarm";
    const counted = outcome.reason === "count_mismatch" || outcome.reason === "gaps";
    return counted && isFarShort(upstream.totals, arrived) ? "total unmet" : "false alarm";
  }
  const totals = new Set(upstream.totals);
  const lack =
    outcome.state === "complete" && totals.size === 1 ? Math.min(...totals) - arrived : 0;
  const unseenRepeats = dropped.reduce((sum, [, ranks]) => sum + ranks.size - 1, 0);
  return {
    finding: find(),
    missing,
    repeated,
    shortOfSteadyTotal: lack > unseenRepeats,
    filledByFilteredRow: lack > 0 && lack <= unseenRepeats,
  };
}

import { tally, type Outcome } from "@mcp-pagination/collector";
import type { TicketsRead } from "./read-tickets.js";
import { NOT_RECORDED, type Ticket } from "./ticket.js";

/** Null where unknown, as when none was seen in an unfinished walk: an empty list would say "none". */
export type Found = readonly Pick<Ticket, "id" | "project" | "title" | "assignee">[] | null;

/**
 * Every figure of the report. Code computes them all; no model has a part in it. --json prints
 * these fields, with `verdict` and a model's `explanation`.
 */
export interface Report {
  /** Without its checkpoint, which holds a token. */
  readonly outcome: Outcome;
  /** False makes each count below a lower bound. */
  readonly exact: boolean;
  readonly pages: number;
  readonly total: number;
  readonly byAssignee: readonly { readonly assignee: string | null; readonly count: number }[];
  readonly withoutNextAction: Found;
  /** They were open at the cutoff, and so are part of the total. */
  readonly closedSinceCutoff: number;
  /** Deleted or hidden during the walk, and no part of the total. Only a frozen set can tell. */
  readonly deleted: number | null;
  readonly labelled?: { readonly label: string; readonly tickets: Found };
  readonly advice?: string | undefined;
}

export async function buildReport(
  reading: TicketsRead,
  label: string | undefined,
): Promise<Report> {
  const { checkpoint, ...outcome } = reading.outcome;
  const { cutoff, consistency = "" } = outcome.coverage ?? {};
  const counted = await tally(reading, { groupBy: "assignee" });
  const { exact } = counted;

  const closedSince = ({ open, closedAt }: Ticket): boolean =>
    !open && Date.parse(closedAt ?? "") > Date.parse(cutoff ?? "");
  function find(field: "nextAction" | "labels", wanted: (ticket: Ticket) => boolean): Found {
    if (reading.items.some((ticket) => [ticket[field]].flat().includes(NOT_RECORDED))) return null;
    const found = reading.items
      .filter(wanted)
      .map(({ id, project, title, assignee }) => ({ id, project, title, assignee }));
    return found.length > 0 || exact ? found : null;
  }
  const hasLabel = ({ labels }: Ticket): boolean =>
    labels.some((each) => each.toLowerCase() === label?.toLowerCase());
  const unavailable = outcome.gaps.find(({ reason }) => reason === "unavailable")?.count ?? 0;

  return {
    outcome,
    exact,
    pages: reading.pages,
    total: counted.exact ? counted.count : counted.atLeast,
    byAssignee: counted.groups.map((group) => ({
      assignee: group.key as string | null,
      count: "count" in group ? group.count : group.atLeast,
    })),
    withoutNextAction: find("nextAction", (ticket) => !ticket.nextAction && !closedSince(ticket)),
    closedSinceCutoff: reading.items.filter(closedSince).length,
    deleted: ["frozen-ids", "snapshot"].includes(consistency) ? unavailable : null,
    ...(label !== undefined && { labelled: { label, tickets: find("labels", hasLabel) } }),
    advice: reading.advice,
  };
}

import type { Found, Report } from "../report.js";

// What the report says, in any format. The verdict is written here, and never by a model.

export interface Section {
  readonly heading: string;
  readonly sentence: string;
  readonly tickets: NonNullable<Found>;
}

const tickets = (count: number): string => `${count} ticket${count === 1 ? "" : "s"}`;

export const assigneeName = (assignee: string | null): string => assignee ?? "(unassigned)";

export function verdict({ exact, total, outcome }: Report): string {
  if (exact) return `Complete: ${tickets(total)}.`;
  const seen =
    total > 0
      ? `At least ${tickets(total)}; every figure is preliminary.`
      : "Nothing can be concluded.";
  return `${outcome.reason === "gaps" ? "Incomplete: some tickets could not be read." : "The walk is unfinished."} ${seen}`;
}

export function coverageRows({
  outcome,
  pages,
  exact,
  closedSinceCutoff,
  deleted,
  advice,
}: Report): [string, string][] {
  const { scope = {}, cutoff, consistency } = outcome.coverage ?? {};
  const show = (value: unknown): string =>
    [value ?? "unknown"].flat().map(String).join(", ") || "(none)";
  const soFar = exact ? "" : " so far";
  const rows: [string, string | undefined][] = [
    ["Projects", show(scope.projects)],
    ["Statuses", show(scope.statuses)],
    ["Cutoff", show(cutoff)],
    ["Time zone", show(scope.timeZone)],
    ["Consistency", show(consistency)],
    ["Pages", String(pages)],
    ["State", exact ? outcome.state : `${outcome.state} (${outcome.reason})`],
    ["Why", exact ? undefined : outcome.summary],
    ["Closed since cutoff", cutoff && `${closedSinceCutoff}${soFar}, counted below`],
    ["Deleted or hidden", deleted === null ? undefined : `${deleted}${soFar}, not counted below`],
    ["Next", advice],
  ];
  return rows.filter((row): row is [string, string] => row[1] !== undefined);
}

export function groupHeading({ exact }: Report): string {
  return exact ? "By assignee" : "By assignee (preliminary: each count is a lower bound)";
}

export function sections({ exact, withoutNextAction, labelled }: Report): Section[] {
  const unknown = exact
    ? "Unknown: the export did not record this."
    : "Unknown: the tickets that were not read may include some.";
  const section = (heading: string, found: Found): Section => ({
    heading,
    tickets: found ?? [],
    sentence:
      found === null
        ? unknown
        : found.length === 0
          ? "None."
          : `${exact ? "" : "At least "}${tickets(found.length)}.`,
  });
  return [
    ...(labelled ? [section(`Labelled "${labelled.label}"`, labelled.tickets)] : []),
    section("Without a next action", withoutNextAction),
  ];
}

export const EXPLANATION_HEADING = "A model's reading of these figures (not checked)";

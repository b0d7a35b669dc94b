import { blanked, inertLines } from "@mcp-pagination/lib";
import type { Report } from "../report.js";
import {
  assigneeName,
  coverageRows,
  EXPLANATION_HEADING,
  groupHeading,
  sections,
  verdict,
} from "./wording.js";

const LISTED = 20;

function table(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, at) => (widths[at] = Math.min(30, Math.max(widths[at] ?? 0, cell.length))));
  return rows.map((row) =>
    `  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ")}`.trimEnd(),
  );
}

export function renderText(report: Report, explanation: string | undefined): string {
  const blocks = [
    ["Coverage", ...table(coverageRows(report))],
    [
      groupHeading(report),
      ...table(
        report.byAssignee.map(({ assignee, count }) => [
          assigneeName(assignee),
          String(count).padStart(5),
        ]),
      ),
    ],
    ...sections(report).map(({ heading, sentence, tickets }) => [
      heading,
      `  ${sentence}`,
      ...table(
        tickets
          .slice(0, LISTED)
          .map(({ id, assignee, title }) => [id, assigneeName(assignee), title]),
      ),
      ...(tickets.length > LISTED
        ? [`  …and ${tickets.length - LISTED} more; --json and --html list them all.`]
        : []),
    ]),
    ...(explanation
      ? [[EXPLANATION_HEADING, ...explanation.split("\n").map((line) => `  | ${line}`)]]
      : []),
    [verdict(report)],
  ];
  return blocks.map((lines) => lines.map(blanked).join("\n")).join("\n\n");
}

/** JSON leaves some of the characters that a terminal obeys unescaped. */
export function renderJson(report: Report, explanation: string | undefined): string {
  return inertLines(JSON.stringify({ ...report, verdict: verdict(report), explanation }, null, 2));
}

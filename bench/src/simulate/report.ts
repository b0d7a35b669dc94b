import { countOf, TOOLS, type Measure, type Score } from "../../../tests/simulator/score.js";
import { printTable } from "../measure/table.js";

const ROWS: readonly Measure[] = [
  "walks",
  "legal",
  "legal and truly complete",
  "unverified",
  "true alarm",
  "false complete",
  "traceless loss",
  "far short",
  "short of a steady total",
  "filled by a filtered row",
  "deceived",
  "false alarm",
  "total unmet",
  "can overlap",
  "can overlap, truly complete",
  "healthy and complete",
  "healthy, no longer complete",
  "requests",
];

export function printScore(title: string, score: Score): void {
  const rows = ROWS.map((measure) => [
    measure,
    ...TOOLS.map((tool) => countOf(score, measure, [tool])),
    countOf(score, measure),
  ]);
  printTable(title, ["", "With a profile", "Detected", "Over apiSource", "All"], rows);
}

export function printFaults({ faults }: Score): void {
  const rows = Object.entries(faults)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([kind, { count, seed }]) => [kind, count, `--seed ${seed}`]);
  if (rows.length > 0) printTable("Walks to look into", ["Kind", "Walks", "The shortest"], rows);
}

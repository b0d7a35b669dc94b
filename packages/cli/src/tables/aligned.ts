import { inert } from "@mcp-pagination/lib";
import type { Grid } from "./proxy-tables.js";

/** A longer cell is printed whole, and pushes only its own row out of line. */
const MAX_WIDTH = 60;

const shown = (value: unknown): string =>
  value == null ? "" : inert(typeof value === "string" ? value : JSON.stringify(value));

/** Rows for a person to read. Nothing in a cell can move the cursor or start a line. */
export function* alignedLines({ columns, rows }: Grid): Generator<string> {
  if (columns.length === 0) return;
  const layout = columns.map((name) => ({ width: shown(name).length, numbers: true }));
  for (const row of rows) {
    layout.forEach((column, at) => {
      column.width = Math.max(column.width, Math.min(shown(row[at]).length, MAX_WIDTH));
      column.numbers &&= row[at] == null || typeof row[at] === "number";
    });
  }
  const line = (cells: readonly unknown[]): string =>
    layout
      .map(({ width, numbers }, at) => shown(cells[at])[numbers ? "padStart" : "padEnd"](width))
      .join("  ")
      .trimEnd();
  yield line(columns);
  yield line(layout.map(({ width }) => "-".repeat(width)));
  for (const row of rows) yield line(row);
}

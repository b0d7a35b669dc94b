import { Lexer, type Tokens } from "marked";
import { cutShort, type Decoded } from "../text/layout.js";
import { linesOf } from "../text/line-kinds.js";
import { rowMaker } from "./columns.js";

/** The lexer keeps several objects for each cell, so it is given this many rows at a time. */
const BATCH = 200;

const barred = (line: string): string =>
  line.trimStart().startsWith("|") ? line.trim() : `| ${line}`;

/** Markdown drops the cells that its header has no column for, so this header has one to spare. */
function cellsOf(lines: readonly string[], columns: number): string[][] {
  const source = ["| a ".repeat(columns + 1), "|-".repeat(columns + 1), ...lines.map(barred)];
  // Blocks only: a cell keeps its own spelling.
  const [table] = new Lexer().blockTokens(source.join("\n")) as [Tokens.Table];
  const rows = table.rows.map((row) => row.map((cell) => cell.text));
  if (rows.length !== lines.length || rows.some((row) => row.pop() !== "")) {
    throw new Error("A row of its table has more cells than the header");
  }
  return rows;
}

/** Reads a Markdown table. */
export function table(text: string): Decoded {
  const [head = "", rule = "", ...lines] = linesOf(text);
  const closed = head.trimEnd().endsWith("|");
  // Markdown takes any line under a table for a row, a note or a cut row too.
  const misfit = lines.findIndex(
    (line) => !(closed ? line.trimEnd().endsWith("|") : line.includes("|")),
  );
  const rest = misfit < 0 ? [] : lines.splice(misfit);
  if (rest[0]?.startsWith("|")) throw cutShort("A row of its table");
  const columns = rule.split("|").filter((cell) => cell.includes("-")).length;
  const rowOf = rowMaker(cellsOf([head], columns)[0] ?? []);
  const rows: Record<string, string>[] = [];
  for (let at = 0; at < lines.length; at += BATCH) {
    rows.push(...cellsOf(lines.slice(at, at + BATCH), columns).map(rowOf));
  }
  return { value: rows, rest: `\n${rest.join("\n")}` };
}

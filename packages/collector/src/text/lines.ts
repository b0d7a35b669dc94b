import type { Parts } from "./layout.js";
import { isNote, isSentence, isSignal, isTitle, keyLine, linesOf } from "./line-kinds.js";
import { LONGEST_LINE } from "./sentences.js";

/** Enough to tell a list from a paragraph, and to hold any footer. */
const SAMPLE = 20;

/** Notes end the text where a blank line sets them off, or where they speak of paging. */
function footerStart(lines: readonly string[]): number {
  const from = Math.max(1, lines.length - SAMPLE);
  const last = lines.slice(from).map((line) => line.slice(0, LONGEST_LINE));
  const lastRow = last.findLastIndex((line) => line !== "" && !isNote(line) && !keyLine(line));
  const start = last.findIndex((line, at) => at > lastRow && (line === "" || isSignal(line)));
  return start < 0 ? lines.length : from + start;
}

/** One entry a line. Undefined for prose. `expected` says that a header or an earlier page promised a list. */
export function readLines(text: string, expected: boolean): Parts | undefined {
  const lines = linesOf(text.trimEnd());
  const tail = lines.splice(footerStart(lines)).join("\n");
  const rows = lines.filter((line) => line.trim() !== "");
  const sample = rows.slice(0, SAMPLE).map((line) => line.slice(0, LONGEST_LINE));
  const prose = sample.filter(isSentence).length * 2 > sample.length;
  const lone = rows.length === 1 && !expected && sample.some(isTitle);
  if (prose || lone || text.startsWith("<")) return undefined;
  return {
    format: "lines",
    value: rows.map((line) => ({ line })),
    raw: true,
    tail,
    doubt: tail ? "The lines under the list may be rows." : undefined,
  };
}

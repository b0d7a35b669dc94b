export interface Found {
  /** The matching lines, each after its number. */
  readonly text: string;
  readonly matches: number;
  readonly lines: number;
  /** Whether a line was too long to be shown whole. */
  readonly shortened: boolean;
}

const AROUND = 150;

/** What stands around each match. Minified JSON is one line, and would be found whole. */
function excerpts(line: string, pattern: RegExp): string {
  const spans: [number, number][] = [];
  for (const { index, 0: match } of line.matchAll(pattern)) {
    const [from, to] = [Math.max(0, index - AROUND), index + match.length + AROUND];
    const last = spans.at(-1);
    if (last && from <= last[1]) last[1] = to;
    else spans.push([from, to]);
  }
  const parts = spans.map(([from, to]) => line.slice(from, to).replace(/^\p{Cs}|\p{Cs}$/gu, ""));
  return `…${parts.join("… …")}…`;
}

/** The lines that hold `wanted`, which is plain text, in any letter case. */
export function findLines(text: string, wanted: string, longestLine: number): Found {
  const pattern = new RegExp(wanted.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"), "giu");
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  const shown: string[] = [];
  let shortened = false;
  for (const [at, line] of lines.entries()) {
    if (line.search(pattern) < 0) continue;
    const long = line.length > longestLine;
    shortened ||= long;
    shown.push(`${at + 1}: ${long ? excerpts(line, pattern) : line.replace(/\r$/, "")}`);
  }
  return { text: shown.join("\n"), matches: shown.length, lines: lines.length, shortened };
}

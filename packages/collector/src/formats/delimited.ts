import Papa from "papaparse";
import { cutShort, type Decoded } from "../text/layout.js";
import { isNote } from "../text/line-kinds.js";
import { rowMaker } from "./columns.js";

/** A cell that needed its quotes, since it holds a tab, a line break or a quote. */
const NEEDS_QUOTES = /(?:^|[\t\n])"[^"\t\n]*(?:""|[\t\n][^"]*"(?:["\t\r\n]|$))/;

/** Many servers that write TSV leave a cell's quotes as they are. */
const quotes = (text: string, delimiter: string): boolean =>
  delimiter !== "\t" || text.startsWith('"') || NEEDS_QUOTES.test(text);

/** Reads a header and its rows. A note stands apart; any other line that does not fit is damage. */
export function delimited(text: string, delimiter: string): Decoded {
  const rows: Record<string, string>[] = [];
  let rowOf: ReturnType<typeof rowMaker> | undefined;
  let width = 0;
  let end = 0;
  let apart = false;
  Papa.parse<string[]>(text, {
    delimiter,
    // Lines may end in either way.
    newline: "\n",
    // Its fast mode splits the whole text at once, and knows no quotes.
    fastMode: !quotes(text, delimiter),
    step({ data: cells, errors, meta }, parser) {
      const blank = cells.every((cell) => cell.trim() === "");
      const fits = errors.length === 0 && (!rowOf || cells.length === width);
      if (apart && !blank && (!fits || isNote(text.slice(end, meta.cursor).trim().slice(0, 400)))) {
        parser.abort();
        return;
      }
      if (!blank && !fits) throw cutShort(`Its row ${rows.length + 1} does not fit the header, or`);
      [end, apart] = [meta.cursor, blank];
      if (blank) return;
      cells.push((cells.pop() ?? "").replace(/\r$/, ""));
      if (rowOf) rows.push(rowOf(cells));
      else [rowOf, width] = [rowMaker(cells), cells.length];
    },
  });
  return { value: rows, rest: `\n\n${text.slice(end)}` };
}

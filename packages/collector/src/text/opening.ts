// Finds the structure that starts first in a text. Only its header is looked at.
import { Header } from "./header.js";
import { bulletHead, keyHead, markedHead, type IsHead, type Spot } from "./heads.js";
import { opensJson } from "./json-in-text.js";
import type { TextFormat } from "./layout.js";
import { isBlank, isHeading, isNote, isNoteKey, linesOf } from "./line-kinds.js";
import { LONGEST_LINE } from "./sentences.js";
import { asideEnd, opensWrapper } from "./wrapper.js";

export type Opening = { readonly at: number; readonly doubt?: string } & (
  | { readonly kind: "wrapper" | "json" | "toon" | "markdown" | "lines" }
  | { readonly kind: "csv" | "tsv"; readonly delimiter: string }
  | { readonly kind: "records"; readonly isHead: IsHead }
);

interface Place extends Spot {
  readonly text: string;
  readonly at: number;
  /** Nothing but headings came before. */
  readonly first: boolean;
}

const MOST_HEADER_LINES = 100;
const LOOK_AHEAD = 32_000;
const LIST_LABEL = /^(?:results?|data|items|rows|records|response|output)$| /i;
const TOON_ARRAY = /^ *(?:[\w.]+|"[^"]*")?\[#?\d+[\t|]?\](?:\{.*\})?:(?: |$)/;
const TOON_FIELD = /^ *(?!id:)[a-z_][\w.]*:(?: |$)/;

function json({ text, at, line, first }: Place): Opening | undefined {
  const indent = line.length - line.trimStart().length;
  if (opensJson(text, at + indent)) return { kind: "json", at: at + indent };
  // "Found 2: [" opens the list. "Labels: []" among other lines is a field.
  const colon = line.search(/: [[{]/);
  const label = line.slice(0, colon);
  const labels = colon > 0 && /^[\p{L}*#]/u.test(line) && (first || LIST_LABEL.test(label));
  const empty = /^: \[\s*\]/.test(line.slice(colon)) && !isNoteKey(label);
  return labels && !empty && opensJson(text, at + colon + 2)
    ? { kind: "json", at: at + colon + 2 }
    : undefined;
}

function toon({ at, line, next }: Place, format?: TextFormat): Opening | undefined {
  const lines = [line, ...next];
  const array = lines.findIndex((each) => !TOON_FIELD.test(each) || /^\w+: \[\]$/.test(each));
  const above = lines.slice(0, array);
  // An empty array has no header of its own, and looks like any field.
  const empty =
    /^\w+: \[\]$/.test(lines[array] ?? "") &&
    (above.length > 0 || format === "toon") &&
    above.every((each) => isNoteKey(each.split(":")[0] ?? ""));
  return empty || TOON_ARRAY.test(lines[array] ?? "") ? { kind: "toon", at } : undefined;
}

function markdown({ at, line, next: [under = ""] }: Place): Opening | undefined {
  const ruled = /^[ |:-]+$/.test(under) && under.includes("-") && under.includes("|");
  return ruled && line.includes("|") ? { kind: "markdown", at } : undefined;
}

/** The names of columns, if these are neither data nor a sentence, which has a space after each comma. */
function columnCount(line: string, delimiter: string): number {
  const cells = line.replace(/"[^"]*"/g, "a").split(delimiter);
  const isName = (cell: string): boolean =>
    cell.length < 80 &&
    !/^[ /]|[{}[\]=]|: |[.!:]$|^[\d.-]+$/.test(cell) &&
    !(delimiter === ", " && cell.includes(" "));
  // A spreadsheet pads a title with empty cells.
  const named = cells.filter(Boolean).length >= Math.max(2, cells.length - 1);
  return named && cells.every(isName) ? cells.length : 0;
}

function delimited({ at, line, next }: Place, format?: TextFormat): Opening | undefined {
  const [[delimiter, count] = ["", 0]] = [", ", ",", "\t", ";"]
    .map((each) => [each, columnCount(line, each)] as const)
    .sort((a, b) => b[1] - a[1]);
  if (count === 0 || isHeading(line)) return undefined;
  const kind = delimiter === "\t" ? "tsv" : "csv";
  const row = next.find((each) => !isBlank(each));
  const fits = !line.includes(" ") && next.every((each) => isBlank(each) || isNote(each));
  const holds =
    format === kind || fits || row?.includes(delimiter) === true || row?.startsWith('"') === true;
  return holds ? { kind, at, delimiter } : undefined;
}

function records(place: Place): Opening | undefined {
  const keyed = keyHead(place);
  const isHead = markedHead(place) ?? (keyed?.sure ? keyed.isHead : bulletHead(place));
  return isHead && { kind: "records", at: place.at, isHead };
}

function structureAt(place: Place, format: TextFormat | undefined): Opening | undefined {
  if (opensWrapper(place.line)) {
    // JSON shows its own end, whatever fences follow it.
    const fencedJson =
      place.line.startsWith("`") && opensJson(place.next.join("\n").trimStart(), 0);
    return fencedJson ? undefined : { kind: "wrapper", at: place.at };
  }
  if (format === "lines") return undefined;
  if (format === "records") return records(place) ?? json(place) ?? markdown(place);
  return (
    toon(place, format) ??
    markdown(place) ??
    records(place) ??
    json(place) ??
    delimited(place, format)
  );
}

/** The first lines that are not blank, and are not inside a wrapper that holds no rows. */
function* placesIn(text: string): Generator<Place> {
  let first = true;
  for (let at = 0, seen = 0; at < text.length && seen < MOST_HEADER_LINES; seen++) {
    const end = text.indexOf("\n", at) + 1 || text.length;
    const [line = ""] = linesOf(text.slice(at, Math.min(end, at + LONGEST_LINE)));
    const skipped = asideEnd(text, at, line);
    // Once more, not counting the first field under a heading.
    const recurs = (start: string): boolean => {
      const own = text.indexOf(`\n${start}`, end - 1);
      return own >= 0 && (line.startsWith(start) || text.includes(`\n${start}`, own + 1));
    };
    if (skipped < 0 && !isBlank(line)) {
      const ahead = text.slice(end, end + LOOK_AHEAD).split(/\r?\n/, MOST_HEADER_LINES);
      const next = ahead.map((each) => each.slice(0, LONGEST_LINE));
      yield { text, at, line, next, first, recurs };
      first &&= isHeading(line);
    }
    at = skipped < 0 ? end : skipped;
  }
}

const UNSURE = "The lines above the list may be rows.";

/** `format` is that of the walk's earlier answers. */
export function findOpening(text: string, format?: TextFormat): Opening | undefined {
  const header = new Header(format === "lines");
  const judged = (found: Opening): Opening =>
    header.mayHoldRows(found.kind) ? { ...found, doubt: UNSURE } : found;
  for (const place of placesIn(text)) {
    const found = structureAt(place, format);
    if (found) return judged(found);
    if (!header.takes(place, place.at)) break;
  }
  const { plain } = header;
  return plain?.kind === "lines" ? judged(plain) : plain;
}

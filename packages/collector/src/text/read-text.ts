// One answer's text, as its rows and as what the server says around them.
import { messageOf } from "@mcp-pagination/lib";
import { parseJson } from "../json.js";
import { envelopeOf, type Envelope } from "./envelope.js";
import type { Parts, TextFormat, TextFormats, TextList, TextProblem } from "./layout.js";
import {
  isBlank,
  isHeading,
  isNote,
  isRule,
  isSentence,
  isSignal,
  isTitle,
  keyLine,
  linesOf,
  saysNothing,
  withoutBullet,
} from "./line-kinds.js";
import { fieldsOf, notesIn, pagingObject, type Fields, type Notes } from "./notes.js";
import { partsOf } from "./parts.js";
import { LONGEST_LINE, type Said } from "./sentences.js";

const PAGE_LENGTH = /^(?:displayed|shown|returned)(?:[_-]?(?:items|rows|results|records|count))?$/i;
const MOST_FOOTER_LINES = 100;

const UNCOUNTED =
  "The server neither escapes its rows' text nor counts each page, so one row's text could pass for another row.";
const STEERED =
  "The way to the next page was read below the last row, and that row's text could have set it.";
const STRAY = "Text after the list may hold more rows.";

const filled = (text = ""): string[] =>
  linesOf(text)
    .filter((line) => !isBlank(line))
    .map((line) => line.slice(0, LONGEST_LINE).trim());

/** The server's own count of this page's rows. */
function statedLength({ fields, said }: Notes): number | undefined {
  const [, named] = Object.entries(fields).find(([name]) => PAGE_LENGTH.test(name)) ?? [];
  return typeof named === "number" ? named : said.shown;
}

/** A row's text can add a boundary but not remove one, so the right count proves the rows. */
function miscount({ raw }: Parts, notes: Notes, rows: number): string | undefined {
  const stated = statedLength(notes);
  if (stated !== undefined && stated !== rows) {
    return `The server counts ${stated} rows on a page that reads as ${rows}.`;
  }
  const counts = [stated, notes.said.found, notes.said.total, notes.fields.count];
  return raw && !counts.includes(rows) ? UNCOUNTED : undefined;
}

/** The last row may have written what follows it, so that may prolong a walk and never proves one. */
function prolonging(tail: readonly string[], rows: number): [signals: Said, steers: boolean] {
  const { next_cursor, next_offset, has_more, truncated, total = 0 } = notesIn(tail).said;
  const steering = {
    ...(next_cursor && { next_cursor }),
    ...(next_offset !== undefined && { next_offset }),
    ...(total > rows && { total }),
  };
  const flags = { ...(has_more && { has_more }), ...(truncated && { truncated }) };
  return [{ ...steering, ...flags }, Object.keys(steering).length > 0];
}

/** Whether the lines after a list are more than remarks on it. */
function holdsRows(footer: string): boolean {
  const lines = filled(footer);
  if (lines.length > MOST_FOOTER_LINES) return true;
  const others = lines.filter(
    (line) =>
      /: [[{]\s*[[\]{"]/.test(line) ||
      !(
        isNote(line) ||
        withoutBullet(line) !== line ||
        /^<.*>$/.test(line) ||
        pagingObject(parseJson(line))
      ),
  );
  const apart = /^[^\n]*\n\s*?(?:\n|```)/.test(footer);
  return (
    others.length > (apart ? 2 : 0) ||
    others.some((line) => !isTitle(line) && !/^[^[{]+$/.test(keyLine(line)?.value ?? ""))
  );
}

/** An empty page is blank or says so. */
function isEmpty(lines: readonly string[], notes: Notes, { beside }: Envelope): boolean {
  const length = statedLength(notes) ?? notes.said.found;
  if (length !== undefined) return length === 0;
  if (lines.length === 0 || lines.some(saysNothing) || notes.said.total === 0) return true;
  const speaksOfPaging = Object.keys(fieldsOf(notes)).some((name) =>
    /more|cursor|token|page|total/i.test(name),
  );
  const isLabel = (line: string): boolean =>
    isHeading(line) ||
    isRule(line) ||
    isSignal(line) ||
    line.startsWith("<") ||
    (beside.length > 0 && !isSentence(line));
  return speaksOfPaging && !notes.said.truncated && lines.every(isLabel);
}

function listOf(parts: Parts, envelope: Envelope): TextList | undefined {
  const [header, footer, tail] = [filled(parts.header), filled(parts.footer), filled(parts.tail)];
  const beside = envelope.beside.flatMap(filled);
  // The header's last lines may be the first rows, so there the earlier line wins.
  const own = notesIn([...header.toReversed(), ...footer, ...beside]);
  const notes = { said: own.said, fields: { ...own.fields, ...envelope.fields } };
  const prose = [header, footer, tail, beside].map((lines) => lines.join("\n")).filter(Boolean);
  const empty = (fields: Fields, doubt?: string): TextList => {
    return {
      ok: true,
      format: undefined,
      value: undefined,
      notes: fields,
      prose,
      raw: false,
      ...(doubt && { doubt }),
    };
  };
  if (notes.said.pastEnd && notes.said.offset === 0)
    return empty({ has_more: false, total: notes.said.total }, parts.doubt);
  if (!parts.format) {
    const lines = parts.value ? [] : header;
    return isEmpty(lines, notes, envelope) ? empty(fieldsOf(notes, 0), parts.doubt) : undefined;
  }
  const rows = Array.isArray(parts.value) ? parts.value.length : undefined;
  const [more, steers] = prolonging(tail, rows ?? 0);
  const doubt = [
    rows !== undefined && miscount(parts, notes, rows),
    parts.doubt,
    steers && STEERED,
    holdsRows(parts.footer ?? "") && STRAY,
  ].find(Boolean);
  const { format, value, raw = false } = parts;
  return {
    ok: true,
    format,
    value,
    notes: { ...more, ...fieldsOf(notes, rows) },
    prose,
    raw,
    ...(doubt && { doubt }),
  };
}

/** Released profiles call every delimited table "csv". */
const isSame = (found: TextFormat, known: TextFormat): boolean =>
  found === known ||
  [`${known} ${found}`].some((pair) => pair === "csv tsv" || pair === "json jsonl");

const problem = (message: string, cut = false): TextProblem => ({
  ok: false,
  message: `The tool's text cannot be read. ${message}.`,
  cut,
});

/**
 * Reads the list in an answer that is not plain JSON. `format` is what the walk's earlier answers
 * had. Undefined where the answer holds neither a list nor word of an empty one.
 */
export function readText(
  answer: { readonly structured: unknown; readonly blocks: readonly string[] },
  format?: TextFormat,
  formats?: TextFormats,
): TextList | TextProblem | undefined {
  const envelope = envelopeOf(answer.structured, answer.blocks);
  if (!envelope) return undefined;
  const sent = envelope.text.replace(/^\uFEFF/, "");
  const text = sent.includes("\n") ? sent : sent.replaceAll("\r", "\n");
  const bare = Object.keys(envelope.fields).length + envelope.beside.length > 0;
  let parts: Parts | undefined;
  try {
    parts = partsOf(text, { format, formats, bare });
  } catch (error) {
    return problem(messageOf(error), Object.hasOwn(error as object, "cut"));
  }
  if (format && parts?.format && !isSame(parts.format, format)) {
    return problem(`It is in the format "${parts.format}", where "${format}" was expected`);
  }
  return parts && listOf(parts, envelope);
}

// Records that each begin with a head: a heading, a bullet, or their first `Key: value` line.
import { BULLET, type IsHead } from "./heads.js";
import type { Parts } from "./layout.js";
import {
  isBlank,
  isHeading,
  isNote,
  isPagingKey,
  isRule,
  isSignal,
  keyLine,
  linesOf,
  withoutBullet,
} from "./line-kinds.js";

const MARKS = /^(?:#{1,6}|={3,}|-{3,}|[-*•]|\d+[.)])(?: |$)|(?<= )(?:={3,9}|-{3,9}) {0,4}$/g;
/** A record's place on its page, which changes with the page size. */
const ORDINAL =
  /^(?:\d+[.)]|\p{L}+ \d+ of \d+:?|(?:result|item|record|row|match|entry|hit) \d+:?)(?: |$)/iu;
const LINK = /^\[([^\]]+)\]\((\S+)\)$/;
/** Such a field holds all that follows it. */
const FREE_TEXT = /^(?:text|body)$/i;

function headFields(head: string): [string, string][] {
  const field = keyLine(head);
  if (field?.value) return [[field.key, field.value]];
  const heading = head.replace(MARKS, "").trim().replace(ORDINAL, "");
  const [, title, url] = LINK.exec(heading) ?? [];
  if (title && url) return Object.entries({ heading: title, url });
  return heading ? [["heading", heading]] : [];
}

/** The keys that stand right under some head, before any free text. */
function usualKeys(records: readonly string[][]): Set<string> {
  const keys = new Set<string>();
  for (const record of records) {
    for (const line of record.slice(1)) {
      const field = keyLine(line);
      if (!field && !isBlank(line)) break;
      if (field) keys.add(field.key);
      if (field && FREE_TEXT.test(field.key)) break;
    }
  }
  return keys;
}

/** In free text, "Note: see below" is a field only if it is marked as one, or is one elsewhere. */
function fieldOf(line: string, usual: ReadonlySet<string>): ReturnType<typeof keyLine> {
  const field = keyLine(line);
  return field && (usual.has(field.key) || field.lead.includes("**")) ? field : undefined;
}

function rowOf(
  [head = "", ...body]: readonly string[],
  usual: ReadonlySet<string>,
): [row: Record<string, string>, repeats: boolean] {
  const fields = new Map(headFields(head));
  const lines = body.slice(
    0,
    body.findLastIndex((line) => line.trim() !== "" && !isRule(line)) + 1,
  );
  const text: string[] = [];
  let repeats = false;
  for (const [at, line] of lines.entries()) {
    const field = fieldOf(line, usual);
    const repeated = field !== undefined && fields.has(field.key);
    repeats ||= repeated;
    if (!field || repeated) text.push(line);
    else if (!FREE_TEXT.test(field.key)) fields.set(field.key, field.value);
    else {
      fields.set(field.key, [field.value, ...lines.slice(at + 1)].join("\n").trim());
      break;
    }
  }
  const free = [...text, fields.get("text") ?? ""].join("\n").trim();
  if (free) fields.set("text", free);
  return [Object.fromEntries(fields), repeats];
}

/** Under a heading that ends the text, bullets that are sentences are advice and not records. */
function adviceStart(lines: readonly string[]): number {
  const lastRow = lines.findLastIndex(
    (line) => (!isBlank(line) && !isNote(withoutBullet(line))) || /^\S.*:$/.test(line),
  );
  return lines.findIndex((line, at) => at > Math.max(0, lastRow) && isHeading(line));
}

/** A footer is looked for only after the last record's head and fields. */
function footerStart(record: readonly string[], usual: ReadonlySet<string>): number {
  const lastField = record.findLastIndex((line) => {
    const field = fieldOf(line, usual);
    return (
      field !== undefined &&
      !(isPagingKey(field.key) && isSignal(line) && !/^(?:[\w ]+ )?count$/i.test(field.key))
    );
  });
  return record.findIndex(
    (line, at) =>
      at > Math.max(0, lastField) && (isSignal(line) || (isHeading(line) && record[at - 1] === "")),
  );
}

/** `bare` says that the server puts its notes elsewhere, so that the text has no footer. */
export function readRecords(text: string, isHead: IsHead, bare: boolean): Parts {
  const lines = linesOf(text);
  const advice = !bare && BULLET.test(text) ? adviceStart(lines) : -1;
  const below = advice < 0 ? [] : lines.splice(advice);
  const records: string[][] = [];
  for (const line of lines) {
    if (isHead(line)) records.push([line]);
    else records.at(-1)?.push(line);
  }
  const usual = usualKeys(records);
  const last = records.at(-1) ?? [];
  const footer = bare ? -1 : footerStart(last, usual);
  const tail = [...(footer < 0 ? [] : last.splice(footer)), ...below];
  const rows = records.map((record) => rowOf(record, usual));
  const unclear = below.some(isHead) || rows.some(([, repeats]) => repeats);
  return {
    format: "records",
    value: rows.map(([row]) => row),
    raw: true,
    tail: tail.join("\n"),
    doubt: unclear ? "A row's text cannot be told from the server's own." : undefined,
  };
}

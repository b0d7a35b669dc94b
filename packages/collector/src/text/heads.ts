// The lines with which records begin. Each is known by its start alone: a row's own text comes
// later in the line, so it can add a head but never hide one.
import { isBlank, isNoteKey, isPagingKey, isSignal, keyLine } from "./line-kinds.js";

export type IsHead = (line: string) => boolean;

/** A line, those that follow it, and a test for a later line anywhere in the text. */
export interface Spot {
  readonly line: string;
  readonly next: readonly string[];
  recurs(start: string): boolean;
}

const MARK = /^(?:#{1,6}|={3,}|-{3,}) /;
const NUMBER = /^(?:\p{L}+ )?#?\d+(?:[.):]| of \d|\s*$| [=-])/u;
export const BULLET: RegExp = /^(?:[-*•]|\d+[.)])(?: |$)/;

const startingWith =
  (start: string): IsHead =>
  (line) =>
    line.startsWith(start);

/** "## 1. Title", "### Result 1 of 3", or any heading that fields follow. */
export function markedHead(spot: Spot): IsHead | undefined {
  const { line, next } = spot;
  const mark = MARK.exec(line)?.[0];
  if (mark === undefined) return undefined;
  const isNumbered: IsHead = (each) =>
    each.startsWith(mark) && NUMBER.test(each.slice(mark.length));
  if (isNumbered(line)) return /^\W+page /i.test(line) ? undefined : isNumbered;
  const under = next.findIndex((each) => !isBlank(each));
  const [field, second] = next.slice(under, under + 2).map(keyLine);
  if (mark === "# " || !field || isNoteKey(field.key)) return undefined;
  // One heading above many records is their title.
  const title = spot.recurs(mark)
    ? /^\W+[\p{L} ]+\(\d/u.test(line)
    : (second !== undefined && spot.recurs(field.lead)) || (mark.startsWith("#") && isSignal(line));
  return title ? undefined : startingWith(mark);
}

/** The first of several `Key: value` lines. It is `sure` where they cannot be a list's header. */
export function keyHead(spot: Spot): { isHead: IsHead; sure: boolean } | undefined {
  const first = keyLine(spot.line);
  const end = spot.next.findIndex((line) => !keyLine(line));
  const others = spot.next.slice(0, end < 0 ? undefined : end);
  if (!first || (first.value === "" && !/^\w+:$/.test(spot.line))) return undefined;
  const isId = /(?:^|[ _])(?:id|key|uuid)$/i.test(first.key) && !isNoteKey(first.key);
  const isAside = isNoteKey(first.key) ? isNoteKey : isPagingKey;
  const ofRow = others.some((line) => !isAside(keyLine(line)?.key ?? ""));
  const recurs = spot.recurs(first.lead);
  if (isId ? !ofRow && !recurs : !ofRow) return undefined;
  const sure = isId || recurs;
  return sure || !(isNoteKey(first.key) || BULLET.test(spot.line) || first.value === "")
    ? { isHead: startingWith(first.lead), sure }
    : undefined;
}

export function bulletHead({ line }: Spot): IsHead | undefined {
  if (!BULLET.test(line)) return undefined;
  return /^\d/.test(line)
    ? (each) => /^\d+[.)](?: |$)/.test(each)
    : (each) => each.startsWith(line.charAt(0)) && BULLET.test(each);
}

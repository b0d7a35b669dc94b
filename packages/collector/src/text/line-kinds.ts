// What a line is, by its looks alone.
import { saidIn } from "./sentences.js";

/** A `Key: value` line, which may be a bullet or have its key in bold. */
export interface KeyLine {
  readonly key: string;
  readonly value: string;
  /** The line as far as its colon. */
  readonly lead: string;
}

const KEY =
  /^([ \t]{0,8}(?:[-*•] )?(?:\*\*(\p{L}[^:*]{0,39})(?:\*\*:|:\*\*)|([\p{L}_][\p{L}\d_ .#/()-]{0,39}):))(?: |$)/u;
const PAGING_WORD =
  /\b(?:cursor|token|pages?|paging|pagination|total|count|offset|next|prev|previous|more|truncat\w+|limit|showing|shown|displayed|returned|remaining)\b/i;
const ASIDE_WORD = /\b(?:query|sort|filters?|errors?|warnings?|note|tip|hint|results?|found)\b/i;
const NOTHING =
  /^\W{0,8}(?:results?: )?(?:(?:there (?:are|were) |found )?(?:no|0) (?!more )(?:(?:[\w-]+ ){0,4}(?:found|available|results?|match\w*|returned)\b|\w+s(?: yet)?\W?$)|(?:nothing found|empty(?: list)?)\W?$)/i;
/** "No API key found" has the form of an empty page. */
const LACK =
  /^\W*no (?:\w+ ){0,2}(?:such|access|permissions?|key|token|credentials|connection|session)\b/i;
/** An entry such as `[FILE] a.txt`, `/tmp/a` or `id=1` starts otherwise, whatever words follow. */
const OPENS_AS_WORDS =
  /^(?:\[(?=[^\]]+\]$)|[(*_>.…\p{So}\p{M} ]{0,8})(?:[\p{L}_'’-]+(?:[ *)\]]|[,:][ *]|[.!?:]?$)|[\d,–-]+ (?:\p{Ll}|$))/u;

export const isBlank = (line: string): boolean => /^[\s,;]*$|^sep=.$/.test(line);
export const isHeading = (line: string): boolean => /^(?:#{1,6}|={3,}|-{3,}) /.test(line);
export const isRule = (line: string): boolean => /^(?:-{3,}|={3,}|\*{3,}|```\w*)\s*$/.test(line);
export const withoutBullet = (line: string): string => line.replace(/^(?:[-*•]|\d+[.)]) /, "");

export function keyLine(line: string): KeyLine | undefined {
  const [, lead, bold, plain] = KEY.exec(line) ?? [];
  if (lead === undefined) return undefined;
  return { key: bold ?? plain ?? "", value: line.slice(lead.length).trim(), lead };
}

const spaced = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ");
export const isPagingKey = (name: string): boolean => PAGING_WORD.test(spaced(name));
/** A key that speaks of the answer, not of a row. */
export const isNoteKey = (name: string): boolean =>
  isPagingKey(name) || ASIDE_WORD.test(spaced(name));

export const saysNothing = (line: string): boolean => NOTHING.test(line) && !LACK.test(line);

export const isSignal = (line: string): boolean =>
  (isHeading(line) || OPENS_AS_WORDS.test(line) || /^\w+=\S+$/.test(line)) &&
  Object.keys(saidIn(line)).length > 0;

export const isSentence = (line: string): boolean =>
  OPENS_AS_WORDS.test(line) &&
  (/(?::|\s\S{0,200}[.!?。])[*_)\]]{0,2}$/.test(line.slice(-204)) || /^\[.*\]$/.test(line));

/** A few words, such as "Open issues", which may as well be a row. */
export const isTitle = (line: string): boolean =>
  OPENS_AS_WORDS.test(line) || /^[*\p{So}\p{M} ]{0,6}\p{L}[\p{L}\d ,;'’"*()-]{0,120}$/u.test(line);

/** A line that a server would write about its list. */
export function isNote(line: string): boolean {
  if (isHeading(line) || isRule(line) || saysNothing(line) || isSentence(line)) return true;
  const field = keyLine(line);
  return (field !== undefined && isNoteKey(field.key)) || isSignal(line);
}

export const linesOf = (text: string): string[] => text.split(/\r?\n/);

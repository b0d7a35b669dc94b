import { isRecord } from "@mcp-pagination/lib";

const LONGEST_NOTE = 4000;

/** A line that shows one of the items. */
const ENTRY = /^ *(?:[-•|]|\d+[.)]) .*/gm;

const TOKEN =
  /\b(?:next[ _-]?(?:page[ _-]?)?(?:cursor|token)|(?:page|continuation)[ _-]?token|cursor)\b[*"'`]{0,3} ?[:=][ *]{0,4}["'`]?([^\s"'`]*[^\s"'`.,;)\]*_]_*)/i;
const FLAG = /\bhas[ _]?(?:more|next)\w*\W{1,6}(true|false|yes|no)\b/i;
const MORE =
  /(?<!\bno |\bif )\b(?:more|additional) (?:\w+ ){0,2}(?:available|exist|remain)|\b(?:there are|and) (?:[\d,]+ )?more\b/i;
const TRUNCATED =
  /^\W*truncated\b|\b(?:results?|response|output|list|rows|items|data) (?:(?:was|were|is|are|has been|have been) )?(?:truncated|cut off|capped|limited to)\b/im;
const SHOWN =
  /\b(?:showing|returned|displaying|first)\b[\w ,–-]{1,30}? (?:out )?of (\d[\d,]*)\b(?! pages|\+)/i;
const TOTAL =
  /\btotal(?:[ _]?(?:count|results|items|rows|records))?\W{1,4}(\d[\d,]*)\b(?![.+]\d| pages)/i;

/** What a sentence says about paging, as the fields that JSON would have. */
function fieldsIn(text: string): Record<string, unknown> {
  const token = TOKEN.exec(text)?.[1];
  const flag = FLAG.exec(text)?.[1];
  const total = (
    /\bpage \d+ of\b/i.test(text) ? TOTAL.exec(text) : (SHOWN.exec(text) ?? TOTAL.exec(text))
  )?.[1];
  return {
    ...(token && { next_cursor: /^(?:none|null|n\/a)$/i.test(token) ? null : token }),
    ...(MORE.test(text) && { has_more: true }),
    ...(flag && { has_more: /true|yes/i.test(flag) }),
    ...(TRUNCATED.test(text) && { truncated: true }),
    ...(total && { total: Number(total.replaceAll(",", "")) }),
  };
}

/** What stands beside a list, in other blocks of JSON or in words, as one object. */
export function notesOf(values: readonly unknown[], prose: readonly string[]): unknown {
  // A longer text is the list once more, in which any words may stand.
  const said = prose
    .filter((text) => text.length <= LONGEST_NOTE)
    .map((text) => fieldsIn(text.replace(ENTRY, "")));
  return Object.fromEntries(
    [...said, ...values.filter(isRecord)].flatMap((each) => Object.entries(each)),
  );
}

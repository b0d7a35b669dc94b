// The text outside a list's records, as the fields that JSON would have.
import { isRecord } from "@mcp-pagination/lib";
import { parseJson } from "../json.js";
import { isBlank, isNote, isPagingKey, keyLine, linesOf, withoutBullet } from "./line-kinds.js";
import { LONGEST_LINE, saidIn, type Said } from "./sentences.js";

export type Fields = Record<string, unknown>;

export interface Notes {
  /** What is named: `<count>9</count>`, `# totalCount: 9`. */
  readonly fields: Fields;
  /** What is told in sentences. */
  readonly said: Said;
}

const ELEMENT = /<([\w:.-]{1,60})>([^<]*)<\/\1>/g;
const COMMENT = /^# ([\w.-]{1,80}):(?: (.*))?$/;
const MOST_NOTE_LINES = 200;

function scalar(name: string, spelled: string): unknown {
  const text = spelled.trim();
  if (/^(?:null|none|)$/i.test(text)) return null;
  if (/^(?:true|false)$/i.test(text)) return /true/i.test(text);
  return /^(?:0|[1-9]\d{0,14})$/.test(text) && !/cursor|token/i.test(name) ? Number(text) : text;
}

/** An object of nothing but paging fields, on a line of its own. */
export function pagingObject(value: unknown): Fields | undefined {
  const names = isRecord(value) ? Object.keys(value) : [];
  return names.length > 0 && names.every(isPagingKey) ? (value as Fields) : undefined;
}

function namedIn(line: string): [string, unknown][] {
  if (line.startsWith("{")) return Object.entries(pagingObject(parseJson(line)) ?? {});
  const comment = COMMENT.exec(line);
  return (comment ? [comment] : [...line.matchAll(ELEMENT)]).map(([, name = "", text = ""]) => [
    name,
    scalar(name, text),
  ]);
}

/** `pageInfo.endCursor` becomes a field of `pageInfo`. */
function nested(entries: readonly [string, unknown][]): Fields {
  const holders = new Map<string, [string, unknown][]>();
  const flat = entries.filter(([name, value]) => {
    const dot = name.indexOf(".");
    if (dot < 1) return true;
    const holder = holders.get(name.slice(0, dot)) ?? [];
    holders.set(name.slice(0, dot), holder);
    holder.push([name.slice(dot + 1), value]);
    return false;
  });
  return Object.fromEntries([
    ...flat,
    ...[...holders].map(([name, inner]) => [name, nested(inner)] as const),
  ]);
}

/** Where two lines disagree, the later wins. Of a long text, the first and last lines are read. */
export function notesIn(all: readonly string[]): Notes {
  const filled = all.filter((line) => !isBlank(line));
  const lines = filled.filter(
    (_, at) => at < MOST_NOTE_LINES || at >= filled.length - MOST_NOTE_LINES,
  );
  const named: [string, unknown][] = [];
  const said: Said = {};
  for (const whole of lines) {
    const line = whole.slice(0, LONGEST_LINE).trim();
    const own = namedIn(line);
    named.push(...own);
    for (const text of own.length > 0 ? own.map(([, value]) => value) : [line]) {
      if (typeof text === "string") Object.assign(said, saidIn(text));
    }
  }
  return { fields: nested(named), said };
}

/** "Found 3" is a total only where it exceeds the page, of `rows` rows if those are known. */
export function fieldsOf({ fields, said }: Notes, rows = Infinity): Fields {
  const { shown, found, pastEnd, ...signals } = said;
  const count = found !== undefined && { [found > (shown ?? rows) ? "total" : "count"]: found };
  return { ...count, ...signals, ...fields };
}

/** The signals in blocks of words beside a list that came as JSON. Such a block may show the rows again. */
export function notesBeside(blocks: readonly string[]): Fields {
  const isOwn = (line: string): boolean =>
    withoutBullet(line) === line && (isNote(line) || (line.startsWith("<") && !keyLine(line)));
  const lines = blocks.flatMap((block) => {
    const all = linesOf(block).filter((line) => !isBlank(line));
    const isRow = (line: string): boolean => !isOwn(line.slice(0, LONGEST_LINE));
    const first = all.findIndex(isRow);
    return first < 0 ? all : [...all.slice(0, first), ...all.slice(all.findLastIndex(isRow) + 1)];
  });
  return fieldsOf(notesIn(lines));
}

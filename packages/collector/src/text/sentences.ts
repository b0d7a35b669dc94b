// What one line of a server's own words says about paging.

/** The fields bear the names that JSON would give them, but for the last three. */
export interface Said {
  next_cursor?: string | null;
  next_offset?: number;
  has_more?: boolean;
  truncated?: true;
  total?: number;
  offset?: number;
  page?: number;
  /** The rows on this page. */
  shown?: number;
  /** "Found 3": the rows on this page, or all of them. */
  found?: number;
  /** The page that was asked for does not exist, and another is shown. */
  pastEnd?: true;
}

/** Longer than any token, and short enough for any pattern. */
export const LONGEST_LINE = 8000;

const N = String.raw`(\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?![\d+]|[.,]\d)`;
const pattern = (source: string): RegExp => new RegExp(source.replaceAll("#", N), "i");

const TOKEN =
  /\b(?:next[ _-]?(?:page[ _-]?)?(?:cursor|token)|(?:page|continuation)[ _-]?token|(?<!prev(?:ious)?[ -]|start |current )cursor)\b(?:["'`]? ?[:=] {0,4}| (?=["'`]))(?:`?"([^"]*)"|`([^`]*)`|'([^']*)'|(\S+))/gi;
const FLAG = /\bhas[ _]?(?:more|next)\w{0,12}\W{1,6}(true|false|yes|no)\b/i;
const MORE =
  /(?<!\bno |\bif )\b(?:more|additional) (?:\w+ ){0,3}(?:available|exist|remain)|\b(?:there are|and) (?:[\d,]+ )?more\b|^next page: \d|^(?:to )?continue(?:,| with| from)|\b(?:to (?:see|get|fetch|load)|for) (?:more (?:results|items|rows)|the next page)\b/i;
const END = /\bno (?:more|further|additional) (?!than)|\bend of (?:the )?(?:results|list)\b/i;
const TRUNCATED =
  /^\W{0,8}truncated\b|\b(?:results?|response|output|list|rows|items|data) (?:(?:was|were|is|are|has been|have been) )?(?:truncated|cut off|capped|limited to)\b/i;
const PAST_END = /^(?:invalid page|page (?:\d+ )?(?:is )?out of range)\b.{0,60}\bfirst page/i;
const NEXT_OFFSET = /* @__PURE__ */ pattern(
  String.raw`\b(?:next[ _]offset|(?:next|again|continue|use|more)\b.{0,60}?\b(?:offset|start_?at|skip))["'\x60]? ?[:=] ?#`,
);
const SHOWS = String.raw`\b(?:showing|shown|returned|returning|displaying|first)\b:? (?:[a-z]+ ){0,2}?`;
const RANGE = /* @__PURE__ */ pattern(
  String.raw`(?:${SHOWS}|^(?:[a-z]+ )?)# ?(?:-|–|to) ?# (?:out )?of #`,
);
const PART = /* @__PURE__ */ pattern(
  String.raw`(?:${SHOWS}(?<!page )|\b(?:found|only) |\(|^)# (?:[a-z]+ ){0,2}?(?:out )?of #(?! pages)`,
);
const SHOWN = /* @__PURE__ */ pattern(
  String.raw`\b(?:showing|shown|returned|returning|displaying):? (?:the first |first )?#(?! ?(?:-|–|to) ?\d)`,
);
const PAGE = /* @__PURE__ */ pattern(String.raw`\bpage #(?: of |/)#`);
const TOTAL = /* @__PURE__ */ pattern(
  String.raw`\btotal(?:[ _]?(?:count|results|items|rows|records))?\W{1,4}#(?! pages)|\b# (?:in )?total\b(?! pages)`,
);
const FOUND = /* @__PURE__ */ pattern(
  String.raw`\b(?:found|count|resulted in):? #|(?<![\d,.])# (?:[a-z]+ ){0,2}found\b|\(#(?: [a-z]+)?\):?$|^# [a-z]+[:.]$`,
);
/** The caller's own query, which may hold any words. */
const ECHO = /\b(?:for|matching|query|collection):? ["'`].{0,500}["'`]|\bresults for:.*/i;

function numbers(form: RegExp, line: string): number[] {
  const groups: (string | undefined)[] = form.exec(line)?.slice(1) ?? [];
  return groups.flatMap((digits) => (digits ? Number(digits.replaceAll(",", "")) : []));
}

function tokenIn(line: string): string | null | undefined {
  const [, double, back, single, bare] = [...line.matchAll(TOKEN)].at(-1) ?? [];
  const token = double ?? back ?? single ?? bare?.replace(/[.,;)\]"'`]{1,4}$/, "");
  return token !== undefined && /^(?:none|null|n\/a|)$/i.test(token) ? null : token;
}

function moreIn(line: string): boolean | undefined {
  const flag = FLAG.exec(line)?.[1];
  if (flag) return /true|yes/i.test(flag);
  if (MORE.test(line)) return true;
  return END.test(line) ? false : undefined;
}

function countsIn(line: string): Said {
  const [from, to = 0, all = 0] = numbers(RANGE, line);
  if (from !== undefined) {
    const offset = Math.max(0, from - 1);
    return { offset, shown: to - offset, total: all, has_more: to < all };
  }
  const [page, pages = 0] = numbers(PAGE, line);
  const unpaged = line.replace(PAGE, "");
  const [shown = numbers(SHOWN, unpaged)[0], total = numbers(TOTAL, unpaged)[0]] = numbers(
    PART,
    unpaged,
  );
  return {
    shown,
    total,
    found: numbers(FOUND, unpaged)[0],
    ...(page !== undefined && { page, has_more: page < pages }),
  };
}

export function saidIn(whole: string): Said {
  const line = whole
    .slice(0, LONGEST_LINE)
    .replace(/^#+ |\*\*/g, "")
    .trim();
  const words = line.replace(TOKEN, "").replace(ECHO, "");
  const counts = countsIn(words);
  const said: Said = {
    ...counts,
    next_cursor: tokenIn(/^(?:search )?results for\b/i.test(line) ? "" : line),
    next_offset: numbers(NEXT_OFFSET, words)[0],
    has_more: moreIn(words) ?? counts.has_more,
    truncated: TRUNCATED.test(words) || undefined,
    pastEnd: PAST_END.test(words) || undefined,
  };
  return Object.fromEntries(Object.entries(said).filter(([, value]) => value !== undefined));
}

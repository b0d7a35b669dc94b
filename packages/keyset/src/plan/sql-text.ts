import type { Dialect } from "../dialect.js";
import { KeysetError } from "../error.js";

const COMMON = String.raw`/\*[\s\S]*?(?:\*/|$)|"[^"]*"|` + "`[^`]*`";

/** Block comments and quoted names, and then an engine's own line comments and strings. */
export const tokensWith = (own: RegExp): RegExp => new RegExp(`${COMMON}|${own.source}`, "g");

/** The same text, at the same length, with comments blanked, and strings and quoted names filled in. */
export function masked(sql: string, { tokens }: Dialect): string {
  return sql.replace(tokens, (token) =>
    (/^[-/#]/.test(token) ? " " : /^["`[]/.test(token) ? "_" : "0").repeat(token.length),
  );
}

/** As `masked`, with all that is in parentheses filled in too. */
export function topLevel(sql: string, dialect: Dialect): string {
  let depth = 0;
  return masked(sql, dialect).replace(/[()]|[^()]+/g, (part) => {
    if (part === "(") return depth++ === 0 ? part : "_";
    if (part === ")") return --depth === 0 ? part : "_";
    return depth > 0 ? "_".repeat(part.length) : part;
  });
}

/** The user's query without its closing semicolon and comments, so that it can be wrapped. */
export function wrappable(sql: string, dialect: Dialect): string {
  const top = topLevel(sql, dialect).replaceAll(";", " ").trimEnd();
  if (/\b(?:limit|offset)\s+[\d?$:@(]|\bfetch\s+(?:first|next)\b/i.test(top)) {
    throw new KeysetError(
      "invalid_options",
      "The query has a LIMIT or OFFSET, so its rows could differ from page to page. Remove it.",
    );
  }
  return sql.slice(0, top.length);
}

/** What follows the query's own ORDER BY, unless DISTINCT ON needs that to choose its rows. */
export function ownOrder(sql: string, dialect: Dialect): string | undefined {
  const top = topLevel(sql, dialect);
  const found = /\bdistinct\s+on\b/i.test(top) ? null : /\border\s+by\s/i.exec(top);
  return found ? sql.slice(found.index + found[0].length).trim() : undefined;
}

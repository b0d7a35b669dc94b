import type { Dialect } from "../dialect.js";
import { KeysetError } from "../error.js";

const COMMON = String.raw`/\*[\s\S]*?(?:\*/|$)|"[^"]*"|` + "`[^`]*`";
const TOKENS = {
  postgres: new RegExp(
    String.raw`${COMMON}|--.*|\b[eE]'(?:[^'\\]|\\[\s\S])*'|'[^']*'|\$([A-Za-z_]*)\$[\s\S]*?\$\1\$`,
    "g",
  ),
  mysql: new RegExp(String.raw`${COMMON}|(?:--(?=\s|$)|#).*|'(?:[^'\\]|\\[\s\S])*'`, "g"),
  sqlite: new RegExp(String.raw`${COMMON}|--.*|'[^']*'`, "g"),
};

/**
 * The same text, at the same length, with comments blanked, and with strings, quoted names and all
 * that is in parentheses filled in. What is left to match is the top level of the statement.
 */
export function topLevel(sql: string, { name }: Dialect): string {
  const masked = sql.replace(TOKENS[name], (token) =>
    (/^[-/#]/.test(token) ? " " : /^["`]/.test(token) ? "_" : "0").repeat(token.length),
  );
  let depth = 0;
  return masked.replace(/[()]|[^()]+/g, (part) => {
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

/** Errs towards yes, which costs a seek and no row. */
export function isCompound(sql: string): boolean {
  return /\bunion\b/i.test(sql);
}

/** What follows the query's own ORDER BY, unless DISTINCT ON needs that to choose its rows. */
export function ownOrder(sql: string, dialect: Dialect): string | undefined {
  const top = topLevel(sql, dialect);
  const found = /\bdistinct\s+on\b/i.test(top) ? null : /\border\s+by\s/i.exec(top);
  return found ? sql.slice(found.index + found[0].length).trim() : undefined;
}

import { invalidOptions } from "../core/refusals.js";

export interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** How many parentheses enclose it. */
  readonly depth: number;
}

/** The words, strings and signs of a query, without its comments. */
export function tokensOf(sql: string, opaque: RegExp): Token[] {
  const tokens: Token[] = [];
  let depth = 0;
  for (const match of sql.matchAll(new RegExp(`${opaque.source}|[\\p{L}\\p{N}_$]+|\\S`, "gu"))) {
    const [text] = match;
    if (match.groups?.comment) continue;
    if (text === ")") depth--;
    tokens.push({ text, start: match.index, end: match.index + text.length, depth });
    if (text === "(") depth++;
  }
  return tokens;
}

/** The query as it can stand in parentheses: without a final semicolon, and on lines of its own. */
export function subquery(sql: string, opaque: RegExp): string {
  const tokens = tokensOf(sql, opaque);
  const last = tokens.findLastIndex(({ text }) => text !== ";");
  if (last < 0) throw invalidOptions("query.sql is empty.");
  const top = tokens.slice(0, last + 1).filter(({ depth }) => depth === 0);
  const words = top.map(({ text }) => text.toLowerCase());
  if (words.includes(";")) throw invalidOptions("The query must be a single SELECT.");
  if (/(?<!\. |\bas )(?<!\S)(limit|fetch first|fetch next) /.test(words.join(" "))) {
    throw invalidOptions("The query has a LIMIT, which would pass for its end. Remove it.");
  }
  return `${sql.slice(0, tokens[last + 1]?.start)}\n`;
}

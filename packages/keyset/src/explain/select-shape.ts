import { tokensOf, type Token } from "../plan/sql-text.js";

export interface Origin {
  /** The table or alias before the dot. */
  readonly qualifier?: string | undefined;
  readonly sql: string;
  readonly computed: boolean;
}

/** As much of a plain SELECT as it takes to suggest an index. Paging never relies on it. */
export interface SelectShape {
  /** The tables, by alias. */
  readonly tables: Map<string, string>;
  /** Where result columns come from, by name. */
  readonly origins: Map<string, Origin>;
  /** The columns that WHERE sets equal to one value. */
  readonly fixed: Origin[];
}

const NAME = /^[\p{L}_"`[]/u;
const CLAUSE = /^(where|on|using|join|inner|left|right|full|cross|natural|order|force|use)$/i;

export const bare = (name: string): string => name.replace(/^["`[]|["`\]]$/g, "").toLowerCase();
const is = (token: Token | undefined, pattern: RegExp): boolean => pattern.test(token?.text ?? "");

function cut(tokens: readonly Token[], at: RegExp): Token[][] {
  const pieces: Token[][] = [[]];
  for (const token of tokens) {
    if (token.depth === 0 && is(token, at)) pieces.push([]);
    else pieces.at(-1)?.push(token);
  }
  return pieces;
}

function originOf(tokens: readonly Token[], sql: string): Origin {
  const path = tokens.length % 2 === 1 && tokens.every((it, at) => is(it, at % 2 ? /^\.$/ : NAME));
  if (path)
    return { qualifier: tokens.at(-3)?.text, sql: tokens.at(-1)?.text ?? "", computed: false };
  return { sql: sql.slice(tokens[0]?.start, tokens.at(-1)?.end), computed: true };
}

/** Undefined for a query that groups, unites or starts with WITH. */
export function selectShape(sql: string, opaque: RegExp): SelectShape | undefined {
  const tokens = tokensOf(sql, opaque);
  if (!is(tokens[0], /^select$/i)) return undefined;
  if (cut(tokens, /^(distinct|group|union|intersect|except|over)$/i).length > 1) return undefined;
  const [list = [], rest = []] = cut(tokens.slice(1), /^from$/i);
  const [from = [], filter = []] = cut(rest, /^where$/i);

  const tables = new Map<string, string>();
  for (const piece of cut(from, /^(join|,)$/i)) {
    const end = piece.findIndex((token) => is(token, CLAUSE));
    const words = piece.slice(0, end < 0 ? undefined : end).filter((it) => !is(it, /^as$/i));
    if (!is(words[0], NAME)) return undefined;
    const name = words.slice(0, is(words[1], /^\.$/) ? 3 : 1).map(({ text }) => text);
    tables.set(bare(words.at(-1)?.text ?? ""), name.join(""));
  }

  const origins = new Map<string, Origin>();
  for (const item of cut(list, /^,$/)) {
    const expression = is(item.at(-2), /^as$/i) ? item.slice(0, -2) : item;
    origins.set(bare(item.at(-1)?.text ?? ""), originOf(expression, sql));
  }

  // Query builders put a whole condition in parentheses.
  const flat = filter.filter((it) => !is(it, /^[()]$/)).map((it) => ({ ...it, depth: 0 }));
  const conjuncts = cut(flat, /^(or|select)$/i).length > 1 ? [] : cut(flat, /^and$/i);
  const fixed = conjuncts.flatMap((conjunct) => {
    const [left = [], right = []] = cut(conjunct, /^=$/);
    const origin = originOf(left, sql);
    return is(right[0], /^[?$:@'\d]|^(true|false)$/i) && !origin.computed ? [origin] : [];
  });
  return { tables, origins, fixed };
}

// Small changes to a query, where DuckDB would not do what it plainly asks.
import type { Span } from "../engine/engine-error.js";
import type { ColumnType } from "../types/column-type.js";
import { equates, nameOf, textOf, type Expression } from "./plan.js";
import { coerced, NUMBER } from "./review.js";
import type { Syntax } from "./syntax.js";
import type { Trace, Use } from "./trace.js";

/** A change to the query's text, which is made only where that text is as expected. */
export interface Edit extends Span {
  readonly from: RegExp;
  readonly to: string;
}

const spanOf = (expression: Expression | undefined): Span => ({
  at: expression?.query_location ?? 0,
  length: expression?.query_location_length ?? 0,
});

/** DuckDB cuts a quoted literal to fit the other side: '1.4' would equal 1, and 23:00 its whole day. */
function keepLiteral({ children: [literal] = [], return_type: to }: Expression): Edit[] {
  const text = literal?.type === "VALUE_CONSTANT" ? textOf(literal) : undefined;
  if (text === undefined || !to) return [];
  const decimals = /^-?\d*\.(\d+)$/.exec(text)?.[1]?.length ?? 0;
  if (NUMBER.test(to.id) && decimals > (to.type_info?.scale ?? 0)) {
    return [{ ...spanOf(literal), from: /^'([^']*)'$/, to: "($1)" }];
  }
  const timed = /^(?:DATE|TIMESTAMP)$/.test(to.id) && /^[\d-]{8,10}[T ]\d/.test(text);
  return timed ? [{ ...spanOf(literal), from: /^'[^']*'$/, to: "($&::TIMESTAMPTZ)" }] : [];
}

/** A search for '%error%' ignores case, even where two values differ by case alone. */
function searchAnyCase({ expression, operands: [text, pattern] }: Use): Edit[] {
  if (!/^(?:!?~~|(?:not_)?like_escape)$/.test(nameOf(expression)) || !text) return [];
  const { sources, extracted } = text.lineage;
  const exact = [...sources, ...extracted].some((type) => type.kind === "text" && type.identifier);
  if (exact || !textOf(pattern?.expression)?.includes("%")) return [];
  return [{ ...spanOf(expression), from: /^(not\s+)?like\b/i, to: "$1ILIKE" }];
}

type IgnoresCase = (type: ColumnType) => boolean;

/** Some functions drop the collation, yet `_json ->> 'status' = 'open'` is to find 'Open' too. */
function equalAnyCase({ expression, operands }: Use, ignoresCase: IgnoresCase): Edit[] {
  if (!equates(expression)) return [];
  const types = operands.flatMap(({ expression: { return_type: type }, lineage }) =>
    type?.id === "VARCHAR" && type.type_info?.alias !== "JSON" && !lineage.same
      ? [...lineage.sources, ...lineage.extracted]
      : [],
  );
  if (types.length === 0 || !types.every(ignoresCase)) return [];
  return operands
    .filter((each) => textOf(each.expression) !== undefined)
    .map((each) => ({ ...spanOf(each.expression), from: /^'.*'$/s, to: "($& COLLATE NOCASE)" }));
}

export function editsFor(trace: Trace, syntax: Syntax, ignoresCase: IgnoresCase): Edit[] {
  return [
    ...coerced(trace, syntax).flatMap(keepLiteral),
    ...trace.uses.flatMap((use) => [...searchAnyCase(use), ...equalAnyCase(use, ignoresCase)]),
  ];
}

export function edited(sql: string, edits: readonly Edit[]): string {
  const bytes = Buffer.from(sql);
  let [text, done] = ["", 0];
  for (const { at, length, from, to } of edits.toSorted((a, b) => a.at - b.at)) {
    if (at < done) continue;
    text +=
      bytes.toString("utf8", done, at) + bytes.toString("utf8", at, at + length).replace(from, to);
    done = at + length;
  }
  return text + bytes.toString("utf8", done);
}

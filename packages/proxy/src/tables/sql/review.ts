// What DuckDB would run without complaint, and answer wrongly.
import { clip } from "@mcp-pagination/lib";
import { TableError } from "../table-error.js";
import { sortablePattern } from "../types/clues.js";
import type { ColumnType } from "../types/column-type.js";
import { about } from "./hints.js";
import { merged, type Lineage } from "./lineage.js";
import { isCast, nameOf, textOf, type Expression } from "./plan.js";
import type { Syntax } from "./syntax.js";
import type { Trace, Use } from "./trace.js";

const COMPARES_ORDER = /^COMPARE_(?:GREATER|LESS|(?:NOT_)?BETWEEN)/;
const ORDERS_FIRST = /^(?:min|max|median|quantile\w*|(?:list|array)_(?:\w*sort|grade_up))$/;
const ORDERS_SECOND = /^(?:arg_?(?:min|max)\w*|(?:min|max)_by)$/;
const SEARCHES = /^(?:contains|(?:list|array)_(?:contains|has|position|indexof))$/;
export const NUMBER: RegExp = /^(?:U?(?:TINY|SMALL|BIG|HUGE)INT|U?INTEGER|DECIMAL|FLOAT|DOUBLE)$/;

const YEAR_LAST = /^\d\d?[-/ ]\d\d?[-/ ]\d/;

const compares = ({ expression }: Use): boolean =>
  expression.type.startsWith("COMPARE_") || SEARCHES.test(nameOf(expression));

/** The operands whose order decides the result. */
export function ordered({ expression, operands }: Use): Use["operands"] {
  const name = nameOf(expression);
  if (COMPARES_ORDER.test(expression.type) || /^(?:greatest|least)$/.test(name)) return operands;
  if (ORDERS_SECOND.test(name)) return operands.slice(1, 2);
  const applied = /^(?:list|array)_aggr/.test(name) ? textOf(operands[1]?.expression) : name;
  return ORDERS_FIRST.test(applied ?? "") ? operands.slice(0, 1) : [];
}

const misleads = (type: ColumnType): boolean =>
  type.kind === "text" ? type.unordered : type.kind === "json" && type.example !== undefined;

function refuseOrder({ sources, extracted }: Lineage): void {
  const column = [...sources, ...extracted].find(misleads);
  if (column) {
    throw new TableError(
      `As text, '9' is above '10', so this order would be wrong. ${about(column)} For the order of its text, write encode(${column.label}).`,
    );
  }
  const typed = extracted.find(({ kind }) => kind === "number" || kind === "time");
  if (!typed) return;
  throw new TableError(
    `JSON gives text, in which '9' is above '10', so this order would be wrong. Use the column itself, or cast the text. ${about(typed)}`,
  );
}

/** A UNION of numbers and text is text. */
function refusePooledOrder({ sources }: Lineage): void {
  const [number, text] = ["number", "text"].map((kind) =>
    sources.find((type) => type.kind === kind),
  );
  if (!number || !text) return;
  throw new TableError(
    `Numbers that are put together with text become text, in which '9' is above '10'. Write try_cast(${text.label} AS DOUBLE) on the side of the text. ${about(text)}`,
  );
}

/** '050' is below '100', and '50' is not. A year sorts with any longer date. */
function refuseOtherPattern({ expression, operands }: Use): void {
  const bounds = COMPARES_ORDER.test(expression.type)
    ? operands.flatMap((each) => textOf(each.expression) ?? [])
    : [];
  for (const type of operands.flatMap(({ lineage }) => (lineage.same ? lineage.sources : []))) {
    const pattern = type.kind === "text" ? type.pattern : undefined;
    const fits = (bound: string): boolean =>
      bound === "" ||
      sortablePattern(bound) === pattern ||
      (/^0000-/.test(pattern ?? "") && pattern?.startsWith(bound.replace(/\d/g, "0")) === true);
    if (!pattern || bounds.every(fits)) continue;
    throw new TableError(
      `As text, '9' is above '10', so write the bound like the values, with as many digits. ${about(type)}`,
    );
  }
}

/** The operands that the engine casts of its own accord, in order to compare them. */
export const coerced = (trace: Trace, { casts }: Syntax): Expression[] =>
  trace.uses
    .filter(compares)
    .flatMap(({ operands }) => operands.map(({ expression }) => expression))
    .filter(
      (each) =>
        isCast(each) && (each.query_location === undefined || !casts.has(each.query_location)),
    );

/** DuckDB reads '18/12/19' as in the year 18, and drops the zone unless it makes a TIMESTAMPTZ. */
function miscast(text: string | undefined, to: string): boolean {
  if (YEAR_LAST.test(text ?? "")) return true;
  return !to.includes("ZONE") && /:\d\d[\d.]* ?(?:[+-]\d|[A-Z]{3})/.test(text ?? "");
}

function refuseTimeCast({ expression, operands: [text] }: Use): void {
  const to = expression.return_type?.id ?? "";
  if (!isCast(expression) || !/^(?:DATE|TIMESTAMP)/.test(to) || !text) return;
  const literal = textOf(text.expression) ?? "";
  if (YEAR_LAST.test(literal)) {
    throw new TableError(
      `Write the date '${clip(literal, 40)}' with its year first, as in '2024-01-31'.`,
    );
  }
  if (!text.lineage.same) return;
  const column = text.lineage.sources.find(
    (type) => type.kind === "text" && (miscast(type.figure, to) || miscast(type.odd, to)),
  );
  if (column) throw new TableError(`A cast to ${to} would misread this text. ${about(column)}`);
}

/** Refuses to order text that holds figures, to guess at its dates, or to take '007' for 7. */
export function refuseMisreadings(trace: Trace, syntax: Syntax): void {
  const compared = trace.uses.flatMap(ordered).map(({ lineage }) => lineage);
  for (const lineage of [...trace.sorted, ...compared]) {
    refuseOrder(lineage);
    if (trace.pooled.includes(lineage)) refusePooledOrder(lineage);
  }
  trace.uses.forEach(refuseOtherPattern);
  trace.uses.forEach(refuseTimeCast);
  const toNumbers = new Set(
    coerced(trace, syntax).filter((cast) => NUMBER.test(cast.return_type?.id ?? "")),
  );
  for (const { expression, operands } of trace.uses) {
    const {
      sources = [],
      extracted = [],
      same,
    } = (toNumbers.has(expression) && operands[0]?.lineage) || {};
    const rounded = extracted.find((type) => type.kind === "number" && type.scale > 0);
    if (rounded && /INT/.test(expression.return_type?.id ?? "")) {
      throw new TableError(
        `Text from JSON would be rounded, so that 50.40 equals 50. Use the column itself, or cast it with ::DOUBLE. ${about(rounded)}`,
      );
    }
    const column = [...(same ? sources : []), ...extracted].find(
      (type) => type.kind === "text" && type.figure !== undefined,
    );
    if (!column) continue;
    throw new TableError(
      `Text is compared with a number, which would take '007' for 7. Put the number in quotes, or cast it with ::VARCHAR. ${about(column)}`,
    );
  }
}

/** Text that is matched against other text, column with column. */
export function meetings(trace: Trace): (readonly ColumnType[])[] {
  const compared = trace.uses
    .filter(compares)
    .map(({ operands }) =>
      merged(operands.map(({ lineage }) => lineage).filter(({ same }) => same)),
    );
  return [...compared, ...trace.pooled].map(({ sources }) =>
    sources.filter(({ kind }) => kind === "text"),
  );
}

/** DuckDB rounds the median of 9.50 and 9.51 to the decimals of its column. */
export const interpolatesDecimals = ({ uses }: Trace): boolean =>
  uses.some(
    ({ expression, operands }) =>
      /^(?:(?:list_)?median|quantile_cont|mad)$/.test(nameOf(expression)) &&
      operands[0]?.expression.return_type?.id === "DECIMAL",
  );

import type { Position } from "@mcp-pagination/contract";
import type { Operator, PageRequest, Part } from "../core/dialect.js";
import type { Plan, Term } from "./plan.js";
import type { Range } from "./ranges.js";
import type { Bind } from "./writer.js";

/** Above this many split values, a statement of one branch each costs more than it saves. */
const MOST_SPLITS = 64;
/** SQLite's limit on the terms of a compound select. */
const MOST_BRANCHES = 500;

/** Conditions that are written later, when their turn in the statement comes. */
export type Filter = (bind: Bind) => string[];

export function compare({ ref, codec }: Term, operator: Operator, part: Part, bind: Bind): string {
  return (
    codec.compare?.(ref, operator, part, bind) ?? `${ref} ${operator} ${codec.operand(part, bind)}`
  );
}

export function where(conditions: readonly string[]): string {
  return conditions.length > 0 ? ` where ${conditions.join(" and ")}` : "";
}

export function splitFilter({ splitRef }: Plan, values: PageRequest["split"]): Filter {
  return (bind) => (splitRef && values ? [`${splitRef} in (${values.map(bind).join(", ")})`] : []);
}

/** One filter for each branch of the split. No row passes two of them. */
export function splitFilters(plan: Plan, request: PageRequest, ranges: number): Filter[] {
  const { splitRef } = plan;
  const { split, overlapping } = request;
  if (!splitRef || !split || split.length > Math.min(MOST_SPLITS, MOST_BRANCHES / ranges)) {
    return [splitFilter(plan, split)];
  }
  return split.map((value, at) => (bind) => [
    `${splitRef} = ${bind(value)}`,
    ...(overlapping && at > 0
      ? [`${splitRef} not in (${split.slice(0, at).map(bind).join(", ")})`]
      : []),
  ]);
}

export interface RangeStyle {
  readonly isNull?: (ref: string) => string;
  /** Writes the last of a range's equalities. */
  readonly lastEqual?: (ref: string, operand: string) => string;
}

export function rangeConditions(
  terms: readonly Term[],
  { at, test, through }: Range,
  after: Position = [],
  bind: Bind,
  { isNull = (ref) => `${ref} is null`, lastEqual }: RangeStyle = {},
): string[] {
  const equal = terms.slice(0, at).map((term, index) => {
    const part = after[index];
    if (part == null) return isNull(term.ref);
    return lastEqual && index === at - 1
      ? lastEqual(term.ref, term.codec.operand(part, bind))
      : compare(term, "=", part, bind);
  });
  const term = terms[at] as Term;
  if (test === "all") return equal;
  if (test === "null") return [...equal, isNull(term.ref)];
  if (test === "value") return [...equal, `${term.ref} is not null`];
  const operator = term.descending ? "<" : ">";
  if (through === at) return [...equal, compare(term, operator, after[at] as Part, bind)];
  const run = terms.slice(at, through + 1);
  const operands = run.map(({ codec }, index) => codec.operand(after[at + index] as Part, bind));
  const refs = run.map(({ ref }) => ref);
  return [...equal, `(${refs.join(", ")}) ${operator} (${operands.join(", ")})`];
}

/**
 * The list of an ORDER BY. The first `settled` terms are all NULL or never NULL in the rows at
 * hand, so they keep the placement that an ordinary index has.
 */
export function orderList(
  { dialect, terms }: Plan,
  settled = 0,
  refOf: (term: Term, at: number) => string = ({ ref }) => ref,
): string {
  const list = terms.map((term, at) => {
    const ref = refOf(term, at);
    const sort = term.descending ? `${ref} desc` : ref;
    if (term.native || at < settled) return sort;
    if (dialect.engine === "mysql") return `${ref} is ${term.nullsLast ? "" : "not "}null, ${sort}`;
    return `${sort} nulls ${term.nullsLast ? "last" : "first"}`;
  });
  return list.join(", ");
}

export const settledBy = ({ at, test }: Range): number => (test === "all" ? 0 : at + 1);

/** The expressions of a page's hidden cells. */
export function pageCells(plan: Plan, { rendered, ranked }: PageRequest): string[] {
  return [
    ...(rendered ? plan.terms.map(({ codec, ref }) => codec.render(ref)) : []),
    ...(ranked ? [`rank() over (order by ${orderList(plan)})`] : []),
  ];
}

import type { ItemKey, Position } from "@mcp-pagination/contract";
import { QUERY, type Bind, type Dialect, type Statement } from "../dialect.js";
import type { Params, SplitValue } from "../options.js";
import { among, asRange, hasKey, inRanges } from "./predicates.js";
import type { Range } from "./ranges.js";
import { isDirect, type Column, type Shape } from "./shape.js";
import { branchesOf, unionAll, type Branch } from "./split.js";

/** One read's query. */
export interface Target {
  readonly dialect: Dialect;
  readonly shape: Shape;
  readonly params: Params;
  readonly splitValues: readonly SplitValue[];
}

/** A statement, and the columns of ours that follow the user's. The rendered ones come first. */
export interface Select extends Statement {
  readonly hidden: readonly string[];
  /** The column that is equal for rows that tie in the whole order. */
  readonly rank?: string | undefined;
}

/** Lower case and unbroken, so that no naming plugin changes it. */
const hiddenName = (index: number): string => `keyset${index}`;

function rendered(shape: Shape, columns: readonly Column[]): string[] {
  return columns
    .filter((column) => !isDirect(shape, column))
    .map(({ codec, sql }) => codec.render(sql));
}

const selectList = (visible: readonly string[], hidden: readonly string[]): string =>
  [...visible, ...hidden.map((sql, at) => `${sql} as ${hiddenName(at)}`)].join(", ");

const where = (terms: readonly string[]): string =>
  terms.length > 0 ? ` where ${terms.join(" and ")}` : "";

/** The first `settled` columns are known to be all NULL or all not, so their placement is moot. */
function orderBy(dialect: Dialect, columns: readonly Column[], settled = 0): string {
  const terms = columns.map(({ sql, descending, nativeNulls, nullsFirst }, at) => {
    const term = descending ? `${sql} desc` : sql;
    if (nativeNulls || (at < settled && !dialect.indexesPlaceNulls)) return term;
    return (
      dialect.placeNulls?.(sql, term, nullsFirst) ??
      `${term} nulls ${nullsFirst ? "first" : "last"}`
    );
  });
  return terms.join(", ");
}

function splitTerms({ split }: Shape, branch: Branch, bind: Bind, ranged = false): string[] {
  if (split === undefined) return [];
  const { values, except } = branch;
  const term = ranged ? asRange(split, values[0] ?? null, bind) : among(split, values, bind);
  return except.length > 0 ? [term, `not ${among(split, except, bind)}`] : [term];
}

/** Within one range, a column is all NULL or all not. Ranges joined by OR share less. */
function settledBy(ranges: readonly Range[]): number {
  const at = Math.min(...ranges.map((range) => range.at));
  if (ranges.length === 0) return 0;
  return ranges.length === 1 ? at + 1 : Math.max(at, 1);
}

function guards({ dialect: { directGuard }, shape }: Target): string[] {
  if (!shape.direct || !directGuard) return [];
  return shape.columns.filter(({ isKey }) => !isKey).map(({ sql }) => directGuard.condition(sql));
}

export function pageSelect(
  target: Target,
  position: Position,
  ranges: readonly Range[],
  limit: number,
): Select {
  const { dialect, shape } = target;
  const { columns } = shape;
  const builder = dialect.builder({ sql: shape.sql, params: target.params });
  const branches = branchesOf(dialect, target.splitValues);
  // Only the engine knows whether "a" and "A" are one key.
  const ranked = shape.keys.some((key) => key.codec.loose && !isDirect(shape, key));
  const wrapped = ranked || branches.length > 1;

  const hidden = rendered(shape, columns);
  const outer = columns.map((column) => {
    const sortKey = wrapped ? column.codec.sortKey?.(column.sql) : undefined;
    return sortKey ? { ...column, sql: hiddenName(hidden.push(sortKey) - 1) } : column;
  });
  const { split } = shape;
  const direction = columns[0]?.descending ? " desc" : "";

  const selects = branches.map((branch) => {
    const from = builder.table();
    const ranged = split?.splitAsRange && branch.values.length === 1 && branch.values[0] !== null;
    const terms = splitTerms(shape, branch, builder.bind, ranged);
    if (ranges.length > 0) terms.push(inRanges(dialect, columns, position, ranges, builder.bind));
    const lead = ranged ? `${split.sql}${direction}, ` : "";
    const order = lead + orderBy(dialect, columns, settledBy(ranges));
    return `select ${selectList([`${QUERY}.*`], hidden)} from ${from}${where([...terms, ...guards(target)])} order by ${order} limit ${limit}`;
  });

  const names = hidden.map((_, at) => hiddenName(at));
  if (!wrapped) return { ...builder.finish(selects.join("")), hidden: names };
  const union = unionAll(dialect, selects);
  const order = `order by ${orderBy(dialect, outer)}`;
  const rank = ranked ? hiddenName(names.length) : undefined;
  const list = rank ? `page.*, rank() over (${order}) as ${rank}` : "page.*";
  const sql = `select ${list} from (${union}) as page ${order} limit ${limit}`;
  return { ...builder.finish(sql), hidden: rank ? [...names, rank] : names, rank };
}

/** A select over the whole set, with the `splitBy` filter as a plain IN. */
function overSet(
  target: Target,
  list: string,
  tail: string,
  term?: (bind: Bind) => string,
): Statement {
  const { dialect, shape, params, splitValues } = target;
  const builder = dialect.builder({ sql: shape.sql, params });
  const from = builder.table();
  const terms = splitTerms(shape, { values: splitValues, except: [] }, builder.bind);
  if (term) terms.push(term(builder.bind));
  return builder.finish(`select ${list} from ${from}${where(terms)}${tail}`);
}

function keyed(
  target: Target,
  withItems: boolean,
  tail: string,
  term?: (bind: Bind) => string,
): Select {
  const { shape } = target;
  const hidden = rendered(shape, shape.keys);
  const keysAlone = shape.keys.filter((key) => isDirect(shape, key)).map(({ sql }) => sql);
  const list = selectList(withItems ? [`${QUERY}.*`] : keysAlone, hidden);
  return { ...overSet(target, list, tail, term), hidden: hidden.map((_, at) => hiddenName(at)) };
}

export function wholeSelect(target: Target, withItems: boolean, limit: number): Select {
  return keyed(
    target,
    withItems,
    ` order by ${orderBy(target.dialect, target.shape.columns)} limit ${limit}`,
  );
}

export function lookupSelect(target: Target, keys: readonly ItemKey[]): Select {
  return keyed(target, true, "", (bind) => hasKey(target.shape.keys, keys, bind));
}

export function countSelect(target: Target): Select {
  return { ...overSet(target, selectList([], ["count(*)"]), ""), hidden: [hiddenName(0)] };
}

/** The row at an offset, with all of its sort values. */
export function sampleSelect(target: Target, offset: number): Select {
  const { dialect, shape } = target;
  const tail = ` order by ${orderBy(dialect, shape.columns)} limit 1 offset ${offset}`;
  return keyed({ ...target, shape: { ...shape, keys: shape.columns } }, true, tail);
}

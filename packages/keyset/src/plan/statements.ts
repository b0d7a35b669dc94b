import type { ItemKey, Position } from "@mcp-pagination/contract";
import { QUERY, type Bind, type Dialect, type Statement } from "../dialect.js";
import type { Params, SplitValue } from "../options.js";
import { among, hasKey, inRange } from "./predicates.js";
import type { Range } from "./ranges.js";
import type { Column, Shape } from "./shape.js";
import { branchesOf, type Branch } from "./split.js";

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

function rendered({ direct }: Shape, columns: readonly Column[]): string[] {
  return direct ? [] : columns.map(({ codec, sql }) => codec.render(sql));
}

const selectList = (visible: readonly string[], hidden: readonly string[]): string =>
  [...visible, ...hidden.map((sql, at) => `${sql} as ${hiddenName(at)}`)].join(", ");

const where = (terms: readonly string[]): string =>
  terms.length > 0 ? ` where ${terms.join(" and ")}` : "";

/** The first `settled` columns are known to be all NULL or all not, so their placement is moot. */
function orderBy({ name }: Dialect, columns: readonly Column[], settled = 0): string {
  const terms = columns.map(({ sql, descending, nativeNulls, nullsFirst }, at) => {
    const term = descending ? `${sql} desc` : sql;
    if (nativeNulls || (at < settled && name !== "postgres")) return term;
    if (name === "mysql") return `${sql} is null${nullsFirst ? " desc" : ""}, ${term}`;
    return `${term} nulls ${nullsFirst ? "first" : "last"}`;
  });
  return `order by ${terms.join(", ")}`;
}

function splitTerms({ split }: Shape, { values, except }: Branch, bind: Bind): string[] {
  if (split === undefined) return [];
  const term = among(split, values, bind);
  return except.length > 0 ? [term, `not ${among(split, except, bind)}`] : [term];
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
  const branches = branchesOf(target.splitValues);
  // Only the engine knows whether "a" and "A" are one key.
  const ranked = !shape.direct && shape.keys.some(({ codec }) => codec.loose);
  const wrapped = ranked || branches.length > 1;

  const hidden = rendered(shape, columns);
  const outer = columns.map((column) => {
    const sortKey = wrapped ? column.codec.sortKey?.(column.sql) : undefined;
    return sortKey ? { ...column, sql: hiddenName(hidden.push(sortKey) - 1) } : column;
  });
  const settled = ranges.length > 0 ? Math.min(...ranges.map(({ at }) => at)) + 1 : 0;

  const selects = branches.map((branch) => {
    const from = builder.table();
    const terms = splitTerms(shape, branch, builder.bind);
    const after = ranges.map((range) => inRange(dialect, columns, position, range, builder.bind));
    if (after.length > 0) terms.push(`(${after.join(" or ")})`);
    return `select ${selectList([`${QUERY}.*`], hidden)} from ${from}${where(terms)} ${orderBy(dialect, columns, settled)} limit ${limit}`;
  });

  const names = hidden.map((_, at) => hiddenName(at));
  if (!wrapped) return { ...builder.finish(selects.join("")), hidden: names };
  const union = selects
    .map((sql, at) => `select * from (${sql}) as branch${at}`)
    .join(" union all ");
  const order = orderBy(dialect, outer);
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
  const keysAlone = shape.direct ? shape.keys.map(({ sql }) => sql) : [];
  const list = selectList(withItems ? [`${QUERY}.*`] : keysAlone, hidden);
  return { ...overSet(target, list, tail, term), hidden: hidden.map((_, at) => hiddenName(at)) };
}

export function wholeSelect(target: Target, withItems: boolean, limit: number): Select {
  return keyed(
    target,
    withItems,
    ` ${orderBy(target.dialect, target.shape.columns)} limit ${limit}`,
  );
}

export function lookupSelect(target: Target, keys: readonly ItemKey[]): Select {
  return keyed(target, true, "", (bind) => hasKey(target.shape.keys, keys, bind));
}

export function countSelect(target: Target): Statement {
  return overSet(target, "count(*) as total", "");
}

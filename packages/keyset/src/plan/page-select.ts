import type { Position } from "@mcp-pagination/contract";
import { QUERY, type Dialect, type Statement } from "../dialect.js";
import type { Params, SplitValue } from "../options.js";
import { inRanges } from "./predicates.js";
import type { Range } from "./ranges.js";
import type { Column, Shape } from "./shape.js";
import { branchesOf, splitTerms, unionAll, type Branch } from "./split.js";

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
export const hiddenName = (index: number): string => `keyset${index}`;

export const isDirect = ({ direct }: Shape, { codec }: Column): boolean =>
  direct && codec.direct !== undefined;

export function rendered(shape: Shape, columns: readonly Column[]): string[] {
  return columns
    .filter((column) => !isDirect(shape, column))
    .map(({ codec, sql }) => codec.render(sql));
}

export const selectList = (visible: readonly string[], hidden: readonly string[]): string =>
  [...visible, ...hidden.map((sql, at) => `${sql} as ${hiddenName(at)}`)].join(", ");

export const where = (terms: readonly string[]): string =>
  terms.length > 0 ? ` where ${terms.join(" and ")}` : "";

/** The first `settled` columns are known to be all NULL or all not, so their placement is moot. */
export function orderBy(dialect: Dialect, columns: readonly Column[], settled = 0): string {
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

const UNSPLIT: Branch = { values: [], except: [] };

export function pageSelect(
  target: Target,
  position: Position,
  ranges: readonly Range[],
  limit: number,
): Select {
  const { dialect, shape } = target;
  const { columns, split } = shape;
  const builder = dialect.builder({ sql: shape.sql, params: target.params });
  const branches = split ? branchesOf(dialect, target.splitValues) : [UNSPLIT];
  // Only the engine knows whether "a" and "A" are one key.
  const ranked = shape.keys.some((key) => key.codec.loose && !isDirect(shape, key));
  const wrapped = ranked || branches.length > 1;

  const hidden = rendered(shape, columns);
  const outer = columns.map((column) => {
    const sortKey = wrapped ? column.codec.sortKey?.(column.sql) : undefined;
    return sortKey ? { ...column, sql: hiddenName(hidden.push(sortKey) - 1) } : column;
  });
  const direction = columns[0]?.descending ? " desc" : "";

  const selects = branches.map((branch) => {
    const from = builder.table();
    const ranged = split?.splitAsRange && branch.values.length === 1 && branch.values[0] !== null;
    const terms = split ? splitTerms(split, branch, builder.bind, ranged) : [];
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

import type { Position } from "@mcp-pagination/contract";
import type { Bind, Dialect, Operator, Value } from "../dialect.js";
import type { Range } from "./ranges.js";
import type { Column } from "./shape.js";

export function compare(
  { sql, codec }: Column,
  operator: Operator,
  value: Value,
  bind: Bind,
): string {
  return (
    codec.compare?.(sql, operator, value, bind) ??
    `${sql} ${operator} ${codec.literal(value, bind)}`
  );
}

const isNull = (dialect: Dialect, { sql }: Column): string =>
  dialect.isNull?.(sql) ?? `${sql} is null`;

function ties(
  dialect: Dialect,
  column: Column,
  value: Value | null,
  last: boolean,
  bind: Bind,
): string {
  if (value === null) return isNull(dialect, column);
  if (last && dialect.lastTie)
    return dialect.lastTie(column.sql, column.codec.literal(value, bind));
  return compare(column, "=", value, bind);
}

function inRange(
  dialect: Dialect,
  columns: readonly Column[],
  position: Position,
  { at, kind, through = at }: Range,
  bind: Bind,
): string {
  const terms = columns
    .slice(0, at)
    .map((column, i) => ties(dialect, column, position[i] ?? null, i === at - 1, bind));
  const column = columns[at] as Column;
  const operator = column.descending ? "<" : ">";
  if (kind === "null") {
    terms.push(dialect.seekNull?.(column.sql) ?? isNull(dialect, column));
  } else if (kind === "not null") {
    terms.push(`${column.sql} is not null`);
  } else if (through === at) {
    const value = position[at] as Value;
    const bound = at > 0 ? dialect.boundAfterTie?.(column.codec.literal(value, bind)) : undefined;
    terms.push(
      bound ? `${column.sql} ${operator} ${bound}` : compare(column, operator, value, bind),
    );
  } else {
    const run = columns.slice(at, through + 1);
    const literals = run.map(({ codec }, i) => codec.literal(position[at + i] as Value, bind));
    terms.push(`(${run.map(({ sql }) => sql).join(", ")}) ${operator} (${literals.join(", ")})`);
  }
  return terms.join(" and ");
}

/** Any of these ranges. */
export function inRanges(
  dialect: Dialect,
  columns: readonly Column[],
  position: Position,
  ranges: readonly Range[],
  bind: Bind,
): string {
  const terms = ranges.map((range) => inRange(dialect, columns, position, range, bind));
  const [first] = columns as [Column];
  const pinned = ranges.every(({ at, kind }) => at > 0 || kind === "null");
  const never = pinned ? dialect.unpin?.(first.sql, first.codec) : undefined;
  if (never) terms.push(never);
  return `(${terms.join(" or ")})`;
}

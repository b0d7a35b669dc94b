import type { ItemKey, Position } from "@mcp-pagination/contract";
import type { Bind, Dialect, Operator, Value } from "../dialect.js";
import type { SplitValue } from "../options.js";
import type { Range } from "./ranges.js";
import type { Column, SplitColumn } from "./shape.js";

function compare({ sql, codec }: Column, operator: Operator, value: Value, bind: Bind): string {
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

const splitLiteral = ({ collation }: SplitColumn, value: SplitValue, bind: Bind): string =>
  collation && typeof value === "string" ? `${bind(value)} collate ${collation}` : bind(value);

export function among(split: SplitColumn, values: readonly SplitValue[], bind: Bind): string {
  const given = values.filter((value) => value !== null);
  const literals = given.map((value) => splitLiteral(split, value, bind));
  const terms = [
    ...(given.length > 0 ? [`${split.sql} in (${literals.join(", ")})`] : []),
    ...(given.length < values.length ? [`${split.sql} is null`] : []),
  ];
  return `(${terms.join(" or ") || "1 = 0"})`;
}

export function asRange(split: SplitColumn, value: SplitValue, bind: Bind): string {
  const bound = (): string => splitLiteral(split, value, bind);
  return `${split.sql} >= ${bound()} and ${split.sql} <= ${bound()}`;
}

export function hasKey(columns: readonly Column[], keys: readonly ItemKey[], bind: Bind): string {
  const [only] = columns;
  if (only && columns.length === 1 && !only.codec.compare) {
    return `${only.sql} in (${keys.map(([value]) => only.codec.literal(value as Value, bind)).join(", ")})`;
  }
  const equals = (key: ItemKey): string =>
    columns.map((column, at) => compare(column, "=", key[at] as Value, bind)).join(" and ");
  return `(${keys.map(equals).join(" or ")})`;
}

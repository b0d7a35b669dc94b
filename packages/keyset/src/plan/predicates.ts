import type { ItemKey, Position } from "@mcp-pagination/contract";
import type { Bind, Dialect, Operator, Value } from "../dialect.js";
import type { SplitValue } from "../options.js";
import type { Range } from "./ranges.js";
import type { Column } from "./shape.js";

function compare({ sql, codec }: Column, operator: Operator, value: Value, bind: Bind): string {
  return (
    codec.compare?.(sql, operator, value, bind) ??
    `${sql} ${operator} ${codec.literal(value, bind)}`
  );
}

function ties(dialect: Dialect, column: Column, value: Value | null, bind: Bind): string {
  if (value === null) return `${column.sql} is null`;
  if (dialect.name !== "postgres") return compare(column, "=", value, bind);
  // Given `=`, PostgreSQL drops the column from the order, and on skewed data then scans another index.
  const literal = column.codec.literal(value, bind);
  return `${column.sql} >= ${literal} and ${column.sql} <= ${literal}`;
}

export function inRange(
  dialect: Dialect,
  columns: readonly Column[],
  position: Position,
  { at, kind, through = at }: Range,
  bind: Bind,
): string {
  const terms = columns
    .slice(0, at)
    .map((column, i) => ties(dialect, column, position[i] ?? null, bind));
  const column = columns[at] as Column;
  const operator = column.descending ? "<" : ">";
  if (kind === "null") {
    // After ANALYZE, SQLite may scan for a NULL that it takes to be common.
    terms.push(
      dialect.name === "sqlite" ? `unlikely(${column.sql} is null)` : `${column.sql} is null`,
    );
  } else if (kind === "not null") {
    terms.push(`${column.sql} is not null`);
  } else if (through === at) {
    terms.push(compare(column, operator, position[at] as Value, bind));
  } else {
    const run = columns.slice(at, through + 1);
    const literals = run.map(({ codec }, i) => codec.literal(position[at + i] as Value, bind));
    terms.push(`(${run.map(({ sql }) => sql).join(", ")}) ${operator} (${literals.join(", ")})`);
  }
  return terms.join(" and ");
}

export function among(column: string, values: readonly SplitValue[], bind: Bind): string {
  const given = values.filter((value) => value !== null);
  const terms = [
    ...(given.length > 0 ? [`${column} in (${given.map((value) => bind(value)).join(", ")})`] : []),
    ...(given.length < values.length ? [`${column} is null`] : []),
  ];
  return `(${terms.join(" or ") || "1 = 0"})`;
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

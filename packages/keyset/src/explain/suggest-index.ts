import type { Dialect } from "../dialect.js";
import type { Shape } from "../plan/shape.js";
import { topLevel } from "../plan/sql-text.js";

/** A piece of the query: what the user wrote, and its top level at the same offsets. */
interface Text {
  readonly sql: string;
  readonly top: string;
}

const bare = (name: string): string => name.replace(/["`]/g, "").toLowerCase();

/** The groups of each match in the top level, as pieces of the query. */
function matches({ sql, top }: Text, pattern: RegExp): (Text | undefined)[][] {
  return [...top.matchAll(new RegExp(pattern, "dgis"))].map(({ indices = [] }) =>
    indices
      .slice(1)
      .map(
        (span: [number, number] | undefined) =>
          span && { sql: sql.slice(...span), top: top.slice(...span) },
      ),
  );
}

/** Splits `t.created_at` into its table and the rest. An expression has no table. */
function origin(expression: Text): { table: string | undefined; sql: string } {
  const [table, column] = matches(expression, /^(?:([\w.]+)\.)?(\w+)$/)[0] ?? [];
  return { table: table && bare(table.sql), sql: column?.sql ?? `(${expression.sql})` };
}

/** Reads the table, the equality filters and the sort expressions off a plain select's text. */
export function suggestIndex(dialect: Dialect, { sql, columns, split }: Shape): string | undefined {
  const query = { sql, top: topLevel(sql, dialect) };
  const [list, from, filter] =
    matches(query, /^\s*select\s(.*?)\s(from\s.*?)(?:\swhere\s(.*))?$/)[0] ?? [];
  if (!list || !from || /\b(distinct|group\s+by|union|intersect|except)\b/i.test(query.top))
    return undefined;

  const misplaced = columns.slice(1).some(({ nativeNulls }) => !nativeNulls);
  if (misplaced && !dialect.indexesPlaceNulls) return undefined;

  const selected = matches(list, /\s*([^,]+?)(?:\s+as\s+(\w+))?\s*(?:,|$)/);
  const originOf = (name: string): ReturnType<typeof origin> => {
    const [expression] =
      selected.find(
        ([text, alias]) => text && bare(alias?.sql ?? origin(text).sql) === bare(name),
      ) ?? [];
    return expression ? origin(expression) : { table: undefined, sql: name };
  };
  const sorts = columns.map((column) => ({ ...column, ...originOf(dialect.quote(column.name)) }));
  const qualifiers = new Set(sorts.flatMap(({ table }) => table ?? []));
  const [qualifier] = qualifiers;
  const tables = matches(from, /\b(?:from|join)\s+([\w.]+)(?=(?:\s+(?:as\s+)?(\w+))?)/);
  const [table] =
    tables.find(
      (names) => !qualifier || names.some((name) => name && bare(name.sql) === qualifier),
    ) ?? [];
  if (!table || qualifiers.size > 1) return undefined;

  // Query builders put the whole condition in parentheses.
  const inner =
    filter && /^\s*\(_*\)\s*$/.test(filter.top) ? filter.sql.trim().slice(1, -1) : undefined;
  const condition = inner === undefined ? filter : { sql: inner, top: topLevel(inner, dialect) };
  const equalities =
    condition && !/\bor\b/i.test(condition.top)
      ? matches(condition, /([\w.]+)\s*=\s*(?:[\d?$:@]|true|false)/)
      : [];
  const fixed = [
    ...equalities.flatMap(([column]) => (column ? [origin(column)] : [])),
    ...(split ? [originOf(split.sql)] : []),
  ]
    .filter((column) => !column.table || !qualifier || column.table === qualifier)
    .map((column) => column.sql);

  // An index is read in either direction, so its first sort column is always written ascending.
  const flip = columns[0]?.descending;
  const ordered = sorts
    .filter((sort) => !fixed.map(bare).includes(bare(sort.sql)))
    .map(({ sql: term, descending, nativeNulls, nullsFirst }) => {
      const placed = dialect.indexesPlaceNulls && !nativeNulls;
      const nulls = placed ? ` nulls ${nullsFirst !== flip ? "first" : "last"}` : "";
      return `${term}${descending !== flip ? " desc" : ""}${nulls}`;
    });
  const terms = [...new Set([...fixed, ...ordered])];
  const name = bare(`${table.sql} ${terms.join(" ")}`)
    .replace(/\W+/g, "_")
    .slice(0, 60);
  return `create index ${dialect.quote(name)} on ${table.sql} (${terms.join(", ")});`;
}

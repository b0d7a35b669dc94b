import { Column, getTableColumns, is, sql, SQL, Subquery, Table } from "drizzle-orm";
import { KeysetError } from "../error.js";
import type { BuilderQuery } from "../options.js";

export interface DrizzleSelect<Row> {
  readonly _: { readonly result: Row[] };
  toSQL(): { sql: string; params: unknown[] };
}

type Fields = Record<string, unknown>;

/** Drizzle has no public way to decode another statement's rows, so we rely on these members. */
interface Internals {
  readonly config: { readonly fields: Fields };
  toSQL(): { sql: string; params: unknown[] };
  prepare(): { execute(): Promise<unknown[]> };
}

type Leaf = Column | SQL | SQL.Aliased | Subquery;

/** The selection's leaves in Drizzle's own order, each under a path such as "tickets.id". */
function leaves(fields: Fields, prefix = ""): [string, Leaf][] {
  return Object.entries(fields).flatMap(([name, field]): [string, Leaf][] => {
    if (is(field, Column) || is(field, SQL) || is(field, SQL.Aliased) || is(field, Subquery))
      return [[prefix + name, field]];
    return leaves(
      is(field, Table) ? getTableColumns(field) : (field as Fields),
      `${prefix}${name}.`,
    );
  });
}

/** A select that is the user's in all but these members. */
function variant(select: Internals, fields: Fields, members: object = {}): Internals {
  const config = { ...select.config, fields, fieldsFlat: undefined };
  return Object.assign(Object.create(select) as Internals, { config }, members);
}

/** Pages a Drizzle select. Name a sort column by its field, or by its path: "tickets.createdAt". */
export function fromDrizzle<Row>(select: DrizzleSelect<Row>): BuilderQuery<Row> {
  const original = select as unknown as Internals;
  if (typeof original.prepare !== "function") {
    throw new KeysetError(
      "invalid_options",
      "fromDrizzle takes db.select(…).from(…), not awaited.",
    );
  }
  const { fields } = original.config;
  // Drizzle decodes by place, and its joins repeat names, which a subquery may not.
  const named = leaves(fields).map(([path, field], at) => {
    const name = path.length <= 60 ? path.replaceAll(".", "__") : `column${at}`;
    if (is(field, SQL.Aliased)) return [path, field] as const;
    // Drizzle spells a column by its depth in an expression, so the depth is kept.
    return [path, (is(field, SQL) ? new SQL(field.queryChunks) : sql`${field}`).as(name)] as const;
  });
  const aliases = new Map(named.map(([path, field]) => [path, field.fieldAlias]));
  const compiled = variant(
    original,
    Object.fromEntries(named.map(([, field], at) => [`f${at}`, field])),
  ).toSQL();

  return {
    sql: compiled.sql,
    params: compiled.params,
    columnOf: (field) => aliases.get(field) ?? field,
    run({ sql: text, params, extra, withItems }) {
      const ours = Object.fromEntries(extra.map((name) => [name, sql.raw(name)]));
      const dialect = { sqlToQuery: () => ({ sql: text, params }) };
      const members = { dialect, getSQL: () => undefined, cacheConfig: { enable: false } };
      const paged = variant(original, withItems ? { ...fields, ...ours } : ours, members);
      return paged.prepare().execute() as Promise<Row[]>;
    },
  };
}

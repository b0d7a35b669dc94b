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
  readonly config: {
    readonly fields: Fields;
    readonly setOperators: readonly unknown[];
    readonly fieldsFlat?: unknown[];
    readonly setFieldsFlat?: unknown[];
  };
  readonly dialect: object;
  toSQL(): { sql: string; params: unknown[] };
  prepare(): Prepared;
  /** Unlike `prepare`, it leaves no named statement on the server. */
  _prepare?(): Prepared;
}

interface Prepared {
  execute(): Promise<unknown[]>;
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

/** What a select works out from its fields, and keeps. */
const UNRESOLVED = {
  fieldsFlat: undefined,
  setFieldsFlat: undefined,
  mapper: undefined,
  shape: undefined,
};

/** A select that is the user's in all but these parts of its configuration. */
function variant(select: Internals, changes: object): Internals {
  const config = { ...select.config, ...UNRESOLVED, ...changes };
  return Object.assign(Object.create(select) as Internals, { config });
}

/** Since 1.0, compiling a select gives each field a decoder, which suits every arm of a union. */
function decoders(select: Internals): unknown[] {
  select.toSQL();
  return select.config.setFieldsFlat ?? select.config.fieldsFlat ?? [];
}

/** A select that runs this statement, and decodes the user's fields, if wanted, and then ours. */
function running(
  original: Internals,
  { sql: text, params, extra, withItems }: Parameters<BuilderQuery<unknown>["run"]>[0],
): Internals {
  const ours = Object.fromEntries(extra.map((name) => [name, sql.raw(name)]));
  const fieldsFlat =
    withItems && original.config.setOperators.length > 0
      ? [...decoders(original), ...decoders(variant(original, { fields: ours, setOperators: [] }))]
      : undefined;
  const fields = withItems ? { ...original.config.fields, ...ours } : ours;
  const sqlToQuery = (): object => ({ sql: text, params });
  return Object.assign(variant(original, { fields, fieldsFlat, setOperators: [] }), {
    dialect: Object.assign(Object.create(original.dialect) as object, {
      buildSelectQuery: () => undefined,
      sqlToQuery,
      _sqlToQuery: sqlToQuery,
    }),
    cacheConfig: { enable: false },
  });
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
  const compiled = variant(original, { fields: Object.fromEntries(named) }).toSQL();

  return {
    sql: compiled.sql,
    params: compiled.params,
    columnOf: (field) => aliases.get(field) ?? field,
    run(statement) {
      const paged = running(original, statement);
      return (paged._prepare?.() ?? paged.prepare()).execute() as Promise<Row[]>;
    },
  };
}

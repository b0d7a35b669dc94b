import { Column, getTableColumns, is, SQL, sql, Subquery, Table } from "drizzle-orm";

export type Fields = Record<string, unknown>;

export interface Query {
  readonly sql: string;
  readonly params: unknown[];
}

/** The members of a select that Drizzle has on every engine, though its types hide them. */
export interface Select {
  readonly config: { readonly fields: Fields };
  readonly dialect: {
    readonly casing: { getColumnCasing(column: Column): string };
    buildSelectQuery(config: object): SQL;
    sqlToQuery(query: SQL): Query;
  };
  readonly session: {
    prepareQuery(query: Query, fields: undefined): { execute(): Promise<unknown> };
  };
  prepare(): { execute(): PromiseLike<Fields[]> };
}

interface Leaf {
  readonly path: string[];
  readonly field: Column | SQL | SQL.Aliased | Subquery;
}

function leavesOf(fields: Fields, prefix: string[] = []): Leaf[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const path = [...prefix, name];
    if (is(field, Column) || is(field, SQL) || is(field, SQL.Aliased) || is(field, Subquery)) {
      return [{ path, field }];
    }
    return leavesOf(is(field, Table) ? getTableColumns(field) : (field as Fields), path);
  });
}

/**
 * Drizzle reads columns by position, so its SQL may leave one unnamed or name two alike. This gives
 * the same SQL with a name for each, and those names by the fields' dotted paths.
 */
export function compile({ config, dialect }: Select): Query & { names: Map<string, string> } {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  const fieldsFlat = leavesOf(config.fields).map(({ path, field }, at) => {
    const aliased = is(field, SQL.Aliased);
    const own = is(field, Column)
      ? dialect.casing.getColumnCasing(field)
      : aliased
        ? field.fieldAlias
        : undefined;
    const name = own === undefined || taken.has(own.toLowerCase()) ? `keyset_field${at}` : own;
    taken.add(name.toLowerCase());
    names.set(path.join("."), name);
    if (name === own) return { path, field };
    const inline = aliased && !(field as { isSelectionField?: boolean }).isSelectionField;
    return {
      path,
      field: (inline ? field.sql : is(field, SQL) ? sql.join(field.queryChunks) : sql`${field}`).as(
        name,
      ),
    };
  });
  return { ...dialect.sqlToQuery(dialect.buildSelectQuery({ ...config, fieldsFlat })), names };
}

/** Runs other SQL as if it were this select with these fields, so that Drizzle decodes the rows. */
export async function execute(select: Select, query: Query, fields: Fields): Promise<Fields[]> {
  const standIn = Object.assign(Object.create(select) as Select, {
    config: { ...select.config, fields },
    getSQL: () => undefined,
    dialect: { sqlToQuery: () => query },
    cacheConfig: { enable: false },
  });
  return standIn.prepare().execute();
}

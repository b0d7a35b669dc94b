// This asks the catalog and not the plan: libsql leaves an EXPLAIN running, which keeps its locks.
import { masked } from "../plan/sql-text.js";
import { dialect } from "./dialect.js";
import { query, type Driver } from "./driver.js";

interface View {
  readonly schema: string;
  readonly name: string;
  readonly sql: string;
}

const hasUnion = (sql: string): boolean =>
  /\bunion\s+(?:all|select|values)\b/i.test(masked(sql, dialect));

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

async function allViews(driver: Driver): Promise<View[]> {
  const listed = "select distinct schema from pragma_table_list where type = 'view'";
  const views: View[] = [];
  for (const { schema } of await query(driver, { sql: listed, params: [] })) {
    const catalog = `${dialect.quote(schema as string)}.sqlite_master`;
    const sql = `select ? as schema, name, sql from ${catalog} where type = 'view'`;
    views.push(...((await query(driver, { sql, params: [schema] })) as unknown as View[]));
  }
  return views;
}

/** The views that a text names, and those that they name. It errs towards yes. */
function reached(sql: string, views: readonly View[]): View[] {
  const words = new Set(wordsOf(sql));
  const named = views.filter(({ name }) => wordsOf(name).every((word) => words.has(word)));
  if (named.length === 0) return [];
  const others = views.filter((view) => !named.includes(view));
  return [...named, ...reached(named.map((view) => view.sql).join(" "), others)];
}

/** Whether the rows may pass through a union whose arms differ in type. A wrong yes costs only a seek. */
export async function mayMixTypes(driver: Driver, sql: string): Promise<boolean> {
  if (hasUnion(sql)) return true;
  // Since 3.41, a view's column has no type, or BLOB, where its arms disagree.
  const untyped = "select name from pragma_table_info(?, ?) where type = '' or type like '%blob%'";
  for (const view of reached(sql, await allViews(driver)).filter((each) => hasUnion(each.sql))) {
    const columns = await query(driver, { sql: untyped, params: [view.name, view.schema] });
    if (columns.length > 0) return true;
  }
  return false;
}

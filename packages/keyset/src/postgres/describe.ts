import { positional, QUERY, type ColumnInfo, type Statement } from "../dialect.js";
import { masked } from "../plan/sql-text.js";
import { codecFor } from "./codecs.js";
import { dialect } from "./dialect.js";
import type { Driver } from "./driver.js";

const TYPES = `
  select t.typname::text as name, format_type(t.oid, -1) as sql, t.typcategory::text as category,
    coalesce(a.attnotnull, false)::text as required
  from json_array_elements($1::text::json) with ordinality as f(field, number)
  join pg_type t on t.oid = (field->>'dataTypeID')::oid
  left join pg_attribute a on a.attrelid = (field->>'tableID')::oid and a.attnum = (field->>'columnID')::int
  order by number`;

/** These can make a NULL of a column that its table declares NOT NULL. */
const ADDS_NULLS = /\b(left|right|full|rollup|cube|grouping)\b/i;

export async function describe(driver: Driver, { sql, params }: Statement): Promise<ColumnInfo[]> {
  const probe = { sql: `select * from (${sql}) as ${QUERY} limit 0`, params: positional(params) };
  const fields = await driver.fields(probe);
  const types = await driver.texts({ sql: TYPES, params: [JSON.stringify(fields)] });
  const addsNulls = ADDS_NULLS.test(masked(sql, dialect));
  return fields.map(({ name, alias }, at) => {
    const [type = "", typeSql = "", category = "", required] = types[at] ?? [];
    return {
      name,
      alias,
      notNull: required === "true" && !addsNulls,
      codec: () => codecFor(name, { name: type, sql: typeSql, category }),
    };
  });
}

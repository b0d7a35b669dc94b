import { databaseOf, type KeysetDatabase } from "../database.js";
import {
  doubleQuote,
  positional,
  QUERY,
  type ColumnInfo,
  type Dialect,
  type Statement,
} from "../dialect.js";
import { codecFor, type PostgresType } from "./codecs.js";
import { givesText, query, queryText, type PostgresClient } from "./driver.js";
import { rowsExamined } from "./measure.js";

const dialect: Dialect = {
  name: "postgres",
  quote: doubleQuote,
  nullsLow: false,
  seeksOn: "row values",
  builder({ sql, params: given }) {
    const params = [...positional(given)];
    return {
      bind: (value) => `$${params.push(value)}`,
      table: () => `(${sql}) as ${QUERY}`,
      finish: (statement) => ({ sql: statement, params }),
    };
  },
};

const TYPES = `
  select t.typname::text as name, format_type(t.oid, -1) as sql, t.typcategory::text as category,
    coalesce(a.attnotnull, false)::text as required
  from json_array_elements($1::text::json) with ordinality as f(field, number)
  join pg_type t on t.oid = (field->>'dataTypeID')::oid
  left join pg_attribute a on a.attrelid = (field->>'tableID')::oid and a.attnum = (field->>'columnID')::int
  order by number`;

/** These can make a NULL of a column that its table declares NOT NULL. */
const ADDS_NULLS = /\b(left|right|full|rollup|cube|grouping)\b/i;

async function describe(client: PostgresClient, { sql, params }: Statement): Promise<ColumnInfo[]> {
  const probe = { sql: `select * from (${sql}) as ${QUERY} limit 0`, params: positional(params) };
  const { fields } = await query(client, probe);
  const { rows } = await query(client, { sql: TYPES, params: [JSON.stringify(fields)] });
  return fields.map(({ name }, at) => {
    const type = rows[at] as unknown as PostgresType & { required: string };
    const notNull = type.required === "true" && !ADDS_NULLS.test(sql);
    return { name, notNull, codec: () => codecFor(name, type) };
  });
}

export function postgres(client: PostgresClient): KeysetDatabase {
  return databaseOf({
    dialect,
    run: async (statement, signal) => (await query(client, statement, signal)).rows,
    runRaw: givesText(client)
      ? (statement, signal) => queryText(client, statement, signal)
      : undefined,
    describe: (statement) => describe(client, statement),
    async explain({ sql, params }) {
      const analyzed = `explain (analyze, costs off, timing off) ${sql}`;
      const { rows } = await query(client, { sql: analyzed, params });
      const lines = rows.map((row) => String(row["QUERY PLAN"]));
      return { text: lines.join("\n"), cost: rowsExamined(lines) };
    },
  });
}

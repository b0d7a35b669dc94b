import { QUERY, type ColumnInfo, type Statement } from "../dialect.js";
import { duplicateColumn } from "../error.js";
import { codec } from "./codecs.js";
import { dialect } from "./dialect.js";
import { query, type Driver } from "./driver.js";
import { mayMixTypes } from "./unions.js";

export async function describe(driver: Driver, statement: Statement): Promise<ColumnInfo[]> {
  // Not every driver names the columns of an empty result, so this makes one row of NULLs.
  const probe = `select empty.* from (select 1) left join (select * from ${QUERY} limit 0) as empty`;
  const [blank = {}] = await query(driver, dialect.builder(statement).finish(probe));
  const names = Object.keys(blank);
  // A subquery renames the second "id" to "id:1".
  const twin = names.find((name) => names.includes(`${name}:1`));
  if (twin !== undefined) throw duplicateColumn(twin);
  // A condition is pushed into each arm of a union, whose column may convert the value. "+" stops that.
  const mixed = await mayMixTypes(driver, statement.sql);
  return names.map((name) => ({
    name,
    expression: mixed ? `+${dialect.quote(name)}` : undefined,
    codec: () => codec,
  }));
}

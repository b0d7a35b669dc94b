import { databaseOf, type KeysetDatabase } from "../database.js";
import { doubleQuote, QUERY, type ColumnInfo, type Dialect, type Statement } from "../dialect.js";
import { duplicateColumn } from "../plan/shape.js";
import { isCompound } from "../plan/sql-text.js";
import { codec, directGuard } from "./codecs.js";
import { givesArrays, OUR_PARAMETER, query, queryArrays, type SqliteDatabase } from "./driver.js";

const dialect: Dialect = {
  name: "sqlite",
  quote: doubleQuote,
  nullsLow: true,
  seeksOn: "single ranges",
  directGuard,
  builder({ sql, params: given }) {
    const ours: unknown[] = [];
    const list = Array.isArray(given) ? (given as unknown[]) : undefined;
    return {
      bind(value) {
        // libsql ends the process when it is given a boolean.
        const count = ours.push(typeof value === "boolean" ? Number(value) : value);
        return list ? "?" : `:${OUR_PARAMETER}${count}`;
      },
      table: () => QUERY,
      // Written once, and first, the user's query keeps the numbers of its parameters.
      finish: (statement) => ({
        sql: `with ${QUERY} as not materialized (${sql}) ${statement}`,
        params: list
          ? [...list, ...ours]
          : {
              ...(given as Record<string, unknown>),
              ...Object.fromEntries(ours.map((value, at) => [`${OUR_PARAMETER}${at + 1}`, value])),
            },
      }),
    };
  },
};

/** Not every driver names the columns of an empty result, so this makes one row of NULLs. */
function describe(database: SqliteDatabase, statement: Statement): ColumnInfo[] {
  const probe = `select empty.* from (select 1) left join (select * from ${QUERY} limit 0) as empty`;
  const names = Object.keys(query(database, dialect.builder(statement).finish(probe))[0] ?? {});
  // A subquery renames the second "id" to "id:1".
  const twin = names.find((name) => names.includes(`${name}:1`));
  if (twin !== undefined) throw duplicateColumn(twin);
  // A condition is pushed into each arm of a union, whose column may convert the value. "+" stops that.
  const compound = isCompound(statement.sql);
  return names.map((name) => ({
    name,
    expression: compound ? `+${doubleQuote(name)}` : undefined,
    codec: () => codec,
  }));
}

export function sqlite(database: SqliteDatabase): KeysetDatabase {
  // The drivers are synchronous; `then` turns what they throw into a rejection.
  const later = <Result>(work: () => Result): Promise<Result> => Promise.resolve().then(work);
  return databaseOf({
    dialect,
    run: (statement) => later(() => query(database, statement)),
    runRaw: givesArrays(database)
      ? (statement) => later(() => queryArrays(database, statement))
      : undefined,
    describe: (statement) => later(() => describe(database, statement)),
    explain: ({ sql, params }, bounded) =>
      later(() => {
        const steps = query(database, { sql: `explain query plan ${sql}`, params });
        const text = steps.map(({ detail }) => detail).join("\n");
        const searches = /^SEARCH .*[<>]/m.test(text);
        // With statistics, it sorts a range that it knows to be empty.
        const empty = searches && query(database, { sql, params }).length === 0;
        const sorts = !empty && /TEMP B-TREE|MATERIALIZE|CO-ROUTINE/.test(text);
        const scans = sorts || (bounded && !searches);
        return { text, cost: scans ? "scans" : "seeks" };
      }),
  });
}

import type { Dialect } from "../core/dialect.js";
import type { Params } from "../core/driver.js";
import { unsupportedType } from "../core/refusals.js";
import {
  orderList,
  pageCells,
  rangeConditions,
  settledBy,
  splitFilters,
  where,
} from "../plan/clauses.js";
import { checkColumns } from "../plan/plan.js";
import { rangesAfter } from "../plan/ranges.js";
import { blankRow, cells, type Writer } from "../plan/writer.js";
import { codecFor } from "./codecs.js";

const quote = (name: string): string => `"${name.replaceAll('"', '""')}"`;

function writer(query: string, given: Params): Writer {
  const params = [...(given as unknown[])];
  return {
    bind: (value) => `$${params.push(value)}`,
    from: () => `(${query}) as q`,
    finish: (sql, shape) => ({ sql, params, ...shape }),
  };
}

// Given "=", the planner drops the column from the order, and may then walk the primary key.
const lastEqual = (ref: string, operand: string): string =>
  `${ref} between ${operand} and ${operand}`;

// COALESCE with an untyped NULL gives a domain's base type.
const typeOf = (column: string): string =>
  `(select typcategory::text || format_type(oid, -1) from pg_catalog.pg_type where oid = pg_typeof(coalesce(q.${quote(column)}, null)))`;

/** The most rows that the scans of one table read, from the text of EXPLAIN ANALYZE. */
function rowsExamined(lines: readonly string[]): number {
  const byTable = new Map<string, number>();
  let table: string | undefined;
  let loops = 0;
  for (const line of lines) {
    const node = /actual rows=([\d.]+) loops=(\d+)|never executed/.exec(line);
    if (node) {
      table = /(?:Seq|Index|Index Only|Heap|CTE|Foreign|Function) Scan.* on (\S+)/.exec(
        line.replace(/Bitmap Index/, ""),
      )?.[1];
      loops = Number(node[2] ?? 0);
    }
    const rows = node?.[1] ?? /Rows Removed by .*: (\d+)/.exec(line)?.[1] ?? 0;
    if (table) byTable.set(table, (byTable.get(table) ?? 0) + Number(rows) * loops);
  }
  return Math.round(Math.max(0, ...byTable.values()));
}

export const postgresDialect: Dialect = {
  engine: "postgres",
  nullsHigh: true,
  opaque:
    /(?<comment>--.*|\/\*[^]*?\*\/)|[eE](?:'(?:[^'\\]|\\[^])*')+|(?:'[^']*')+|(?:"[^"]*")+|(?<tag>\$(?:[A-Za-z_]\w*)?\$)[^]*?\k<tag>/u,
  quote,
  writer,

  async describe(session, sql, sorted, others) {
    const ask = async (expressions: string[]): Promise<string[][]> => {
      const probe = writer(sql, session.params);
      const { list, hidden } = cells(expressions);
      const text = `select ${list.join(", ")} from (select q.* from ${blankRow(probe)}) as q`;
      const rows = await session.run(probe.finish(text, { withItems: false, hidden }));
      return Array.from({ length: rows.length }, (_, row) =>
        hidden.map((_name, at) => String(rows.cell(row, at))),
      );
    };
    // Names come first, since an error in SQL would abort the caller's transaction.
    const names = await ask(["json_object_keys(row_to_json(q.*))"]);
    checkColumns(names.flat(), [...sorted, ...others]);
    const [types = []] = await ask(sorted.map(({ column }) => typeOf(column)));
    return sorted.map(({ name }, at) => {
      const text = types[at] as string;
      const type = { category: text.slice(0, 1), name: text.slice(1) };
      const codec = codecFor(type);
      if (codec) return codec;
      throw unsupportedType(name, type.name);
    });
  },

  page(plan, session, request) {
    const page = writer(plan.sql, session.params);
    const limit = `limit ${request.limit}`;
    const ranges = rangesAfter(plan.terms, request.after, true);
    const branches = splitFilters(plan, request, ranges.length).flatMap((split) =>
      ranges.map((range) => {
        const conditions = [
          ...split(page.bind),
          ...rangeConditions(plan.terms, range, request.after, page.bind, { lastEqual }),
        ];
        return `(select * from ${page.from()}${where(conditions)} order by ${orderList(plan, settledBy(range))} ${limit})`;
      }),
    );
    const { list, hidden } = cells(pageCells(plan, request));
    const sql = `select q.*, ${list.join(", ")} from (${branches.join(" union all ")}) as q order by ${orderList(plan)} ${limit}`;
    return page.finish(sql, { withItems: true, hidden });
  },

  async inspect(plan, session, request) {
    const { sql, params } = this.page(plan, session, request);
    const rows = await session.run({
      sql: `explain (analyze, costs off, timing off) ${sql}`,
      params,
      withItems: false,
      hidden: ["QUERY PLAN"],
    });
    const lines = Array.from({ length: rows.length }, (_, row) => String(rows.cell(row, 0)));
    return { plan: lines.join("\n"), cost: rowsExamined(lines) };
  },
};

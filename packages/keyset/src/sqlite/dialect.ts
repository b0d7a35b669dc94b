import type { Dialect, PageRequest } from "../core/dialect.js";
import type { Params } from "../core/driver.js";
import {
  orderList,
  pageCells,
  rangeConditions,
  settledBy,
  splitFilters,
  where,
  type Filter,
} from "../plan/clauses.js";
import { checkColumns, type Plan } from "../plan/plan.js";
import { rangesAfter, type Range } from "../plan/ranges.js";
import { blankRow, cells, type Writer } from "../plan/writer.js";
import { codec } from "./codec.js";

const quote = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** Our own named parameters start so. Drivers disagree on whether their keys hold the colon. */
export const OWN_PARAMETER = "keyset_";

function writer(query: string, given: Params): Writer {
  const own: unknown[] = [];
  const named = !Array.isArray(given);
  return {
    bind(value) {
      own.push(typeof value === "boolean" ? Number(value) : value);
      return named ? `:${OWN_PARAMETER}${own.length - 1}` : "?";
    },
    from: () => "keyset_query as q",
    finish: (sql, shape) => ({
      // Repeating the query in each branch would misnumber its parameters.
      sql: `with keyset_query as not materialized (${query}) ${sql}`,
      params: named
        ? {
            ...given,
            ...Object.fromEntries(own.map((value, at) => [`${OWN_PARAMETER}${at}`, value])),
          }
        : [...(given as unknown[]), ...own],
      ...shape,
    }),
  };
}

// After ANALYZE the planner may scan for NULLs in a column that has none.
const isNull = (ref: string): string => `unlikely(${ref} is null)`;

function branchesOf(plan: Plan, request: PageRequest): { range: Range; filter: Filter }[] {
  const ranges = rangesAfter(plan.terms, request.after, false);
  return splitFilters(plan, request, ranges.length).flatMap((split) =>
    ranges.map((range) => ({
      range,
      filter: (bind) => [
        ...split(bind),
        ...rangeConditions(plan.terms, range, request.after, bind, { isNull }),
      ],
    })),
  );
}

export const sqliteDialect: Dialect = {
  engine: "sqlite",
  nullsHigh: false,
  opaque: /(?<comment>--.*|\/\*[^]*?\*\/)|(?:'[^']*')+|(?:"[^"]*")+|`[^`]*`|\[[^\]]*\]/u,
  quote,
  writer,

  async describe(session, sql, sorted, others) {
    const probe = writer(sql, session.params);
    const shape = { withItems: true, hidden: [] };
    const statement = probe.finish(`select q.* from ${blankRow(probe)}`, shape);
    const names = await session.columns?.(statement);
    const present = names ?? Object.keys((await session.run(statement)).items[0] as object);
    // SQLite renames the second "id" of a subquery to "id:1".
    const original = (name: string): string =>
      present.find((other) => other === name.replace(/:\d+$/, "")) ?? name;
    checkColumns(present.map(original), [...sorted, ...others]);
    return sorted.map(() => codec);
  },

  page(plan, session, request) {
    const page = writer(plan.sql, session.params);
    const limit = `limit ${request.limit}`;
    // A compound select merges its branches as it goes, but only in an order that an index has.
    const merges = plan.terms.every(({ native }) => native);
    const branches = branchesOf(plan, request).map(({ range, filter }) => {
      const select = `select * from ${page.from()}${where(filter(page.bind))}`;
      if (merges) return select;
      return `select * from (${select} order by ${orderList(plan, settledBy(range))} ${limit})`;
    });
    const order = orderList(plan, 0, ({ column }) => quote(column));
    const rows = `${branches.join(" union all ")} order by ${order} ${limit}`;
    const { list, hidden } = cells(pageCells(plan, request));
    const wrapped = `select q.*, ${list.join(", ")} from (${rows}) as q order by ${orderList(plan)}`;
    return page.finish(list.length > 0 ? wrapped : rows, { withItems: true, hidden });
  },

  async inspect(plan, session, request) {
    const lines: string[] = [];
    for (const { range, filter } of branchesOf(plan, request)) {
      // A test for NULL on a NOT NULL column is shown as a scan, and skipped when it runs.
      if (
        range.test === "null" &&
        (!request.after || plan.terms.some((term, at) => at === range.at && term.isKey))
      )
        continue;
      const branch = writer(plan.sql, session.params);
      const sql = `select * from ${branch.from()}${where(filter(branch.bind))} order by ${orderList(plan, settledBy(range))} limit ${request.limit}`;
      const hidden = ["id", "parent", "notused", "detail"];
      const statement = branch.finish(sql, { withItems: false, hidden });
      const rows = await session.run({ ...statement, sql: `explain query plan ${statement.sql}` });
      const details = Array.from({ length: rows.length }, (_, row) => String(rows.cell(row, 3)));
      // These may start at one end of an index, which is shown as a scan too.
      const fromAnEnd = range.test !== "beyond";
      lines.push(...details.map((line) => (fromAnEnd ? line.replace(/^SCAN/, "START") : line)));
    }
    const scans = lines.some((line) => /^SCAN|TEMP B-TREE|MATERIALIZE|AUTOMATIC/.test(line));
    return { plan: lines.join("\n"), cost: scans ? "scans" : "seeks" };
  },
};

import type { Dialect, PageRequest } from "../core/dialect.js";
import type { Field, Params, Session } from "../core/driver.js";
import { duplicateColumn, invalidOptions } from "../core/refusals.js";
import { orderList, rangeConditions, splitFilters, where } from "../plan/clauses.js";
import { checkColumns, type Plan } from "../plan/plan.js";
import { rangesAfter, type Range } from "../plan/ranges.js";
import { blankRow, cellName, cells, type Writer } from "../plan/writer.js";
import { codecFor } from "./codecs.js";
import { inspect } from "./inspect.js";

const quote = (name: string): string => `\`${name.replaceAll("`", "``")}\``;

function writer(query: string, given: Params): Writer {
  const params: unknown[] = [];
  return {
    bind(value) {
      params.push(value);
      return "?";
    },
    // A CTE that is named twice would be materialized.
    from() {
      for (const value of given as unknown[]) params.push(value);
      return `(${query}) as q`;
    },
    finish: (sql, shape) => ({ sql, params, ...shape }),
  };
}

async function fieldsOf(session: Session, sql: string): Promise<readonly Field[]> {
  if (!session.fields) throw invalidOptions("This connection cannot tell its columns' types.");
  const probe = writer(sql, session.params);
  const text = `select * from ${probe.from()} limit 0`;
  try {
    return await session.fields(probe.finish(text, { withItems: true, hidden: [] }));
  } catch (error) {
    const name = /^Duplicate column name '(.*)'/.exec((error as Error).message)?.[1];
    throw name === undefined ? error : duplicateColumn(name);
  }
}

/** One OR reads its ranges in the order of the index, so NULLs placed otherwise are read apart. */
function groupsOf({ terms }: Plan, { after }: PageRequest): Range[][] {
  const ranges = rangesAfter(terms, after, false);
  if (terms[0]?.native) return [ranges];
  const inNulls = ({ at, test }: Range): boolean =>
    at > 0 ? after?.[0] === null : test === "null";
  const groups = [ranges.filter(inNulls), ranges.filter((range) => !inNulls(range))];
  return groups.filter((group) => group.length > 0);
}

export const mysqlDialect: Dialect = {
  engine: "mysql",
  nullsHigh: false,
  opaque:
    /(?<comment>(?:--(?=\s|$)|#).*|\/\*[^]*?\*\/)|(?:'(?:[^'\\]|\\[^])*')+|(?:"(?:[^"\\]|\\[^])*")+|(?:`[^`]*`)+/u,
  quote,
  writer,

  async describe(session, sql, sorted, others) {
    const fields = await fieldsOf(session, sql);
    checkColumns(
      fields.map(({ name }) => name),
      [...sorted, ...others],
    );
    const probe = writer(sql, session.params);
    const { list, hidden } = cells(sorted.map(({ column }) => `collation(q.${quote(column)})`));
    const text = `select ${list.join(", ")} from ${blankRow(probe)}`;
    const collations = await session.run(probe.finish(text, { withItems: false, hidden }));
    return sorted.map(({ name, column }, at) => {
      const field = fields.find((it) => it.name === column) as Field;
      return codecFor(name, field, String(collations.cell(0, at)));
    });
  },

  page(plan, session, request) {
    const { terms } = plan;
    const page = writer(plan.sql, session.params);
    const limit = `limit ${request.limit}`;
    const { list, hidden } = cells(terms.map(({ codec, ref }) => codec.render(ref)));
    const groups = groupsOf(plan, request);
    const branches = splitFilters(plan, request, groups.length).flatMap((split) =>
      groups.map((ranges) => {
        const select = `select q.*, ${list.join(", ")} from ${page.from()}`;
        const conditions = split(page.bind);
        const either = ranges
          .map((range) => rangeConditions(terms, range, request.after, page.bind).join(" and "))
          .join(" or ");
        if (either) conditions.push(`(${either})`);
        return `${select}${where(conditions)} order by ${orderList(plan, 1)} ${limit}`;
      }),
    );
    if (branches.length === 1 && !request.ranked) {
      return page.finish(branches.join(), { withItems: true, hidden });
    }
    const order = orderList(
      plan,
      0,
      ({ codec, ref }, at) => codec.resort?.(`q.${cellName(at)}`) ?? ref,
    );
    const rank = request.ranked ? [cellName(hidden.length)] : [];
    const select = ["q.*", ...rank.map((name) => `rank() over (order by ${order}) as ${name}`)];
    const union = branches.length > 1 ? `(${branches.join(") union all (")})` : branches.join();
    const sql = `select ${select.join(", ")} from (${union}) as q order by ${order} ${limit}`;
    return page.finish(sql, { withItems: true, hidden: [...hidden, ...rank] });
  },

  inspect(plan, session, request) {
    return inspect(session, this.page(plan, session, request));
  },
};

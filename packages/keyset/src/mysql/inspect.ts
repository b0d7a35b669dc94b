import type { Inspection } from "../core/dialect.js";
import type { Params, Session, Statement } from "../core/driver.js";

type Scan = readonly [table: string, rows: number];

// Neither engine counts the rows that a pushed-down condition rejects.
const COUNT_ALL = "optimizer_switch='index_condition_pushdown=off'";

function mariadbScans(plan: string): Scan[] {
  // It escapes a quote inside a condition in a way that JSON does not allow.
  return plan
    .split('"table_name": ')
    .slice(1)
    .map((table) => {
      const figure = (name: string): number =>
        Number(new RegExp(`"${name}": ([\\d.e+]+)`).exec(table)?.[1] ?? 0);
      return [table.slice(0, table.indexOf(",")), figure("r_rows") * figure("r_loops")];
    });
}

function mysqlScans(plan: string): Scan[] {
  const scans = plan.matchAll(/(?:scan|lookup) on (\S+).*actual time=\S+ rows=(\S+) loops=(\d+)/g);
  return [...scans].map(([, table = "", rows, loops]) => [table, Number(rows) * Number(loops)]);
}

export async function inspect(session: Session, { sql, params }: Statement): Promise<Inspection> {
  const ask = async (text: string, values: Params, column: string): Promise<string> => {
    const rows = await session.run({
      sql: text,
      params: values,
      withItems: false,
      hidden: [column],
    });
    return String(rows.cell(0, 0));
  };
  const mariadb = (await ask("select version() as version", [], "version")).includes("MariaDB");
  const plan = mariadb
    ? await ask(`set statement ${COUNT_ALL} for analyze format=json ${sql}`, params, "ANALYZE")
    : await ask(
        `explain analyze ${sql.replace("select", `select /*+ set_var(${COUNT_ALL}) */`)}`,
        params,
        "EXPLAIN",
      );
  const byTable = new Map<string, number>();
  for (const [table, rows] of mariadb ? mariadbScans(plan) : mysqlScans(plan)) {
    byTable.set(table, (byTable.get(table) ?? 0) + rows);
  }
  return { plan, cost: Math.round(Math.max(0, ...byTable.values())) };
}

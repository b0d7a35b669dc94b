import type { Plan, Statement } from "../dialect.js";
import { query, type MysqlClient } from "./driver.js";

type Scan = readonly [table: string, rows: number];

// Neither engine counts the rows that a pushed-down condition rejects.
const COUNT_ALL = "optimizer_switch='index_condition_pushdown=off'";

/** The plan looks like JSON, but a quote inside a condition is escaped as JSON does not allow. */
function mariadbScans(plan: string): Scan[] {
  const [, ...tables] = plan.split('"table_name": ');
  return tables.map((table) => {
    const figure = (name: string): number =>
      Number(new RegExp(`"${name}": ([\\d.e+]+)`).exec(table)?.[1] ?? 0);
    return [table.slice(0, table.indexOf(",")), figure("r_rows") * figure("r_loops")];
  });
}

function mysqlScans(plan: string): Scan[] {
  const scans = plan.matchAll(/(?:scan|lookup) on (\S+).*actual time=\S+ rows=(\S+) loops=(\d+)/g);
  return [...scans].map(([, table = "", rows, loops]) => [table, Number(rows) * Number(loops)]);
}

/** Runs a statement, and asks how many rows it read. */
export async function measure(client: MysqlClient, { sql, params }: Statement): Promise<Plan> {
  const ask = async (statement: Statement): Promise<string> => {
    const [[row = {}]] = await query(client, statement);
    return String(Object.values(row)[0]);
  };
  const mariadb = (await ask({ sql: "select version()", params: [] })).includes("MariaDB");
  const analyzed = mariadb
    ? `set statement ${COUNT_ALL} for analyze format=json ${sql}`
    : `explain analyze format=tree ${sql.replace("select", `select /*+ set_var(${COUNT_ALL}) */`)}`;
  const text = await ask({ sql: analyzed, params });
  const byTable = new Map<string, number>();
  for (const [table, rows] of mariadb ? mariadbScans(text) : mysqlScans(text)) {
    byTable.set(table, (byTable.get(table) ?? 0) + rows);
  }
  return { text, cost: Math.round(Math.max(0, ...byTable.values())) };
}

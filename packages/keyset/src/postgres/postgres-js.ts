import { abortable } from "../abort.js";
import { positional, type Statement } from "../dialect.js";
import { invalidOptions } from "../error.js";
import type { Driver } from "./driver.js";

/** The `sql` of postgres.js, or of one of its transactions. */
export interface PostgresJs {
  unsafe(sql: string, params: never): unknown;
}

interface Result extends Array<unknown[]> {
  readonly columns: readonly { name: string; type: number; table: number; number: number }[];
}

interface Pending {
  values(): Promise<Result> & { cancel(): Promise<unknown> | null };
}

/** Positions leave the database as text. These show a transform that trims, folds or parses it. */
const SAMPLES = [" Ab_c ", "", "12", "true", "2026-01-02T03:04:05.000006", '"2026-01-02"'];

export function postgresJsDriver(client: PostgresJs): Driver {
  // As arrays, whatever the columns are renamed to.
  function send({ sql, params }: Statement, signal?: AbortSignal): Promise<Result> {
    const pending = (client.unsafe(sql, [...positional(params)] as never) as Pending).values();
    return abortable(pending, signal, () => void pending.cancel()?.catch(() => undefined));
  }
  const texts = (statement: Statement): Promise<string[][]> => send(statement) as Promise<never>;

  async function checkTransforms(): Promise<void> {
    const list = SAMPLES.map((_, at) => `$${at + 1}::text`).join(", ");
    const [row] = await texts({ sql: `select ${list}`, params: SAMPLES });
    if (Array.isArray(row) && SAMPLES.every((text, at) => row[at] === text)) return;
    throw invalidOptions(
      "This postgres.js instance transforms whole rows or text values, which would change positions. Page through one that transforms only columns.",
    );
  }

  return {
    altersValues: true,
    texts,
    async run(statement, signal) {
      const rows = await send(statement, signal);
      return { names: rows.columns.map(({ name }) => name), rows };
    },
    async fields(probe) {
      await checkTransforms();
      const { columns } = await send(probe);
      // A transform cannot always be undone: "line_1" and "line1" are both "line1" in camel case.
      const blank = `select q.* from (select 1) as one left join (${probe.sql}) as q on true`;
      const sql = `select json_object_keys(to_json(keyset_row)) from (${blank}) as keyset_row`;
      const names = await texts({ sql, params: probe.params });
      return columns.map(({ name, type, table, number }, at) => ({
        name: names[at]?.[0] ?? name,
        alias: name,
        dataTypeID: type,
        tableID: table,
        columnID: number,
      }));
    },
  };
}

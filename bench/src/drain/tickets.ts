import { createRequire } from "node:module";
import { z } from "zod";

export const DRIVERS = ["libsql", "node-sqlite3-wasm"] as const;

export const SELECT =
  "select id, project, title, status, assignee, created_at from tickets where org = ?";

export const Ticket = z.object({
  id: z.number().int(),
  project: z.string(),
  title: z.string(),
  status: z.string(),
  assignee: z.string().nullable(),
  created_at: z.string(),
});
export type Ticket = z.infer<typeof Ticket>;

interface Database {
  exec(sql: string): void;
  prepare(sql: string): { all(params: unknown[]): unknown[] };
  close(): void;
}
type Driver = new (path: string) => Database;

const require = createRequire(import.meta.url);

/** Loads only the driver asked for, so that the other does not count in a process's memory. */
export function openDatabase(driver: string, path: string): Database {
  const loaded = require(driver) as Driver | { Database: Driver };
  return new (typeof loaded === "function" ? loaded : loaded.Database)(path);
}

/** Three tickets share each creation time, and one in eleven is unassigned. */
export function createTickets(path: string, count: number): void {
  const database = openDatabase("libsql", path);
  database.exec(`
    create table tickets (
      id integer primary key, org text not null, project text not null, title text not null,
      status text not null, assignee text, created_at text not null
    );
    with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})
    insert into tickets
    select i, 'acme', 'project-' || (i % 7), 'The export fails for customer account ' || i, 'open',
      case when i % 11 then 'agent-' || (i % 23) end,
      strftime('%Y-%m-%dT%H:%M:%fZ', 1760000000 + i / 3, 'unixepoch')
    from n;
    create index tickets_by_time on tickets (org, created_at, id);
    analyze;`);
  database.close();
}

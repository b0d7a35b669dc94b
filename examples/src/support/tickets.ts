import wasm from "node-sqlite3-wasm";

/** 2,500 open tickets in two projects, several to each creation time. */
export const database: wasm.Database = new wasm.Database(":memory:");

database.exec(`
  create table tickets (
    id integer primary key, project text not null, title text not null,
    status text not null, created_at text not null
  );
  create index tickets_by_time on tickets (status, created_at, id);
  with recursive n(i) as (select 1 union all select i + 1 from n where i < 2500)
  insert into tickets
  select i, iif(i % 5, 'billing', 'payroll'), 'Ticket ' || i, 'open',
    strftime('%Y-%m-%dT%H:%M:%fZ', 1700000000 + i / 4, 'unixepoch')
  from n`);

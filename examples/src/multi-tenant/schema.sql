create table invoices (
  id bigint generated always as identity primary key,
  tenant text not null,
  customer text not null,
  status text not null,
  amount numeric(12, 2) not null,
  created_at timestamptz not null default now()
);
create index on invoices (tenant, created_at, id);

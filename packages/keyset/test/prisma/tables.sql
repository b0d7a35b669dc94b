create type "Level" as enum ('low', 'mid', 'high');
create collation loose (provider = icu, locale = 'und-u-ks-level2', deterministic = false);
create table owners (id int primary key, name text not null);
create table rows (
  id int primary key, name text collate "und-x-icu" not null unique default gen_random_uuid(), rank int,
  at timestamptz(6), created_at timestamp(6) not null default '2026-01-01', day date, clock time(6),
  text text collate loose, uuid uuid, big bigint, price numeric(60, 25), double float8, real real,
  flag boolean, level "Level", bytes bytea, json jsonb, tags text[] not null default '{}', "ownerId" int
);

// A row is a record, or all the leases of one group: { id: { until, amounts: { counter: amount } } }.
// Each call is one statement, so no lock outlives it, whether a replica dies or a pooler steps in.
// Time is the server's, since replicas' clocks differ.

export type Statements = Readonly<
  Record<"create" | "get" | "put" | "admit" | "release" | "sweep", string>
>;

export const SWEEP_ROWS = 1000;

const NOW = "statement_timestamp()";
const NOW_MS = `floor(extract(epoch from ${NOW}) * 1000)::bigint`;
const EXPIRY = `${NOW} + $2::float8 * interval '1 millisecond'`;

const LIVE = `(
  select key as id, value as lease from jsonb_each(held.leases)
  where (value->>'until')::bigint > ${NOW_MS}) as live`;

/** The first claim that does not fit, and the time until a lease on its counter expires. */
const FULL = `
  select jsonb_build_object('at', claim.at, 'wait', min((lease->>'until')::bigint) - ${NOW_MS})
  from jsonb_to_recordset($4::jsonb) as claim(at int, counter text, amount numeric, most numeric)
  left join ${LIVE} on lease->'amounts'->claim.counter is not null
  group by claim.at, claim.amount, claim.most
  having coalesce(sum((lease->'amounts'->>claim.counter)::numeric), 0) + claim.amount > claim.most
  order by claim.at limit 1`;

export function statementsFor(table: string): Statements {
  return {
    create: `do $$ begin
      create table ${table} (
        key text primary key, value bytea, leases jsonb, expires_at timestamptz not null);
      create index on ${table} (expires_at);
    end $$`,

    get: `select value from ${table} where key = $1 and expires_at > ${NOW}`,

    put: `insert into ${table} (key, value, expires_at) values ($1, $3, ${EXPIRY})
      on conflict (key) do update set value = excluded.value, expires_at = excluded.expires_at`,

    // `on conflict` locks the group's row and sees its latest leases, which makes the check atomic.
    admit: `insert into ${table} as held (key, leases, expires_at)
      select $1, case when bool_or(amount > most) then '{}' else jsonb_build_object($3::text,
        jsonb_build_object('until', ${NOW_MS} + $2::float8::bigint,
          'amounts', coalesce(jsonb_object_agg(counter, amount), '{}'))) end, ${EXPIRY}
      from jsonb_to_recordset($4::jsonb) as claim(counter text, amount numeric, most numeric)
      on conflict (key) do update set
        leases = case when exists (${FULL}) then held.leases else excluded.leases ||
          (select coalesce(jsonb_object_agg(id, lease), '{}') from ${LIVE}) end,
        expires_at = greatest(held.expires_at, excluded.expires_at)
      returning case when (held.leases->$3::text->>'until')::bigint > ${NOW_MS} then null
        else (${FULL})::text end as refusal`,

    release: `update ${table} set leases = leases - $2::text where key = $1`,

    sweep: `delete from ${table} where key in (
      select key from ${table} where expires_at <= ${NOW} limit ${SWEEP_ROWS} for update skip locked)
      returning 1`,
  };
}

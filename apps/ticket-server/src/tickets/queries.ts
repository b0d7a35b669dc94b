import type { Lookup, Source } from "@mcp-pagination/contract";
import { keyset } from "@mcp-pagination/keyset";
import type { Database } from "../database/database.js";
import { join, sql, type Sql } from "../database/sql.js";
import { inOneCase } from "./any-case.js";
import { toTicket, type TicketRow } from "./row.js";
import { fold, NOT_RECORDED, type Ticket } from "./ticket.js";

/** The tickets that a reader may see. */
export interface Visible {
  readonly organisation: string;
  readonly projects: readonly string[];
}

export interface Filter extends Visible {
  readonly statuses: readonly string[];
  readonly label?: string | undefined;
  readonly title?: string | undefined;
  readonly assignee?: string | undefined;
  readonly withoutNextAction?: boolean | undefined;
  readonly cutoff: Date;
  /** Whether tickets closed after the cutoff match too, whatever their status. */
  readonly orClosedSince: boolean;
}

/** For a few projects, one index seek each is cheaper than passing over all the others' rows. */
const MAX_SPLIT = 3;

const visible = ({ organisation, projects }: Visible): Sql =>
  sql`t.org = ${organisation} and t.project in ${projects}`;

const tickets = (...conditions: Sql[]): Sql => sql`
  select t.id, t.project, t.title, t.status, s.is_open, t.assignee, t.next_action, t.labels,
    t.created_at, t.closed_at, t.description
  from support_tickets t left join support_statuses s on s.org = t.org and s.name = t.status
  where ${join(conditions, " and ")}`;

/** The word that trackers use, and that an import reads as nobody. */
const meansNobody = (assignee: string): boolean => fold(assignee) === "unassigned";

function assignedTo(assignee: string): Sql {
  if (meansNobody(assignee)) return sql`t.assignee is null`;
  const [column, name] = inOneCase(sql`t.assignee`, assignee);
  return sql`${column} = ${name}`;
}

const labelled = (label: string): Sql => sql`exists (select 1 from support_labels l
      where l.org = t.org and l.ticket = t.id and l.label = ${fold(label)})`;

function matching(db: Database, filter: Filter): Sql {
  const cutoff = filter.cutoff.toISOString();
  const status = sql`t.status in ${filter.statuses}`;
  const conditions = [
    visible(filter),
    sql`t.created_at <= ${cutoff}`,
    filter.orClosedSince ? sql`(${status} or t.closed_at > ${cutoff})` : status,
  ];
  if (filter.label !== undefined) conditions.push(labelled(filter.label));
  if (filter.title !== undefined) {
    conditions.push(db.contains(...inOneCase(sql`t.title`, filter.title)));
  }
  if (filter.assignee !== undefined) conditions.push(assignedTo(filter.assignee));
  if (filter.withoutNextAction) conditions.push(sql`t.next_action is null`);
  return tickets(...conditions);
}

/** The tickets that match, oldest first. */
export function ticketSource(db: Database, filter: Filter): Source<Ticket> {
  const { projects } = filter;
  const few = projects.length > 1 && projects.length <= MAX_SPLIT;
  const rows = keyset<TicketRow>(db.paging, {
    query: db.render(matching(db, filter)),
    orderBy: ["created_at"],
    key: "id",
    splitBy: few ? { column: "project", values: projects } : undefined,
  });
  return {
    fingerprint: rows.fingerprint,
    consistency: rows.consistency,
    async read(request) {
      const batch = await rows.read(request);
      return { ...batch, items: batch.items.map(toTicket) };
    },
    async readAll(request) {
      const set = await rows.readAll(request);
      return { ...set, items: set.items?.map(toTicket) };
    },
  };
}

/** Finds tickets by id under the access rules alone, so that one closed since is still found. */
export function ticketLookup(db: Database, scope: Visible): Lookup<Ticket> {
  const query = db.render(tickets(visible(scope)));
  const rows = keyset<TicketRow>(db.paging, { query, key: "id" });
  return {
    lookup: async (request) => (await rows.lookup(request)).map((row) => row && toTicket(row)),
  };
}

/** Whether a ticket made by the cutoff is closed without a closing time, and so may have been open. */
export async function hasUndatedClosing(
  db: Database,
  scope: Visible,
  cutoff: Date,
): Promise<boolean> {
  const undated = sql`s.is_open = 0 and t.closed_at is null and t.created_at <= ${cutoff.toISOString()}`;
  return (await db.run(sql`${tickets(visible(scope), undated)} limit 1`)).length > 0;
}

/** For each filter, the tickets of which nobody can say whether they match it. */
const UNRECORDED = {
  assignee: sql`t.assignee = ${NOT_RECORDED}`,
  label: labelled(NOT_RECORDED),
  withoutNextAction: sql`t.next_action = ${NOT_RECORDED}`,
};

/** The first of these filters that asks about a column which some ticket's export did not have. */
export async function unanswerableFilter(
  db: Database,
  scope: Omit<Filter, "cutoff" | "orClosedSince">,
): Promise<string | undefined> {
  for (const [name, unrecorded] of Object.entries(UNRECORDED)) {
    if (!scope[name as keyof typeof UNRECORDED]) continue;
    const found = await db.run(sql`${tickets(visible(scope), unrecorded)} limit 1`);
    if (found.length > 0) return name;
  }
  return undefined;
}

/** Undefined where a visible ticket has this assignee. Otherwise, the assignees that there are. */
export async function otherAssignees(
  db: Database,
  scope: Visible,
  assignee: string,
): Promise<string[] | undefined> {
  if (meansNobody(assignee)) return undefined;
  const found = await db.run(sql`${tickets(visible(scope), assignedTo(assignee))} limit 1`);
  if (found.length > 0) return undefined;
  const rows = await db.run<{ assignee: string }>(sql`select distinct t.assignee
    from support_tickets t where ${visible(scope)} and t.assignee is not null order by 1`);
  return rows.map((row) => row.assignee);
}

export type Heading = Pick<Ticket, "id" | "title">;

/** The id and title of every visible ticket, by id. */
export function headingSource(db: Database, scope: Visible): Source<Heading> {
  const query = db.render(sql`select t.id, t.title from support_tickets t where ${visible(scope)}`);
  const rows = keyset<Heading>(db.paging, { query, key: "id" });
  return {
    // A list cannot report a gap, so a change of rights must void its cursors.
    fingerprint: JSON.stringify([rows.fingerprint, scope]),
    read: (request) => rows.read(request),
  };
}

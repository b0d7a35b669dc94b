import type { Session } from "../database/database.js";
import { join, sql, type Sql, type Value } from "../database/sql.js";
import { readableProjects, statusesOf } from "./directory.js";
import { fold, type Ticket } from "./ticket.js";

const BATCH_ROWS = 200;
/** Keeps a statement well under MySQL's packet limit. */
const BATCH_CHARACTERS = 1_000_000;

async function insert(session: Session, into: Sql, rows: readonly Value[][]): Promise<void> {
  let batch: Value[][] = [];
  let characters = 0;
  for (const [at, row] of rows.entries()) {
    batch.push(row);
    characters += row.reduce<number>((sum, value) => sum + String(value).length, 0);
    if (batch.length < BATCH_ROWS && characters < BATCH_CHARACTERS && at < rows.length - 1)
      continue;
    await session.run(sql`insert into ${into} values ${join(batch)}`);
    batch = [];
    characters = 0;
  }
}

/** Gives each name one spelling: the stored one, or else the first that is met. */
function spellings(stored: readonly string[]): (name: string) => string {
  const known = new Map(stored.map((name) => [fold(name), name]));
  return (name) => {
    if (!known.has(fold(name))) known.set(fold(name), name);
    return known.get(fold(name)) ?? name;
  };
}

/** Adds tickets, with the projects and statuses that are new. Call it inside `db.write`. */
export async function saveTickets(
  session: Session,
  org: string,
  given: readonly Ticket[],
): Promise<void> {
  const oldProjects = await readableProjects(session, { org });
  const oldStatuses = (await statusesOf(session, org)).map(({ name }) => name);
  // A membership outlives its project, and must match it again when an import brings it back.
  const granted = await session.run<{ project: string }>(
    sql`select distinct project from support_memberships where org = ${org}`,
  );
  const project = spellings([...granted.map((row) => row.project), ...oldProjects]);
  const status = spellings(oldStatuses);
  const tickets = given.map((ticket) => ({
    ...ticket,
    project: project(ticket.project),
    status: status(ticket.status),
  }));

  const projects = new Set(tickets.map((ticket) => ticket.project));
  const statuses = new Map(tickets.map((ticket) => [ticket.status, ticket.open]));
  for (const name of oldProjects) projects.delete(name);
  for (const name of oldStatuses) statuses.delete(name);

  await insert(
    session,
    sql`support_projects (org, name)`,
    [...projects].map((name) => [org, name]),
  );
  await insert(
    session,
    sql`support_statuses (org, name, is_open)`,
    [...statuses].map(([name, open]) => [org, name, Number(open)]),
  );
  await insert(
    session,
    sql`support_tickets (org, id, project, title, status, assignee, next_action, labels,
      created_at, closed_at, description)`,
    tickets.map((ticket) => [
      org,
      ticket.id,
      ticket.project,
      ticket.title,
      ticket.status,
      ticket.assignee,
      ticket.nextAction,
      JSON.stringify(ticket.labels),
      ticket.createdAt,
      ticket.closedAt,
      ticket.description ?? null,
    ]),
  );
  await insert(
    session,
    sql`support_labels (org, ticket, label)`,
    tickets.flatMap(({ id, labels }) =>
      [...new Set(labels.map(fold))].map((label) => [org, id, label]),
    ),
  );
}

/** Memberships stay, so that they apply again to projects of the same names. */
export async function removeTickets(session: Session, org: string): Promise<void> {
  for (const table of [sql`support_tickets`, sql`support_statuses`, sql`support_projects`]) {
    await session.run(sql`delete from ${table} where org = ${org}`);
  }
}

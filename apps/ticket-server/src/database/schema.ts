import { UserError } from "../user-error.js";
import type { Database, Session } from "./database.js";
import { sql, type Sql } from "./sql.js";

/**
 * Each entry takes a database one version further. Add entries, and never edit one. MySQL commits
 * after each table, so an entry must be safe to run again after a kill.
 */
const migrations = ({ name, text }: Database["types"]): Sql[][] => [
  [
    sql`create table if not exists support_projects (
      org ${name} not null,
      name ${name} not null,
      primary key (org, name))`,
    sql`create table if not exists support_statuses (
      org ${name} not null,
      name ${name} not null,
      is_open smallint not null,
      primary key (org, name))`,
    sql`create table if not exists support_memberships (
      org ${name} not null,
      subject ${name} not null,
      project ${name} not null,
      primary key (org, subject, project))`,
    // The two unique constraints are the indexes that a walk seeks in, spelled as all engines allow.
    sql`create table if not exists support_tickets (
      org ${name} not null,
      id ${name} not null,
      project ${name} not null,
      title ${text} not null,
      status ${name} not null,
      assignee ${name},
      next_action ${text},
      labels ${text} not null,
      created_at ${name} not null,
      closed_at ${name},
      description ${text},
      primary key (org, id),
      unique (org, created_at, id),
      unique (org, project, created_at, id),
      foreign key (org, project) references support_projects (org, name),
      foreign key (org, status) references support_statuses (org, name))`,
    sql`create table if not exists support_labels (
      org ${name} not null,
      ticket ${name} not null,
      label ${name} not null,
      primary key (org, ticket, label),
      unique (org, label, ticket),
      foreign key (org, ticket) references support_tickets (org, id) on delete cascade)`,
  ],
];

async function storedVersion(session: Session): Promise<number> {
  const [row] = await session.run<{ version: number | null }>(
    sql`select max(version) as version from support_schema`,
  );
  return row?.version ?? 0;
}

export async function migrate(db: Database): Promise<void> {
  const steps = migrations(db.types);
  // A database that is up to date needs no lock, and no right to create tables.
  const seen = await storedVersion(db).catch((error: unknown) => {
    if (error instanceof UserError) throw error;
    return 0;
  });
  if (seen === steps.length) return;

  await db.write(async (session) => {
    await session.run(sql`create table if not exists support_schema (version integer primary key)`);
    let version = await storedVersion(session);
    if (version > steps.length) {
      throw new UserError(
        `The database has format ${version}, and this release reads up to ${steps.length}. Upgrade the ticket server.`,
      );
    }
    for (const step of steps.slice(version)) {
      for (const statement of step) await session.run(statement);
      await session.run(sql`insert into support_schema (version) values (${++version})`);
    }
  });
}

import type { Session } from "../database/database.js";
import { sql } from "../database/sql.js";

/** Who is reading. Without a subject it is the operator, who reads the whole organisation. */
export interface Reader {
  readonly org: string;
  readonly subject?: string | undefined;
}

export interface Status {
  readonly name: string;
  readonly open: boolean;
}

export async function readableProjects(db: Session, { org, subject }: Reader): Promise<string[]> {
  const rows = await db.run<{ name: string }>(
    subject === undefined
      ? sql`select name from support_projects where org = ${org} order by name`
      : sql`select project as name from support_memberships
            where org = ${org} and subject = ${subject} order by project`,
  );
  return rows.map(({ name }) => name);
}

export async function statusesOf(db: Session, org: string): Promise<Status[]> {
  const rows = await db.run<{ name: string; is_open: number }>(
    sql`select name, is_open from support_statuses where org = ${org} order by name`,
  );
  return rows.map(({ name, is_open }) => ({ name, open: is_open === 1 }));
}

export async function organisations(db: Session): Promise<string[]> {
  const rows = await db.run<{ org: string }>(
    sql`select distinct org from support_projects order by org`,
  );
  return rows.map(({ org }) => org);
}

export async function revoke(
  db: Session,
  org: string,
  subject: string,
  projects: readonly string[],
): Promise<void> {
  await db.run(sql`delete from support_memberships
    where org = ${org} and subject = ${subject} and project in ${projects}`);
}

export async function grant(
  db: Session,
  org: string,
  subject: string,
  projects: readonly string[],
): Promise<void> {
  await revoke(db, org, subject, projects);
  for (const project of new Set(projects)) {
    await db.run(
      sql`insert into support_memberships (org, subject, project) values ${[org, subject, project]}`,
    );
  }
}

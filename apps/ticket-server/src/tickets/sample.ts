import { createHash } from "node:crypto";
import type { Database, Session } from "../database/database.js";
import { sql } from "../database/sql.js";
import { grant, organisations, revoke } from "./directory.js";
import { saveTickets } from "./save.js";
import { usuallyOpen } from "./statuses.js";
import type { Ticket } from "./ticket.js";

const SAMPLE = {
  main: {
    size: 600,
    projects: ["billing", "mobile", "payroll", "platform"],
    members: {
      "agent-01": ["billing", "mobile", "payroll", "platform"],
      "agent-02": ["billing", "mobile"],
    },
  },
  partner: { size: 120, projects: ["billing", "portal"], members: { "agent-01": ["portal"] } },
  lab: { size: 60, projects: ["firmware"], members: { "agent-03": ["firmware"] } },
};

const STATUSES = ["Open", "Open", "Open", "In Progress", "Waiting", "Resolved", "Closed"];
const ASSIGNEES = ["agent-01", "agent-01", "agent-02", "agent-03", "agent-04", "agent-05", null];
const ACTIONS = ["Reply to the customer", "Reproduce it", "Review the fix", "Ask for logs", null];
const LABELS = [[], [], ["regression"], ["customer"], ["customer", "urgent"]];
const SUBJECTS = ["Export", "Sign-in", "Search", "The invoice page", "Sync", "The weekly digest"];
const FAULTS = ["times out", "shows stale data", "fails after the update", "is slow at peak hours"];

const START = Date.UTC(2025, 0, 6, 9);
const HOUR = 3_600_000;

/** The same tickets on every run and every machine. */
export function sampleTickets(org: string, projects: readonly string[], size: number): Ticket[] {
  return Array.from({ length: size }, (_, index): Ticket => {
    const dice = createHash("sha256").update(`${org}/${index}`).digest();
    const pick = <Choice>(die: number, choices: readonly Choice[]): Choice =>
      choices[dice.readUInt16BE(2 * die) % choices.length] as Choice;
    // Only a walk that reaches its last page finds this one.
    const rare = index === size - 3;
    const status = rare ? "Open" : pick(0, STATUSES);
    const open = usuallyOpen(status) === true;
    // Seven tickets share each creation time, so that pages are cut among ties.
    const created = START + Math.floor(index / 7) * HOUR;
    return {
      id: `T-${String(index + 1).padStart(4, "0")}`,
      project: pick(1, projects),
      title: `${pick(2, SUBJECTS)} ${pick(3, FAULTS)}`,
      status,
      open,
      assignee: pick(4, ASSIGNEES),
      nextAction: open ? pick(5, ACTIONS) : null,
      labels: rare ? ["data-loss"] : pick(6, LABELS),
      createdAt: new Date(created).toISOString(),
      closedAt: open ? null : new Date(created + pick(7, [2, 30, 200]) * HOUR).toISOString(),
    };
  });
}

/** Fills a database that holds no project yet, and leaves any other alone. */
export async function fillIfEmpty(db: Database): Promise<void> {
  if ((await organisations(db)).length > 0) return;
  await db.write(async (session) => {
    // Another replica may have filled it while this one waited for the lock.
    if ((await organisations(session)).length > 0) return;
    for (const [org, { size, projects, members }] of Object.entries(SAMPLE)) {
      await saveTickets(session, org, sampleTickets(org, projects, size));
      for (const [subject, readable] of Object.entries(members)) {
        await grant(session, org, subject, readable);
      }
    }
  });
}

/** The generated members were never granted real tickets. Returns whether there were any to revoke. */
export async function revokeSampleMembers(session: Session, org: string): Promise<boolean> {
  const [, sample] = Object.entries(SAMPLE).find(([name]) => name === org) ?? [];
  const [first] = sample ? sampleTickets(org, sample.projects, sample.size) : [];
  if (!sample || !first) return false;
  const stored = await session.run(sql`select id from support_tickets
    where org = ${org} and id = ${first.id} and title = ${first.title} and created_at = ${first.createdAt}`);
  if (stored.length === 0) return false;
  for (const [subject, projects] of Object.entries(sample.members)) {
    await revoke(session, org, subject, projects);
  }
  return true;
}

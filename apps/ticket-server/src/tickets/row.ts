import type { Ticket } from "./ticket.js";

export interface TicketRow {
  readonly id: string;
  readonly project: string;
  readonly title: string;
  readonly status: string;
  readonly is_open: number;
  readonly assignee: string | null;
  readonly next_action: string | null;
  readonly labels: string;
  readonly created_at: string;
  readonly closed_at: string | null;
  readonly description: string | null;
}

export const toTicket = (row: TicketRow): Ticket => ({
  id: row.id,
  project: row.project,
  title: row.title,
  status: row.status,
  open: row.is_open === 1,
  assignee: row.assignee,
  nextAction: row.next_action,
  labels: JSON.parse(row.labels) as string[],
  createdAt: row.created_at,
  closedAt: row.closed_at,
  ...(row.description !== null && { description: row.description }),
});

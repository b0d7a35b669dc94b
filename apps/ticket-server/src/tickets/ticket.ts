import { z } from "zod";

/** Stands where an export had no such column, since null would say that nobody is assigned. */
export const NOT_RECORDED = "(not recorded)";

const unknown = `"${NOT_RECORDED}" means unknown.`;

export const Ticket = z.object({
  id: z.string().describe("Unique within the organisation."),
  project: z.string().describe("The project that the ticket belongs to."),
  title: z.string().describe("The ticket's one-line summary."),
  status: z.string().describe("The workflow status, as the tracker spells it."),
  open: z.boolean().describe("False where the status is a final one, such as Closed."),
  assignee: z.string().nullable().describe(`Null where nobody is assigned. ${unknown}`),
  nextAction: z
    .string()
    .nullable()
    .describe(`What happens next, or null where nothing is set. ${unknown}`),
  labels: z.array(z.string()).describe(`The ticket's labels. ${unknown}`),
  createdAt: z.string().describe("ISO 8601, in UTC."),
  closedAt: z.string().nullable().describe("ISO 8601, in UTC. Null if open, or not recorded."),
  description: z.string().optional().describe("The full text, where there is one."),
});

export type Ticket = z.infer<typeof Ticket>;

/** The most characters in an id, project, status, assignee or label: what MySQL can index. */
export const MAX_NAME_LENGTH = 190;

/** Names match in any letter case. Folding them here keeps every engine's answer the same. */
export const fold = (name: string): string => name.normalize("NFKC").trim().toLowerCase();

export const findName = (names: readonly string[], wanted: string): string | undefined =>
  names.find((name) => fold(name) === fold(wanted));

import { z } from "zod";

/** What the report needs of a ticket. Parsing drops the rest, such as its long description. */
export const Ticket = z.object({
  id: z.string(),
  project: z.string(),
  title: z.string(),
  open: z.boolean(),
  assignee: z.string().nullable(),
  nextAction: z.string().nullable(),
  labels: z.array(z.string()),
  closedAt: z.string().nullable(),
});

export type Ticket = z.infer<typeof Ticket>;

/** What the server sends for a field that the ticket's export did not have. */
export const NOT_RECORDED = "(not recorded)";

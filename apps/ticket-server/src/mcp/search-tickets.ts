import { PaginationError, type PagedTool } from "@mcp-pagination/server";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { readableProjects } from "../tickets/directory.js";
import {
  hasUndatedClosing,
  otherAssignees,
  ticketLookup,
  ticketSource,
  unanswerableFilter,
} from "../tickets/queries.js";
import { Ticket } from "../tickets/ticket.js";
import { authorize } from "./access.js";
import { SearchArguments } from "./arguments.js";
import type { Context } from "./context.js";
import { cutoffOf } from "./cutoff.js";
import { unknownName } from "./unknown-name.js";

async function checkFilters(context: Context, args: SearchArguments): Promise<void> {
  if (!args.assignee && !args.label && !args.withoutNextAction) return;
  const { scope } = await authorize(context, args);
  const filter = await unanswerableFilter(context.db, scope);
  if (filter) {
    throw new PaginationError(
      "invalid_arguments",
      `${filter}: some tickets come from an export that did not record this, so the answer is unknown; leave it out, or name other projects`,
    );
  }
  if (args.assignee === undefined) return;
  // They may be known in another project, and then "none in these" is the true answer.
  const projects = await readableProjects(context.db, context.reader);
  const others = await otherAssignees(context.db, { ...scope, projects }, args.assignee);
  if (others) throw unknownName("assignee", args.assignee, others);
}

/** What was open at a past moment can only be told from closing times, which some exports lack. */
async function answerableCutoff(context: Context, args: SearchArguments, now: Date): Promise<Date> {
  const cutoff = cutoffOf(args, now);
  if (args.statuses || cutoff >= now) return cutoff;
  const { scope } = await authorize(context, args);
  if (!(await hasUndatedClosing(context.db, scope, cutoff))) return cutoff;
  throw new PaginationError(
    "invalid_arguments",
    "cutoff: some closed tickets have no closing time, so what was open then is unknown; name statuses, or leave the cutoff out",
  );
}

export function addSearchTickets(server: McpServer, context: Context): PagedTool {
  const { db, pager, pageBytes } = context;
  return pager.tool(server, "search_tickets", {
    title: "Search tickets",
    description:
      "Support tickets, oldest first. By default, those that were open at the cutoff; one closed since has open: false. To count tickets, use ticket_summary.",
    input: SearchArguments,
    item: Ticket,
    key: "id",
    authorize: ({ args }) => authorize(context, args),
    // This runs on page 1 alone, so a reassignment cannot end a walk.
    async cutoff({ args, now }) {
      await checkFilters(context, args);
      return answerableCutoff(context, args, now);
    },
    consistency: ({ args }) => args.consistency ?? "live",
    source: ({ args, scope, cutoff }) =>
      ticketSource(db, { ...scope, cutoff, orClosedSince: args.statuses === undefined }),
    lookup: ({ scope }) => ticketLookup(db, scope),
    limits: { page: { bytes: pageBytes } },
  });
}

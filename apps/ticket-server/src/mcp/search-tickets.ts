import type { PagedTool } from "@mcp-pagination/server";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { ticketLookup, ticketSource } from "../tickets/queries.js";
import { Ticket } from "../tickets/ticket.js";
import { authorize } from "./access.js";
import { SearchArguments } from "./arguments.js";
import type { Context } from "./context.js";
import { cutoffOf } from "./cutoff.js";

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
    cutoff: ({ args, now }) => cutoffOf(args, now),
    consistency: ({ args }) => args.consistency ?? "live",
    source: ({ args, scope, cutoff }) =>
      ticketSource(db, { ...scope, cutoff, orClosedSince: args.statuses === undefined }),
    lookup: ({ scope }) => ticketLookup(db, scope),
    limits: { page: { bytes: pageBytes } },
  });
}

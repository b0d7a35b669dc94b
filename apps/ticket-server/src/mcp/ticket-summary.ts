import { tally, tallyResult, toolPages, walk, type CallTool } from "@mcp-pagination/collector";
import type { PagedTool } from "@mcp-pagination/server";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import type { Ticket } from "../tickets/ticket.js";
import { optional, SearchArguments } from "./arguments.js";

/** Under the 60 s after which clients give up, so that a slow walk still gives a lower bound. */
const BUDGET = { timeMs: 45_000 };

const SummaryArguments = SearchArguments.extend({
  groupBy: optional(
    z.enum(["assignee", "project", "status", "labels", "open"]),
    "The field to count by; assignee by default. The group null holds tickets without a value.",
  ),
  withoutNextAction: optional(z.boolean(), "Count only the tickets that have no next action."),
});

/** Walks `search_tickets` in process, so that the same access rules and quotas apply. */
export function addTicketSummary(server: McpServer, search: PagedTool): void {
  server.registerTool(
    "ticket_summary",
    {
      title: "Count tickets",
      description:
        "Counts the tickets that search_tickets would return, by group, in one call. Where exact is false, the figures are only lower bounds: say so in your answer.",
      inputSchema: SummaryArguments,
      annotations: { readOnlyHint: true },
    },
    async ({ groupBy = "assignee", withoutNextAction, ...filter }, { authInfo, signal }) => {
      const call: CallTool = (params, options) => search.call(params, { ...options, authInfo });
      const pages = toolPages<Ticket>(call, "search_tickets", filter);
      const counts = await tally(walk(pages, { budget: BUDGET, signal }), {
        where: (ticket) => !withoutNextAction || ticket.nextAction === null,
        groupBy,
      });
      return tallyResult(counts);
    },
  );
}

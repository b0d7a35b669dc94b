import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import type { Context } from "./context.js";
import { addSearchTickets } from "./search-tickets.js";
import { addTicketResources } from "./ticket-resources.js";

// The SDK would otherwise build a validator for every request.
const options = { jsonSchemaValidator: new AjvJsonSchemaValidator() };

/** A server for one reader. It holds no state, so over HTTP each request gets its own. */
export function ticketServer(context: Context): McpServer {
  const server = new McpServer({ name: "ticket-server", version: "1.0.0" }, options);
  const search = addSearchTickets(server, context);
  context.pager.summary(server, "ticket_summary", search, {
    title: "Count tickets",
    groupBy: ["assignee", "project", "status", "labels", "open"],
    defaultGroupBy: "assignee",
  });
  addTicketResources(server, context);
  return server;
}

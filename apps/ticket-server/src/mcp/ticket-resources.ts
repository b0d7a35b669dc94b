import { ResourceTemplate, type McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import { log } from "../log.js";
import { readableProjects } from "../tickets/directory.js";
import { headingSource, ticketLookup, type Heading, type Visible } from "../tickets/queries.js";
import type { Ticket } from "../tickets/ticket.js";
import type { Context } from "./context.js";

const PREFIX = "tickets://ticket/";
const TEMPLATE = new ResourceTemplate(`${PREFIX}{id}`, { list: undefined });
const RESOURCE_NOT_FOUND = -32002;
const mimeType = "application/json";

function idOf(uri: URL): string | undefined {
  try {
    const id = decodeURIComponent(uri.href.slice(PREFIX.length));
    return id.includes("\0") ? undefined : id;
  } catch {
    return undefined;
  }
}

export function addTicketResources(server: McpServer, { db, pager, reader }: Context): void {
  const visible = async (): Promise<Visible> => ({
    organisation: reader.org,
    projects: await readableProjects(db, reader),
  });

  async function find(id: string): Promise<Ticket | undefined> {
    try {
      return (await ticketLookup(db, await visible()).lookup({ keys: [[id]] }))[0];
    } catch (error) {
      // The SDK would send the driver's own message to the caller.
      log.error({ err: error }, "A ticket could not be read.");
      throw new McpError(ErrorCode.InternalError, "The ticket could not be read.");
    }
  }

  const about = { description: "One support ticket, by its id.", mimeType };
  server.registerResource("ticket", TEMPLATE, about, async (uri) => {
    const id = idOf(uri);
    const ticket = id === undefined ? undefined : await find(id);
    // A hidden ticket and a missing one get the same answer.
    if (!ticket) throw new McpError(RESOURCE_NOT_FOUND, "Resource not found.");
    return { contents: [{ uri: uri.href, mimeType, text: JSON.stringify(ticket) }] };
  });

  pager.catalogs(server, {
    resources: {
      pageSize: 250,
      source: async () => headingSource(db, await visible()),
      entry: ({ id, title }: Heading) => ({
        uri: PREFIX + encodeURIComponent(id),
        name: id,
        title,
        mimeType,
      }),
    },
  });
}

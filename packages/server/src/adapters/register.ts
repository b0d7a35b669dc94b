import type { CallParams, ToolEntry } from "../tool/call.js";
import type { Handler, HandlerContext } from "./handler.js";
import { advertisedSchema } from "./schemas.js";

/** The `McpServer` of `@modelcontextprotocol/sdk` 1.x or `@modelcontextprotocol/server` 2.x. */
export interface ToolServer {
  registerTool(name: string, config: never, handler: never): unknown;
}

/** fastmcp's `FastMCP`. */
export interface FastMcpServer {
  addTool(tool: never): unknown;
}

type ListHandler = (...request: unknown[]) => Promise<{ tools: { name: string }[] }>;

interface FirstGeneration {
  readonly _registeredTools?: Record<string, { icons?: unknown } | undefined>;
  readonly server?: { readonly _requestHandlers?: Map<string, ListHandler> };
}

const listingIcons = new WeakSet<ListHandler>();

/** SDK 1.x drops a tool's icons, and has no public way to add to its list. */
function keepIcons({ server, _registeredTools: tools }: FirstGeneration, entry: ToolEntry): void {
  const registered = tools?.[entry.name];
  const list = server?._requestHandlers?.get("tools/list");
  if (!entry.icons || !list || !registered || registered.icons) return;
  registered.icons = entry.icons;
  if (listingIcons.has(list)) return;
  const withIcons: ListHandler = async (...request) => {
    const result = await list(...request);
    const listed = result.tools.map((tool) => ({ icons: tools[tool.name]?.icons, ...tool }));
    return { ...result, tools: listed };
  };
  listingIcons.add(withIcons);
  server?._requestHandlers?.set("tools/list", withIcons);
}

export function register(
  server: ToolServer | FastMcpServer,
  entry: ToolEntry,
  call: Handler<unknown>,
): void {
  const { name, ...listed } = entry;
  const inputSchema = advertisedSchema(entry.inputSchema);
  const outputSchema = advertisedSchema(entry.outputSchema);
  const execute = (args: CallParams["arguments"], context: HandlerContext): Promise<unknown> =>
    call({ arguments: args }, context);

  if ("registerTool" in server) {
    server.registerTool(name, { ...listed, inputSchema, outputSchema } as never, execute as never);
    keepIcons(server as FirstGeneration, entry);
  } else if ("addTool" in server) {
    // fastmcp lists no icons, and a title only among the annotations.
    const { title, description, _meta } = entry;
    const annotations = { ...(title && { title }), ...entry.annotations };
    const schemas = { parameters: inputSchema, outputSchema };
    server.addTool({ name, description, annotations, _meta, ...schemas, execute } as never);
  } else {
    throw new TypeError(
      "This needs an McpServer or a FastMCP. For any other server, such as the low-level Server, use pager.define, and give pager.summary null for its server.",
    );
  }
}

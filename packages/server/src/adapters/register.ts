import type { CallParams, PageResult, ToolEntry } from "../tool/call.js";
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

/** SDK 1.x lists no `icons` for a tool, and fastmcp neither those nor a `title`. */
export function register(
  server: ToolServer | FastMcpServer,
  entry: ToolEntry,
  call: Handler,
): void {
  const { name, ...listed } = entry;
  const inputSchema = advertisedSchema(entry.inputSchema);
  const outputSchema = advertisedSchema(entry.outputSchema);
  const execute = (args: CallParams["arguments"], context: HandlerContext): Promise<PageResult> =>
    call({ arguments: args }, context);

  if ("registerTool" in server) {
    server.registerTool(name, { ...listed, inputSchema, outputSchema } as never, execute as never);
  } else if ("addTool" in server) {
    const { description, annotations, _meta } = entry;
    const schemas = { parameters: inputSchema, outputSchema };
    server.addTool({ name, description, annotations, _meta, ...schemas, execute } as never);
  } else {
    throw new TypeError(
      "pager.tool needs an McpServer or a FastMCP. For any other server, such as the low-level Server, use pager.define.",
    );
  }
}

import { isRecord, paramHeaders } from "@mcp-pagination/lib";
import { forgetDefinition, toolDefinition } from "./definition.js";
import { callByOpenAi, has, isOpenAi, isVercel, mendFor } from "./frameworks.js";
import { mirrorsArguments, request, type AnyClient, type McpClient } from "./request.js";

export type { AgentClient, AnyClient, McpClient } from "./request.js";

/** Calls a tool in some other way, and resolves to its MCP result. */
export type CallTool = (
  params: {
    name: string;
    arguments: Record<string, unknown>;
    _meta?: Record<string, unknown>;
    /** What an `input_required` answer to this call asked to be sent back. */
    requestState?: string;
  },
  options: { signal: AbortSignal },
) => Promise<unknown>;

const HEADER_MISMATCH = -32020;

export function assertClient(client: unknown, use: "tool" | "catalog" = "tool"): void {
  if (use === "catalog" && isOpenAi(client)) {
    throw new TypeError(
      "OpenAI Agents does not show a catalog's pages, so none can be called complete. Pass a Client of the MCP SDK.",
    );
  }
  // The SDK's low-level Server has a `request` too, which goes the other way.
  if (isOpenAi(client) || (has(client, "request") && !has(client, "getClientCapabilities"))) return;
  throw new TypeError(`Expected a connected MCP Client as the first argument. ${mendFor(client)}`);
}

/** Sends the arguments that the tool marks with `x-mcp-header` in headers too. */
async function callMirrored(
  client: AnyClient,
  params: Record<string, unknown>,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  const name = String(params.name);
  const call = async (): Promise<unknown> => {
    const definition = await toolDefinition(client, name, signal);
    const headers = paramHeaders(definition?.inputSchema, params.arguments);
    return request(client, { method: "tools/call", params }, signal, headers);
  };
  try {
    return await call();
  } catch (thrown) {
    if (!isRecord(thrown) || thrown.code !== HEADER_MISMATCH) throw thrown;
    // The tool has changed. The server refused before running it, so a second call is safe.
    forgetDefinition(client, name);
    return call();
  }
}

export function send(
  client: AnyClient,
  method: string,
  params: Record<string, unknown>,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  if (method === "tools/call") {
    if (isOpenAi(client)) return callByOpenAi(client, params, signal);
    if (mirrorsArguments(client)) return callMirrored(client, params, signal);
  }
  return request(client, { method, params }, signal);
}

/** Both generations drop their transport when it closes, and neither reconnects. */
export function isClosed(client: AnyClient | CallTool): boolean {
  if (typeof client === "function" || isOpenAi(client)) return false;
  if (isVercel(client)) return "isClosed" in client && client.isClosed === true;
  return "transport" in client && client.transport === undefined;
}

/** True only where the server has stated its capabilities, and this one is not among them. */
export function lacksCapability(client: AnyClient, capability: string): boolean {
  const capabilities =
    "serverCapabilities" in client
      ? client.serverCapabilities
      : (client as McpClient).getServerCapabilities?.();
  return isRecord(capabilities) && capabilities[capability] === undefined;
}

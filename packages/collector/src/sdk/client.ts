import { z } from "zod/v4";
import { isRecord } from "../json.js";
import { unlessStreamBreaks } from "./broken-stream.js";

/** The `Client` of either SDK generation, by the members that we use. */
export interface McpClient {
  request(request: never, resultSchema: never, options?: never): Promise<unknown>;
  getServerCapabilities?(): unknown;
  readonly transport?: unknown;
}

/** Calls a tool in some other way, and resolves to its MCP result. */
export type CallTool = (
  params: { name: string; arguments: Record<string, unknown>; _meta?: Record<string, unknown> },
  options: { signal: AbortSignal },
) => Promise<unknown>;

// The clients' own schemas reject `nextCursor: null`, and their list methods hide the paging.
const ANYTHING = z.unknown();

/** The longest delay that a timer holds. The walk keeps the time, in place of the SDK's 60 s. */
const NO_TIMEOUT = 2 ** 31 - 1;

export function assertClient(client: unknown): void {
  if (isRecord(client) && typeof client.request === "function") return;
  throw new TypeError("Expected a connected MCP Client as the first argument.");
}

export function send(
  client: McpClient,
  method: string,
  params: Record<string, unknown>,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  return unlessStreamBreaks(client.transport, signal, (own) => {
    const options = { signal: own, timeout: signal && NO_TIMEOUT };
    return client.request({ method, params } as never, ANYTHING as never, options as never);
  });
}

/** Both generations drop their transport when it closes, and neither reconnects. */
export function isClosed(client: McpClient | CallTool): boolean {
  return typeof client !== "function" && "transport" in client && client.transport === undefined;
}

/** True only where the server has stated its capabilities, and this one is not among them. */
export function lacksCapability(client: McpClient, capability: string): boolean {
  const capabilities = client.getServerCapabilities?.();
  return isRecord(capabilities) && capabilities[capability] === undefined;
}

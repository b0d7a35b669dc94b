import { isRecord, LONGEST_TIMER_MS, valueAt } from "@mcp-pagination/lib";
import { isVercel, sendByVercel, type OpenAiServer, type VercelClient } from "./frameworks.js";
import { isHttp, watching } from "./transport.js";

/** The `Client` of either SDK generation, by the members that we use. */
export interface McpClient {
  request(request: never, resultSchema: never, options?: never): Promise<unknown>;
  getServerCapabilities?(): unknown;
  readonly transport?: unknown;
}

/** The MCP client of the Vercel AI SDK, or an MCP server object of OpenAI Agents. */
export type AgentClient = VercelClient | OpenAiServer;

export type AnyClient = McpClient | AgentClient;

/**
 * Takes any result: the clients' own schemas reject `nextCursor: null`, and their list methods hide
 * the paging. The first generation calls `safeParse` or `parse`, the second Standard Schema.
 */
const ANYTHING = {
  parse: (data: unknown) => data,
  safeParse: (data: unknown) => ({ success: true, data }),
  "~standard": { version: 1, vendor: "mcp-pagination", validate: (value: unknown) => ({ value }) },
};

/** One request as it is, on any client that can send one. */
export function request(
  client: AnyClient,
  message: { readonly method: string; readonly params: Record<string, unknown> },
  signal: AbortSignal | undefined,
  headers?: Record<string, string>,
): Promise<unknown> {
  if (isVercel(client)) return sendByVercel(client, message.method, message.params, signal);
  const sdk = client as McpClient;
  // A client that does not answer `input_required` itself would throw, and lose its `requestState`.
  const allowInputRequired = valueAt(client, "_inputRequiredDriverConfig.autoFulfill") === false;
  return watching(sdk.transport, signal, (own) => {
    // The walk keeps the time, in place of the SDK's 60 s.
    const timeout = signal && LONGEST_TIMER_MS;
    const options = { signal: own, timeout, allowInputRequired, ...(headers && { headers }) };
    return sdk.request(message as never, ANYTHING as never, options as never);
  });
}

/** Whether arguments are mirrored in headers: over HTTP, from revision 2026-07-28. */
export function mirrorsArguments(client: AnyClient): boolean {
  const { transport, protocolEra, getProtocolEra } = client as unknown as Record<string, unknown>;
  const era: unknown =
    typeof getProtocolEra === "function" ? getProtocolEra.call(client) : protocolEra;
  if (era !== "modern" || !isRecord(transport)) return false;
  return transport.supportsMcpToolParameterHeaders === true || isHttp(transport);
}

import { isRecord, METHOD_NOT_FOUND } from "@mcp-pagination/lib";

/** The client that the Vercel AI SDK's `createMCPClient` gives. */
export interface VercelClient {
  listTools(options?: never): Promise<unknown>;
  toolsFromDefinitions(definitions: never): unknown;
}

/** An `MCPServerStdio` or `MCPServerStreamableHttp` of OpenAI Agents. */
export interface OpenAiServer {
  listTools(): Promise<unknown>;
  callToolResult?(name: never, args: never, meta?: never, options?: never): Promise<unknown>;
  invalidateToolsCache(): unknown;
}

type Params = Record<string, unknown>;

export const has = (value: unknown, method: string): boolean =>
  isRecord(value) && typeof value[method] === "function";

export const isVercel = (client: unknown): client is VercelClient =>
  has(client, "toolsFromDefinitions") && has(client, "request");

export const isOpenAi = (client: unknown): client is Required<OpenAiServer> =>
  has(client, "callToolResult") && has(client, "listTools");

/** Its public methods drop `_meta`, cannot page templates, and in version 1 cannot call a tool. */
export async function sendByVercel(
  client: VercelClient,
  method: string,
  params: Params,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  const inner = client as unknown as { request(call: unknown): Promise<unknown> };
  const resultSchema = { parse: (result: unknown): unknown => result };
  try {
    return await inner.request({ request: { method, params }, resultSchema, options: { signal } });
  } catch (thrown) {
    // It answers for a server that lacks the capability, in words and with no code.
    const unoffered =
      thrown instanceof Error && thrown.message.startsWith("Server does not support");
    throw unoffered ? Object.assign(thrown, { code: METHOD_NOT_FOUND }) : thrown;
  }
}

export function callByOpenAi(
  client: Required<OpenAiServer>,
  { name, arguments: args, _meta }: Params,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  return client.callToolResult(name as never, args as never, _meta as never, { signal } as never);
}

/** What to pass in place of something that is no client. The first row that fits is told. */
const MENDS: readonly (readonly [method: string, mend: string])[] = [
  ["then", "This is a promise: await it first."],
  ["getClient", "With LangChain, pass `await client.getClient(serverName)`."],
  [
    "invalidateToolsCache",
    "This OpenAI Agents server has no `callToolResult`: update the package.",
  ],
  ["registerTool", "This is a server: connect a Client to it, and pass that."],
  ["setRequestHandler", "This is a server: connect a Client to it, and pass that."],
  ["start", "This is a transport: `await client.connect(transport)`, and pass the client."],
  ["invoke", "This is one of LangChain's tools: pass `await client.getClient(serverName)`."],
  ["execute", "This is one of the AI SDK's tools: pass the client that `createMCPClient` gave."],
];

export function mendFor(given: unknown): string {
  return (
    MENDS.find(([method]) => has(given, method))?.[1] ??
    "Pass a client of the MCP SDK, the Vercel AI SDK or OpenAI Agents. For a tool, a function ({ name, arguments }) => result will also do."
  );
}

import { isRecord } from "@mcp-pagination/lib";
import { isOpenAi, isVercel } from "./frameworks.js";
import { request, type AnyClient } from "./request.js";

type Definition = Record<string, unknown>;

/** A catalog that never ends must not hold up the call that it is read for. */
const MOST_PAGES = 1000;

const known = new WeakMap<object, Map<string, Definition | undefined>>();

async function listPage(client: AnyClient, cursor: unknown, signal: AbortSignal | undefined) {
  const params = cursor === undefined ? {} : { cursor };
  if (isOpenAi(client)) return { tools: await client.listTools() };
  // Its own method, which also teaches it the tools' headers.
  if (isVercel(client)) return client.listTools({ params, options: { signal } } as never);
  return request(client, { method: "tools/list", params }, signal);
}

async function find(client: AnyClient, name: string, signal: AbortSignal | undefined) {
  const sent = new Set<unknown>();
  for (let cursor: unknown; !sent.has(cursor) && sent.size < MOST_PAGES;) {
    sent.add(cursor);
    const page = await listPage(client, cursor, signal);
    if (!isRecord(page) || !Array.isArray(page.tools)) break;
    const found = page.tools.filter(isRecord).find((tool) => tool.name === name);
    if (found) return found;
    cursor = page.nextCursor ?? undefined;
  }
  return undefined;
}

/** A tool's entry in `tools/list`, read once for each client. Undefined where it cannot be had. */
export async function toolDefinition(
  client: AnyClient,
  name: string,
  signal: AbortSignal | undefined,
): Promise<Definition | undefined> {
  const tools = known.get(client) ?? new Map<string, Definition | undefined>();
  known.set(client, tools);
  try {
    if (!tools.has(name)) tools.set(name, await find(client, name, signal));
  } catch {
    // Not remembered, so that the next call tries again.
  }
  return tools.get(name);
}

export function forgetDefinition(client: AnyClient, name: string): void {
  known.get(client)?.delete(name);
}

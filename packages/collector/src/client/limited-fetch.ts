import { isRecord, limitedFetch as fetchWithin } from "@mcp-pagination/lib";
import type { Reading } from "../pages.js";

/** The `fetch` option of an SDK's HTTP transport. It stops reading an answer at 64 MiB, and refuses it. */
export function limitedFetch(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  return fetchWithin(url as string | URL, init);
}

const UNLIMITED =
  "The client reads an HTTP answer of any size, so an endless one would fill the memory. Give its transport `fetch: limitedFetch`.";

/** Whether an HTTP transport, the SDKs' or Vercel's, was given no `fetch`. Any other may wrap ours. */
function readsWithoutLimit(client: unknown): boolean {
  const transport = isRecord(client) ? client.transport : undefined;
  if (!isRecord(transport)) return false;
  return "_fetch" in transport ? transport._fetch === undefined : transport.fetchFn === fetch;
}

export function withWarnings(client: unknown, reading: Reading): Reading {
  if (!reading.ok || !readsWithoutLimit(client)) return reading;
  return { ...reading, warnings: [...(reading.warnings ?? []), UNLIMITED] };
}

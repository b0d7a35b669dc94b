import { limitedFetch as fetchWithin } from "@mcp-pagination/lib";

/** The `fetch` option of an SDK's HTTP transport. It stops reading an answer at 64 MiB, and refuses it. */
export const limitedFetch: (url: string | URL, init?: RequestInit) => Promise<Response> =
  fetchWithin;

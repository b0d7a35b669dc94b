import { CATALOGS, CONTRACT_VERSION, type CatalogName } from "@mcp-pagination/contract";
import { INTERNAL_ERROR, INVALID_PARAMS } from "@mcp-pagination/lib";
import type { Json, Denial } from "./faults/fault.js";
import { servePage, type PagedList, type Served } from "./paged-list.js";

export type Reply =
  { result: Json } | { error: { code: number; message: string; data?: Json } } | "hang-up";

export const invalidParams = (message: string): Reply => ({
  error: { code: INVALID_PARAMS, message },
});

const RETRY_AFTER_MS = 10;

const written = (list: PagedList, body: Json, { scene }: Served): Json =>
  list.hooks.reduce((value, hooks) => hooks.body?.(value, scene) ?? value, body);

export function catalogReply(
  list: PagedList,
  name: CatalogName,
  cursor: unknown,
  user: string | undefined,
): Reply {
  const ask = { list: name, token: cursor, size: Infinity, user, status: undefined };
  const served = servePage(list, ask);
  if (served === "hang-up") return served;
  if (served === "rate_limited") {
    const data = { retryAfterMs: RETRY_AFTER_MS };
    return { error: { code: INTERNAL_ERROR, message: "429 Rate limited", data } };
  }
  if (served === "source_failed")
    return { error: { code: INTERNAL_ERROR, message: "The source failed" } };
  if (typeof served === "string") return invalidParams("Invalid or expired cursor");
  const body = { [CATALOGS[name].field]: served.slice.items, nextCursor: served.token };
  return { result: written(list, body, served) };
}

function failedPage(code: Denial): Json {
  const retryable = code === "rate_limited";
  const error = { code, retryable, ...(retryable && { retryAfterMs: RETRY_AFTER_MS }) };
  const note = `Failed: ${code}.`;
  return { coverage: { version: CONTRACT_VERSION, state: "failed", note, error }, items: [] };
}

function rowsPage({ scene: { place }, slice, token }: Served): Json {
  const { items, total, gaps } = slice;
  const state = token === undefined && !gaps ? "complete" : "partial";
  const coverage = {
    version: CONTRACT_VERSION,
    state,
    note: `Page ${place.page} holds ${items.length} rows, and the walk is ${state}.`,
    page: place.page,
    delivered: place.delivered + items.length,
    key: ["id"],
    consistency: "live",
    total: total === undefined ? undefined : { count: total, exact: true },
    gaps,
  };
  return { coverage, continuation: token, items };
}

function serveRows(list: PagedList, args: Json, user: string | undefined): Served | Denial {
  const { continuation, pageSize, status } = args;
  if (status !== undefined && status !== "open" && status !== "closed") return "invalid_arguments";
  const blank = typeof continuation === "string" && ["", "null"].includes(continuation.trim());
  const token = blank ? undefined : (continuation ?? undefined);
  const size = typeof pageSize === "number" ? Math.max(1, Math.floor(pageSize)) : Infinity;
  return servePage(list, { list: "rows", token, size, user, status });
}

export function rowsReply(list: PagedList, args: Json, user: string | undefined): Reply {
  const served = serveRows(list, args, user);
  if (served === "hang-up") return served;
  const failed = typeof served === "string";
  const page = failed ? failedPage(served) : written(list, rowsPage(served), served);
  const result: Json = {
    content: [{ type: "text", text: JSON.stringify(page) }],
    structuredContent: page,
    ...(failed && { isError: true }),
  };
  return {
    result: list.hooks.reduce((value, hooks) => hooks.toolResult?.(value) ?? value, result),
  };
}

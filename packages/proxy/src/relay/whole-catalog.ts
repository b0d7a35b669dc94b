import { CONSISTENCY_META_KEY, type CatalogShape } from "@mcp-pagination/contract";
import { backgroundTimer, INTERNAL_ERROR, isRecord } from "@mcp-pagination/lib";
import {
  inherited,
  resultToRewrite,
  revisionOf,
  type Fields,
  type RpcError,
} from "../wire/message.js";
import type { Upstream } from "./upstream.js";

export interface CatalogLimits {
  readonly entries: number;
  readonly bytes: number;
  /** For all the pages after the first. */
  readonly ms: number;
}

/** Joined pages, with a `nextCursor` unless the last one ended the list. Or why there are none. */
export type Joined = { readonly result: Fields } | { readonly error: RpcError };

const broken = (message: string): Joined => ({ error: { code: INTERNAL_ERROR, message } });

/** What holds for all of the pages. */
function sharedFields(pages: readonly Fields[]): Fields {
  const lives = pages.map(({ ttlMs }) => ttlMs).filter((ms) => typeof ms === "number");
  const byOffset = pages.find(({ _meta }) => isRecord(_meta) && _meta[CONSISTENCY_META_KEY]);
  return {
    ...pages[0],
    ...(lives.length > 0 && { ttlMs: lives.reduce((a, b) => Math.min(a, b)) }),
    ...(pages.some(({ cacheScope }) => cacheScope === "private") && { cacheScope: "private" }),
    ...(byOffset && { _meta: byOffset._meta }),
  };
}

/** Reads a list from the host's cursor on. The collector's walk cannot say where it stopped. */
export async function wholeCatalog(
  upstream: Upstream,
  { method, field }: CatalogShape,
  params: Fields,
  limits: CatalogLimits,
  cancelled: AbortSignal,
): Promise<Joined> {
  const late = new AbortController();
  const signal = AbortSignal.any([cancelled, late.signal]);
  const pages: Fields[] = [];
  const entries: unknown[] = [];
  const seen = new Set<string>();
  const followed = new Set<unknown>();
  let cursor: unknown = params.cursor ?? undefined;
  let bytes = 0;
  let stopClock: (() => void) | undefined;

  do {
    followed.add(cursor);
    const sent = { ...params, _meta: undefined, ...inherited(params), cursor };
    const answer = await upstream.ask(method, sent, signal);
    const page = resultToRewrite(answer);
    const listed = page[field];
    const next = page.nextCursor ?? undefined;
    if (!Array.isArray(listed) || (next !== undefined && typeof next !== "string")) {
      if (pages.length > 0) break;
      if (answer.error) return { error: answer.error };
      if (page.resultType === "input_required") return { result: page };
      return broken(`The server's answer to ${method} is not a page of "${field}".`);
    }

    const texts = listed.map((entry) => JSON.stringify(entry));
    const fresh = [...texts.keys()].filter((at) => !seen.has(texts[at] as string));
    for (const at of fresh) bytes += Buffer.byteLength(texts[at] as string) + 1;
    const full = bytes > limits.bytes || entries.length + fresh.length > limits.entries;
    if (full && entries.length > 0) break;
    for (const at of fresh) entries.push(listed[at]);
    for (const text of texts) seen.add(text);
    // Its entries are kept once, and its fields stay in their order.
    pages.push({ ...page, [field]: undefined });
    cursor = next;
    stopClock ??= backgroundTimer(limits.ms, () => late.abort());
  } while (cursor !== undefined && !followed.has(cursor) && entries.length < limits.entries);
  stopClock?.();

  // Before 2026-07-28, some servers wrote the end as "". It has been tried, and led nowhere new.
  if (cursor === "" && revisionOf(params) === undefined && followed.has("")) cursor = undefined;
  if (cursor !== undefined && cursor === params.cursor) {
    return broken(`The server's ${method} goes round in a circle, so its end cannot be reached.`);
  }
  return { result: { ...sharedFields(pages), [field]: entries, nextCursor: cursor } };
}

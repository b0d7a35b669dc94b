import { CONSISTENCY_META_KEY, isPaginationError, PaginationError } from "@mcp-pagination/contract";
import { digest, newWalkId } from "@mcp-pagination/cursor";
import type { AuthInfo } from "../caller.js";
import type { Runtime } from "../runtime.js";
import type { List } from "./entries.js";
import type { CatalogEntry } from "./options.js";
import { readList } from "./read-list.js";

export interface ListCall {
  readonly cursor: unknown;
  readonly authInfo: AuthInfo | undefined;
  readonly session: string | undefined;
  readonly signal: AbortSignal;
}

export type ListResult = Record<string, unknown>;

export type ListAnswer =
  | { readonly result: ListResult }
  | { readonly error: { code: number; message: string; data: unknown } };

const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;

/** Says only what the code says: an error's own text is for the server's log. */
function refusal(thrown: unknown): ListAnswer {
  const { code, retryable, retryAfterMs } = isPaginationError(thrown)
    ? thrown
    : new PaginationError("source_failed");
  const data = { code, retryable, retryAfterMs };
  return code === "invalid_continuation" || code === "expired"
    ? { error: { code: INVALID_PARAMS, message: "Invalid cursor. List again without one.", data } }
    : { error: { code: INTERNAL_ERROR, message: `The list could not be read: ${code}.`, data } };
}

/** Only revisions from 2026-07-28 have cache hints, so those that are absent stay so. */
function cacheHints(
  { cacheScope, ttlMs }: ListResult,
  varies: boolean,
  msLeft: number,
): ListResult {
  return {
    ...(cacheScope !== undefined && varies && { cacheScope: "private" }),
    // A cached page must not outlive the cursor in it.
    ...(typeof ttlMs === "number" && { ttlMs: Math.max(0, Math.min(ttlMs, msLeft)) }),
  };
}

/** Makes one page of the whole list that the server's handler returned. It never rejects. */
export async function serveList(
  runtime: Runtime,
  list: List,
  { cursor, authInfo, session, signal }: ListCall,
  whole: ListResult,
): Promise<ListAnswer> {
  const { name, field, options } = list;
  const token = cursor === "" ? undefined : (cursor ?? undefined);
  try {
    return await runtime.step({ kind: "catalog", name, token, signal }, async (report) => {
      const caller = (report.caller = await runtime.identify(authInfo));
      const { tenant, subject } = caller;
      const binding = { audience: `list:${name}`, tenant, subject, session };
      const state = await runtime.open(token, binding);
      if (whole.nextCursor != null) {
        throw new TypeError(
          `The server's handler pages ${name} itself. Make it return all of them.`,
        );
      }
      const source = await options.source?.({ caller, signal });
      const mark = digest(JSON.stringify([source !== undefined, source?.fingerprint]));
      if (state && state.digests.source !== mark) {
        throw new PaginationError("expired", "The list's query or order has changed.");
      }

      const now = Date.now();
      const { walk = newWalkId(), cutoff = now, expiresAt = now + runtime.ttlMs } = state ?? {};
      const page = (state?.page ?? 0) + 1;
      Object.assign(report, { walk, page });
      const registered = (whole[field] ?? []) as CatalogEntry[];
      const read = { caller, signal, registered, source, after: state?.position };
      const { entries, next: position } = await readList(list, read);
      const delivered = (state?.delivered ?? 0) + entries.length;
      const digests = { args: mark, scope: mark, source: mark };
      const next = position && { walk, page, delivered, cutoff, expiresAt, digests, position };
      const nextCursor = next ? await runtime.codec.encode(next, binding) : undefined;
      report.served = { count: entries.length, delivered, token: nextCursor };

      // A cursor is its caller's, so even the same entries may not be shared.
      const varies = Boolean(options.visible ?? options.source ?? subject);
      const hints = cacheHints(whole, varies, expiresAt - now);
      const caveat = source?.consistency === "best-effort" && {
        _meta: { ...(whole._meta as object), [CONSISTENCY_META_KEY]: source.consistency },
      };
      return {
        result: {
          ...whole,
          ...hints,
          ...caveat,
          [field]: entries,
          ...(nextCursor && { nextCursor }),
        },
      };
    });
  } catch (error) {
    return refusal(error);
  }
}

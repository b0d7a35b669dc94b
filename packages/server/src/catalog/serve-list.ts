import { CONSISTENCY_META_KEY } from "@mcp-pagination/contract";
import { INTERNAL_ERROR, INVALID_PARAMS } from "@mcp-pagination/lib";
import { coded } from "../tool/failure.js";
import { OTHER_PAGER, type Runtime } from "../walk/runtime.js";
import { takeStep, type StepRequest } from "../walk/step.js";
import { visibleIn, type List } from "./entries.js";
import type { Listing, ListResult } from "./listings.js";
import { readList } from "./read-list.js";

export interface ListCall extends Pick<StepRequest, "authInfo" | "session"> {
  readonly cursor: unknown;
  readonly signal: AbortSignal;
}

export type ListAnswer =
  | { readonly result: ListResult }
  | { readonly error: { code: number; message: string; data?: unknown } };

export function refusal(thrown: unknown): ListAnswer {
  const { code, retryable, retryAfterMs, message } = coded(thrown);
  const data = { code, retryable, retryAfterMs };
  const mend = message === OTHER_PAGER ? message : "List again without one.";
  return code === "invalid_continuation" || code === "expired"
    ? { error: { code: INVALID_PARAMS, message: `Invalid cursor. ${mend}`, data } }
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
export function serveList(
  runtime: Runtime,
  list: List,
  { cursor, ...call }: ListCall,
  listing: Listing,
): Promise<ListAnswer> {
  const { name, field, options } = list;
  const { whole } = listing;
  const { signal } = call;
  const token = cursor === "" ? undefined : (cursor ?? undefined);

  return takeStep(runtime, { kind: "catalog", name, token, ...call }, async (step) => {
    if (whole.nextCursor != null) {
      throw new TypeError(`The server's handler pages ${name} itself. Make it return all of them.`);
    }
    const { caller } = step;
    const source = await options.source?.({ caller, signal });
    step.pin("source", JSON.stringify([source !== undefined, source?.fingerprint]));
    const before = await step.enter();
    const shown = visibleIn(runtime, list, whole, caller);
    const { entries, after } = await readList(list, before, { shown, signal, listing, source });
    const nextCursor = await step.seal(after);

    // A cursor is its caller's, so even the same entries may not be shared.
    const varies = Boolean(options.visible ?? options.source ?? caller.subject);
    const msLeft = step.state ? after.expiresAt - Date.now() : runtime.ttlMs;
    const result = {
      ...whole,
      ...cacheHints(whole, varies, msLeft),
      ...(after.bestEffort && {
        _meta: { ...(whole._meta as object), [CONSISTENCY_META_KEY]: "best-effort" },
      }),
      [field]: entries,
      ...(nextCursor && { nextCursor }),
    };
    return { result: { result }, after, token: nextCursor };
  }).catch(refusal);
}

import { isPaginationError, PaginationError } from "@mcp-pagination/contract";
import { digest, newWalkId, type WalkState } from "@mcp-pagination/cursor";
import type { Progress } from "../page/advance.js";
import { identifyCaller, type AuthInfo, type Caller } from "./caller.js";
import type { PagerEvent } from "./event.js";
import { allowance, type Allowance } from "./quotas.js";
import type { Runtime } from "./runtime.js";
import { failure, observe, tokenDigest, type Report } from "./telemetry.js";

export interface StepRequest extends Pick<PagerEvent, "kind" | "name" | "version"> {
  /** Undefined starts a walk. Anything else must prove to be a token. */
  readonly token: unknown;
  readonly authInfo: AuthInfo | undefined;
  readonly session?: string | undefined;
  readonly signal: AbortSignal | undefined;
}

/** One page of a walk, as a tool or a catalog sees it. */
export interface Step {
  readonly caller: Caller;
  /** From the token, after page 1. */
  readonly state: WalkState | undefined;
  /** Notes on page 1 what must not change, and throws on a later page if it has. */
  pin(part: keyof typeof CHANGED, text: string): void;
  /** Starts the walk or goes on with it, once all is pinned. */
  enter(cutoff?: number): Promise<Progress>;
  /** The next page's token, or undefined where the walk is over. */
  readonly seal: (after: Progress) => Promise<string | undefined>;
}

export interface Served<Result> {
  readonly result: Result;
  readonly after: Progress;
  readonly token: string | undefined;
  readonly gaps?: boolean;
}

const CHANGED = {
  args: ["arguments_changed", "The arguments differ from page 1's."],
  scope: ["access_changed", "The scope differs from page 1's."],
  source: ["expired", "The query, its order or its version has changed."],
} as const;

const endsWalk = (error: unknown): boolean =>
  isPaginationError(error) && (error.code === "access_changed" || error.code === "expired");

/**
 * Opens or continues a walk for the caller, lets `serve` make its page, and closes the walk where
 * that is its last. A tool's walk holds a place in the quota from its first page to its end.
 */
export function takeStep<Result>(
  runtime: Runtime,
  { kind, name, version, token, authInfo, session, signal }: StepRequest,
  serve: (step: Step) => Promise<Served<Result>>,
): Promise<Result> {
  const report: Report = { kind, name, version, count: 0, end: "more" };
  report.tokenIn = tokenDigest(token);
  let place: Allowance | undefined;

  async function open(): Promise<Step> {
    const caller = await identifyCaller(runtime, authInfo);
    const { tenant, subject } = caller;
    Object.assign(report, { tenant, subject });
    if (token !== undefined && typeof token !== "string") {
      throw new PaginationError("invalid_continuation", "The token is not a string.");
    }
    const audience = `${kind === "tool" ? "tool" : "list"}:${name}`;
    const binding = { audience, tenant, subject, session };
    const state = token === undefined ? undefined : await runtime.codec.decode(token, binding);
    const pinned: Partial<Record<keyof typeof CHANGED, string>> = {};

    function track(progress: Progress): Progress {
      Object.assign(report, { walk: progress.walk, page: progress.page + 1 });
      if (kind === "tool") place = allowance(runtime, "walks", caller, progress);
      return progress;
    }
    if (state) track(state);

    return {
      caller,
      state,
      pin(part, text) {
        const [code, message] = CHANGED[part];
        pinned[part] = digest(text);
        if (state && state.digests[part] !== pinned[part]) throw new PaginationError(code, message);
      },
      async enter(cutoff = Date.now()) {
        if (state) return state;
        const { source = "", args = source, scope = source } = pinned;
        const start = track({
          walk: newWalkId(),
          page: 0,
          delivered: 0,
          cutoff,
          expiresAt: Date.now() + runtime.ttlMs,
          digests: { args, scope, source },
          position: undefined,
        });
        await place?.take(1);
        return start;
      },
      seal: async (after) => after.position && runtime.codec.encode(after as WalkState, binding),
    };
  }

  async function run(): Promise<Result> {
    try {
      const step = await open();
      const { result, after, token: next, gaps } = await serve(step);
      if (next === undefined) await place?.release();
      // Nobody will receive this token, so it must not keep a place.
      if (!step.state) signal?.throwIfAborted();
      report.count = after.delivered - (step.state?.delivered ?? 0);
      report.delivered = after.delivered;
      report.tokenOut = tokenDigest(next);
      if (next === undefined) report.end = gaps ? "gaps" : "complete";
      return result;
    } catch (error) {
      if (token === undefined || endsWalk(error)) await place?.release();
      Object.assign(report, failure(error, signal));
      throw error;
    }
  }

  return observe(report, run, runtime.onEvent);
}

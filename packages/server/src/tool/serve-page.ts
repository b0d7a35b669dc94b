import { isPaginationError, type Page } from "@mcp-pagination/contract";
import type { Binding } from "@mcp-pagination/cursor";
import type { AuthInfo } from "../caller.js";
import { frozenReader } from "../frozen/frozen-reader.js";
import { allowance } from "../quotas.js";
import type { Runtime } from "../runtime.js";
import type { StepReport } from "../telemetry/step.js";
import type { Definition } from "./definition.js";
import { fillPage } from "./fill-page.js";
import { openWalk, type Call } from "./open-walk.js";
import { liveReader } from "./reader.js";
import { readRequest, type CallParams } from "./request.js";
import { failedResult, pageResult, type PageResult } from "./result.js";

export interface CallContext {
  readonly authInfo?: AuthInfo | undefined;
  readonly signal?: AbortSignal | undefined;
}

const endsWalk = (error: unknown): boolean =>
  isPaginationError(error) && (error.code === "access_changed" || error.code === "expired");

/** Serves the page, holding the walk's place in the quota from its first page to its end. */
async function nextPage(
  runtime: Runtime,
  tool: Definition,
  call: Call,
  binding: Binding,
  report: StepReport,
): Promise<Page> {
  const { request, caller, state } = call;
  let place = state && allowance(runtime, "walks", caller, state);
  try {
    const walk = await openWalk(runtime, tool, call);
    if (!place) {
      Object.assign(report, { walk: walk.progress.walk, page: 1 });
      place = allowance(runtime, "walks", caller, walk.progress);
      await place.take(1);
    }

    const limits = request.bulk ? tool.limits.bulk : tool.limits.page;
    const size = { items: Math.min(limits.items, request.pageSize), bytes: limits.bytes };
    const frozen = walk.consistency === "frozen-ids" || walk.consistency === "snapshot";
    const reader = frozen ? await frozenReader(runtime, tool, walk, size) : liveReader(tool, walk);
    const { page, after } = await fillPage(tool, walk, reader, size, (next) =>
      runtime.codec.encode(next, binding),
    );

    await (after.position ? reader.retain?.() : place.release());
    // Nobody will receive this token, so it must not keep a place.
    if (!state) call.signal?.throwIfAborted();
    report.served = {
      count: page.items.length,
      delivered: after.delivered,
      token: page.continuation,
      gaps: page.coverage.gaps !== undefined,
    };
    return page;
  } catch (error) {
    if (!state || endsWalk(error)) await place?.release();
    throw error;
  }
}

/** Answers one call of a paged tool. It never rejects: a failure is a failed page. */
export async function servePage(
  runtime: Runtime,
  tool: Definition,
  params: CallParams,
  { authInfo, signal }: CallContext,
): Promise<PageResult> {
  const request = readRequest(params);
  const { continuation: token } = request;
  const { name, options } = tool;
  try {
    const start = { kind: "tool", name, version: options.version, token, signal } as const;
    return await runtime.step(start, async (report) => {
      const caller = (report.caller = await runtime.identify(authInfo));
      const binding = { audience: `tool:${name}`, tenant: caller.tenant, subject: caller.subject };
      const state = await runtime.open(token, binding);
      if (state) Object.assign(report, { walk: state.walk, page: state.page + 1 });
      const call = { request, caller, state, signal };
      return pageResult(await nextPage(runtime, tool, call, binding, report), request.bulk);
    });
  } catch (error) {
    return failedResult(name, error);
  }
}

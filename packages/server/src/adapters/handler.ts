import { isRecord } from "@mcp-pagination/lib";
import type { CallContext, CallParams, ReportingContext } from "../tool/call.js";
import type { AuthInfo } from "../walk/caller.js";

/** A handler's second argument: flat in SDK 1.x, and under `mcpReq` and `http` in 2.x. */
export interface HandlerContext extends CallContext {
  readonly _meta?: CallParams["_meta"];
  readonly mcpReq?: Pick<HandlerContext, "signal" | "_meta"> | undefined;
  readonly http?: Pick<HandlerContext, "authInfo"> | undefined;
}

export type Handler<Result> = (params?: CallParams, context?: HandlerContext) => Promise<Result>;

/** How fastmcp, SDK 1.x and SDK 2.x send progress. */
interface Notifying {
  readonly reportProgress?: (progress: object) => Promise<void>;
  readonly sendNotification?: (notification: object) => Promise<void>;
  readonly mcpReq?: { readonly notify?: Notifying["sendNotification"] };
}

/** fastmcp keeps what `authenticate` returned in `session`, and has no `authInfo`. */
function fastMcpUser(context: object): AuthInfo | undefined {
  if (!("reportProgress" in context && "session" in context) || context.session == null) return;
  const extra = isRecord(context.session) ? context.session : {};
  return { token: "", clientId: "", scopes: [], extra };
}

async function notify(context: Notifying, progressToken: unknown, progress: object): Promise<void> {
  if (context.reportProgress) return context.reportProgress(progress);
  if (progressToken === undefined) return;
  const send = context.mcpReq?.notify ?? context.sendNotification;
  await send?.({ method: "notifications/progress", params: { progressToken, ...progress } });
}

/** Takes a call from any framework to the neutral core. */
export function handlerOf<Result>(
  serve: (params: CallParams, context: ReportingContext) => Promise<Result>,
): Handler<Result> {
  return (params = {}, context = {}) => {
    const { signal, _meta } = context.mcpReq ?? context;
    const authInfo = context.http?.authInfo ?? context.authInfo ?? fastMcpUser(context);
    const asked = { arguments: params.arguments, _meta: params._meta ?? _meta };
    // A notification that cannot be sent is no reason to lose the answer.
    const report = (progress: object): Promise<void> =>
      notify(context as Notifying, asked._meta?.progressToken, progress).catch(() => undefined);
    return serve(asked, { authInfo, signal, report });
  };
}

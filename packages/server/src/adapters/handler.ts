import { isRecord } from "@mcp-pagination/lib";
import type { CallContext, CallParams, PageResult } from "../tool/call.js";
import type { Definition } from "../tool/definition.js";
import { servePage } from "../tool/serve-page.js";
import type { AuthInfo } from "../walk/caller.js";
import type { Runtime } from "../walk/runtime.js";

/** A handler's second argument: flat in SDK 1.x, and under `mcpReq` and `http` in 2.x. */
export interface HandlerContext extends CallContext {
  readonly _meta?: CallParams["_meta"];
  readonly mcpReq?: Pick<HandlerContext, "signal" | "_meta"> | undefined;
  readonly http?: Pick<HandlerContext, "authInfo"> | undefined;
}

export type Handler = (params?: CallParams, context?: HandlerContext) => Promise<PageResult>;

/** fastmcp keeps what `authenticate` returned in `session`, and has no `authInfo`. */
function fastMcpUser(context: object): AuthInfo | undefined {
  if (!("reportProgress" in context && "session" in context) || context.session == null) return;
  const extra = isRecord(context.session) ? context.session : {};
  return { token: "", clientId: "", scopes: [], extra };
}

/** Takes a call from any framework to the neutral core. */
export function handlerOf(runtime: Runtime, tool: Definition): Handler {
  return (params = {}, context = {}) => {
    const { signal, _meta } = context.mcpReq ?? context;
    const authInfo = context.http?.authInfo ?? context.authInfo ?? fastMcpUser(context);
    const asked = { arguments: params.arguments, _meta: params._meta ?? _meta };
    return servePage(runtime, tool, asked, { authInfo, signal });
  };
}

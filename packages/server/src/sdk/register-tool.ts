import type { AuthInfo } from "../caller.js";
import type { Definition } from "../tool/definition.js";
import { PAGING_DESCRIPTION } from "../tool/notes.js";
import type { CallParams } from "../tool/request.js";
import type { PageResult } from "../tool/result.js";
import type { CallContext } from "../tool/serve-page.js";
import { advertisedSchema } from "./advertised-schema.js";

/** The `McpServer` of `@modelcontextprotocol/sdk` 1.x or `@modelcontextprotocol/server` 2.x. */
export interface ToolServer {
  registerTool(name: string, config: never, handler: never): unknown;
}

interface RequestParts {
  readonly signal?: AbortSignal;
  readonly _meta?: CallParams["_meta"];
}

/** A handler's second argument: flat in 1.x, and under `mcpReq` and `http` in 2.x. */
interface HandlerContext extends RequestParts {
  readonly authInfo?: AuthInfo;
  readonly mcpReq?: RequestParts;
  readonly http?: { readonly authInfo?: AuthInfo };
}

export function registerTool(
  server: ToolServer,
  { name, options, schemas }: Definition,
  call: (params: CallParams, context: CallContext) => Promise<PageResult>,
): void {
  if (typeof server.registerTool !== "function") {
    throw new TypeError("pager.tool needs an McpServer; the low-level Server has no registerTool.");
  }
  const config = {
    title: options.title,
    description: [options.description, PAGING_DESCRIPTION].filter(Boolean).join("\n\n"),
    annotations: { readOnlyHint: true, ...options.annotations },
    inputSchema: advertisedSchema(schemas.inputSchema),
    outputSchema: advertisedSchema(schemas.outputSchema),
  };
  const handler = (args: CallParams["arguments"], context: HandlerContext): Promise<PageResult> => {
    const { signal, _meta } = context.mcpReq ?? context;
    return call(
      { arguments: args, _meta },
      { signal, authInfo: (context.http ?? context).authInfo },
    );
  };
  server.registerTool(name, config as never, handler as never);
}

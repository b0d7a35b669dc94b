import type { Schema } from "@mcp-pagination/contract";
import { createRuntime, type PagerOptions } from "./runtime.js";
import { registerTool, type ToolServer } from "./sdk/register-tool.js";
import { defineTool, type Definition } from "./tool/definition.js";
import type { ToolOptions } from "./tool/options.js";
import type { CallParams } from "./tool/request.js";
import type { PageResult } from "./tool/result.js";
import { servePage, type CallContext } from "./tool/serve-page.js";

export interface PagedTool {
  /** Calls the tool in process, under the same checks as over MCP. It never rejects. */
  readonly call: (params?: CallParams, context?: CallContext) => Promise<PageResult>;
}

export interface Pager {
  /** Registers a paged tool. */
  tool<Input extends Schema = Schema<Record<string, never>>, Scope = undefined>(
    server: ToolServer,
    name: string,
    options: ToolOptions<Input, Scope>,
  ): PagedTool;
}

/** Make one for the whole process: it holds the keys and the store that outlive a request. */
export function createPager(options: PagerOptions = {}): Pager {
  const runtime = createRuntime(options);
  return {
    tool(server, name, toolOptions) {
      const tool = defineTool(runtime, name, toolOptions as unknown as Definition["options"]);
      const call: PagedTool["call"] = (params = {}, context = {}) =>
        servePage(runtime, tool, params, context);
      registerTool(server, tool, call);
      return { call };
    },
  };
}

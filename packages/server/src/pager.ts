import type { Schema } from "@mcp-pagination/contract";
import type { CatalogEntry, CatalogOptions } from "./catalogs/options.js";
import { pageCatalogs } from "./catalogs/page-catalogs.js";
import { createRuntime, type PagerOptions } from "./runtime.js";
import type { CatalogServer } from "./sdk/intercept-lists.js";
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
  /** Pages the lists named. Call it once for a server, before it connects. */
  catalogs<
    Tool = CatalogEntry,
    Resource = CatalogEntry,
    Template = CatalogEntry,
    Prompt = CatalogEntry,
  >(
    server: CatalogServer,
    options: CatalogOptions<Tool, Resource, Template, Prompt>,
  ): void;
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
    catalogs: (server, lists) =>
      pageCatalogs(runtime, server, lists as Parameters<typeof pageCatalogs>[2]),
  };
}

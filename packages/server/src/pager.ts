import type { OutputOf, Schema } from "@mcp-pagination/contract";
import { handlerOf, type Handler, type HandlerContext } from "./adapters/handler.js";
import { interceptLists, type CatalogServer } from "./adapters/lists.js";
import { register, type FastMcpServer, type ToolServer } from "./adapters/register.js";
import { listsOf } from "./catalog/entries.js";
import type { CatalogEntry, CatalogOptions } from "./catalog/options.js";
import type { CallContext, CallParams, PageResult, PageResultOf, ToolEntry } from "./tool/call.js";
import { defineTool, type Definition } from "./tool/definition.js";
import type { DefineOptions, KeyOptional, ToolOptions } from "./tool/options.js";
import { createRuntime, type PagerOptions } from "./walk/runtime.js";

export interface PagedTool {
  /** Calls the tool in process, under the same checks as over MCP. It never rejects. */
  readonly call: (params?: CallParams, context?: CallContext) => Promise<PageResult>;
}

export interface DefinedTool<Item = unknown> {
  /** The entry for `tools/list`. */
  readonly tool: ToolEntry;
  /** Answers `tools/call`, given the handler's context in either SDK generation. It never rejects. */
  readonly call: (params?: CallParams, context?: HandlerContext) => Promise<PageResultOf<Item>>;
}

/** With `fields`, a caller may leave any field out. */
type Chosen<Item, Fields> = true extends Fields ? Partial<Item> : Item;

export interface Pager {
  /** Makes a paged tool that any server can list and call. */
  define<
    Item extends Schema,
    Input extends Schema = Schema<Record<string, never>>,
    Scope = undefined,
    Fields extends boolean = false,
  >(
    name: string,
    options: DefineOptions<Item, Input, Scope, Fields>,
  ): DefinedTool<Chosen<OutputOf<Item>, Fields>>;
  /** Defines a paged tool and registers it, on an `McpServer` or a `FastMCP`. */
  tool<Input extends Schema = Schema<Record<string, never>>, Scope = undefined>(
    server: ToolServer | FastMcpServer,
    name: string,
    options: KeyOptional<Input, Scope>,
  ): PagedTool;
  // The narrower form comes last, where `Parameters<Pager["tool"]>` finds it.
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
  function define(name: string, given: unknown): { entry: ToolEntry; call: Handler } {
    const tool = defineTool(runtime, name, given as Definition["options"]);
    return { entry: tool.entry, call: handlerOf(runtime, tool) };
  }
  return {
    define(name, toolOptions) {
      const { entry, call } = define(name, toolOptions);
      // Tools share their generated schemas, and the author may edit these.
      const { inputSchema, outputSchema } = entry;
      const own = { ...entry, ...structuredClone({ inputSchema, outputSchema }) };
      return { tool: own, call: call as DefinedTool<never>["call"] };
    },
    tool(server: ToolServer | FastMcpServer, name: string, toolOptions: unknown) {
      const { entry, call } = define(name, toolOptions);
      register(server, entry, call);
      return { call };
    },
    catalogs(server, given) {
      const lists = listsOf(given as Parameters<typeof listsOf>[0]);
      interceptLists(runtime, server, lists);
    },
  };
}

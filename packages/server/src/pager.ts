import type { OutputOf, Schema } from "@mcp-pagination/contract";
import { handlerOf, type Handler, type HandlerContext } from "./adapters/handler.js";
import { interceptLists, type CatalogServer } from "./adapters/lists.js";
import { register, type FastMcpServer, type ToolServer } from "./adapters/register.js";
import { listsOf } from "./catalog/entries.js";
import type { CatalogEntry, CatalogOptions } from "./catalog/options.js";
import { defineSummary } from "./summary/definition.js";
import type { SummaryOptions, SummaryResult } from "./summary/options.js";
import { serveSummary } from "./summary/serve-summary.js";
import type { CallContext, CallParams, PageResult, PageResultOf, ToolEntry } from "./tool/call.js";
import { defineTool, type Definition } from "./tool/definition.js";
import type { DefineOptions, KeyOptional, ToolOptions } from "./tool/options.js";
import { servePage } from "./tool/serve-page.js";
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

export interface SummaryTool {
  /** The entry for `tools/list`. */
  readonly tool: ToolEntry;
  /** Answers `tools/call`, or a call in process. It never rejects. */
  readonly call: (params?: CallParams, context?: HandlerContext) => Promise<SummaryResult>;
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
  /**
   * Registers a tool that counts and sums a paged tool's items in one call, with the same arguments
   * and access. With null for the server, it only returns the entry and the handler.
   */
  summary(
    server: ToolServer | FastMcpServer | null,
    name: string,
    list: PagedTool,
    options?: SummaryOptions,
  ): SummaryTool;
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

/** Tools share their generated schemas, and the author may edit these. */
function ownCopy(entry: ToolEntry): ToolEntry {
  const { inputSchema, outputSchema } = entry;
  return { ...entry, ...structuredClone({ inputSchema, outputSchema }) };
}

/** Make one for the whole process: it holds the keys and the store that outlive a request. */
export function createPager(options: PagerOptions = {}): Pager {
  const runtime = createRuntime(options);
  // By its handler, so that `{ call }` stands for a tool as well as the whole object does.
  const definitions = new WeakMap<object, Definition>();

  function define(name: string, given: unknown): { entry: ToolEntry; call: Handler<PageResult> } {
    const tool = defineTool(runtime, name, given as Definition["options"]);
    const call = handlerOf((params, context) => servePage(runtime, tool, params, context));
    definitions.set(call, tool);
    return { entry: tool.entry, call };
  }

  return {
    define(name, toolOptions) {
      const { entry, call } = define(name, toolOptions);
      return { tool: ownCopy(entry), call: call as DefinedTool<never>["call"] };
    },
    tool(server: ToolServer | FastMcpServer, name: string, toolOptions: unknown) {
      const { entry, call } = define(name, toolOptions);
      register(server, entry, call);
      return { call };
    },
    summary(server, name, list, summaryOptions = {}) {
      const tool = definitions.get((list as Partial<PagedTool> | undefined)?.call ?? {});
      if (!tool) {
        throw new TypeError(`${name} needs a list that this pager's tool or define returned.`);
      }
      const summary = defineSummary(name, tool, summaryOptions);
      const call = handlerOf((params, context) => serveSummary(runtime, summary, params, context));
      runtime.summarised.set(name, tool.name);
      if (server) register(server, summary.entry, call);
      let own: ToolEntry | undefined;
      return {
        // A stateless server registers its tools for each request, and never reads this.
        get tool() {
          return (own ??= ownCopy(summary.entry));
        },
        call,
      };
    },
    catalogs(server, given) {
      interceptLists(runtime, server, listsOf(given as Parameters<typeof listsOf>[0]));
    },
  };
}

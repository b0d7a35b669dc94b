import { catalogPages, collect, toolPages, type AnyClient } from "@mcp-pagination/collector";
import { textFormats } from "@mcp-pagination/collector/formats";
import { clip, isRecord, nearName, refuseUnknown } from "@mcp-pagination/lib";
import { isTool, type Tool } from "./relay/tool-catalog.js";
import { roomIn } from "./results/pieces.js";
import { FOR_USER, forModel, isOnlyForUser, textBlock } from "./results/tool-result.js";
import { settingsOf, TOOL_OPTIONS, type Settings, type ToolOptions } from "./settings.js";
import { refusalToCall } from "./tools/callable.js";
import { definitions, namesBeside, OWN_TOOLS, type OwnTool } from "./tools/definitions.js";
import type { Job, JobSource } from "./tools/job.js";
import { Mistake } from "./tools/mistake.js";
import { OwnTools } from "./tools/own-tools.js";

export interface CollectToolsOptions extends ToolOptions {
  /** The tools that the model may have repeated, with any arguments. Name none that writes. */
  readonly allow: readonly string[];
}

export interface CollectTool {
  readonly name: string;
  readonly description: string;
  /** A JSON Schema. */
  readonly inputSchema: { type: "object"; properties: Record<string, object>; required?: string[] };
  /** Resolves to an MCP tool result. A mistake of the model's has `isError`, and says how to mend it. */
  readonly execute: (
    args: unknown,
    options?: { readonly signal?: AbortSignal | undefined },
  ) => Promise<{ content: { type: "text"; text: string }[]; isError?: true }>;
}

export interface CollectTools {
  readonly tools: CollectTool[];
  /** Stops what is under way, and frees the tables. The client stays open. */
  readonly close: () => Promise<void>;
}

/** The tools' messages name the proxy's flags, which are options here. */
const withOptionNames = (text: string): string =>
  text.replaceAll("--memory-mb", "memoryMb").replaceAll("--export-dir", "exportDir");

/** What a model may read of a result. */
function mapResult(result: unknown): unknown {
  if (!isRecord(result)) return result;
  return isOnlyForUser(result)
    ? { content: [textBlock(FOR_USER)], isError: true }
    : forModel(result);
}

async function toolsOf(client: AnyClient): Promise<Tool[]> {
  // OpenAI Agents shows no pages of a catalog.
  if ("invalidateToolsCache" in client)
    return ((await client.listTools()) as unknown[]).filter(isTool);
  const { items, outcome } = await collect(catalogPages(client, "tools"));
  if (outcome.state !== "failed") return items.filter(isTool);
  throw new Error(`The server's tools could not be read. ${outcome.summary}`);
}

function allowed(listed: readonly Tool[], settings: Settings): Tool[] {
  const names = listed.map(({ name }) => name);
  return settings.allow.map((name) => {
    const tool = listed.find((each) => each.name === name);
    const refusal = tool && refusalToCall(tool, settings);
    if (refusal) throw new TypeError(`${name} may not be collected: ${refusal}`);
    if (tool) return tool;
    const near = nearName(name, names);
    const mend = near ? `Did you mean "${near}"?` : `It has: ${clip(names.join(", "), 1000)}.`;
    throw new TypeError(`\`allow\` names "${name}", and the server has no such tool. ${mend}`);
  });
}

/**
 * The proxy's three tools, for an agent in this process. They share their tables, so make one set
 * for each user.
 */
export async function collectTools(
  client: AnyClient,
  options: CollectToolsOptions,
): Promise<CollectTools> {
  refuseUnknown("collectTools", options, TOOL_OPTIONS);
  const { allow } = (options as Partial<CollectToolsOptions> | undefined) ?? {};
  if (!allow?.length) {
    throw new TypeError(
      'collectTools needs `allow`, the tools that may be repeated, as in { allow: ["search_tickets"] }.',
    );
  }
  const settings = settingsOf({ ...options, redact: withOptionNames });
  const listed = await toolsOf(client);
  const callable = allowed(listed, settings);
  const own = new OwnTools(settings, () => roomIn({}, settings.resultBytes));
  own.names = namesBeside(listed, settings.prefix);
  const closed = new AbortController();

  function open({ tool }: Job): Promise<JobSource> {
    const definition = callable.find(({ name }) => name === tool);
    if (!definition) {
      const these = settings.allow.join(", ");
      throw new Mistake(`"${clip(tool, 100)}" may not be collected. These may: ${these}.`);
    }
    return Promise.resolve({
      pages: (args, profile) =>
        toolPages(client, tool, args, { profile, definition, formats: textFormats, mapResult }),
    });
  }

  const facts = { saves: settings.exportDir !== undefined, only: settings.allow };
  const tools = definitions(own.names, facts).map(
    ({ name, description, inputSchema }, at): CollectTool => ({
      name,
      description,
      // As it would be sent, without the fields that are undefined.
      inputSchema: JSON.parse(JSON.stringify(inputSchema)) as CollectTool["inputSchema"],
      async execute(args, { signal: given } = {}) {
        closed.signal.throwIfAborted();
        const signal = AbortSignal.any([closed.signal, ...(given ? [given] : [])]);
        return await own.call(OWN_TOOLS[at] as OwnTool, args, { signal, open });
      },
    }),
  );
  return {
    tools,
    close() {
      closed.abort(new Error("These tools have been closed."));
      return own.tables.close();
    },
  };
}

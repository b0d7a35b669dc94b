import type { CallTool, Pages, Refusal } from "@mcp-pagination/collector";
import { clip, nearName } from "@mcp-pagination/lib";
import type { Tool, ToolCatalog } from "../relay/tool-catalog.js";
import type { Upstream } from "../relay/upstream.js";
import { taskIn } from "../results/task-results.js";
import type { Settings } from "../settings.js";
import { forReading } from "../wire/exact-json.js";
import { inherited, type Fields } from "../wire/message.js";
import { refusalToCall } from "./callable.js";
import { Mistake } from "./mistake.js";

const BEGAN_TASK = "The tool began a task, which a walk cannot wait for. Call it directly.";

const final = (code: string, message: string): Refusal => ({
  ok: false,
  code,
  message,
  retryable: false,
});

/** The calls of one walk. This is the only place from which the proxy calls a tool by itself. */
export class ToolCalls {
  askedForInput = false;
  private judged: { readonly changes: number; readonly tool: Promise<Tool> } | undefined;
  private stopped: Refusal | undefined;

  constructor(
    private readonly name: string,
    /** The parameters of the host's call. */
    private readonly params: Fields,
    private readonly signal: AbortSignal,
    private readonly server: { upstream: Upstream; catalog: ToolCatalog; settings: Settings },
  ) {}

  /** The tool's definition, or a Mistake where it may not be called. A changed list is judged anew. */
  permitted(): Promise<Tool> {
    const { changes } = this.server.catalog;
    if (this.judged?.changes !== changes) this.judged = { changes, tool: this.judge() };
    return this.judged.tool;
  }

  readonly call: CallTool = async (sent, { signal }) => {
    const { inputSchema } = await this.permitted().catch((thrown: unknown) => {
      if (thrown instanceof Mistake) this.stopped = final("access_denied", thrown.message);
      throw thrown;
    });
    const meta = { ...inherited(this.params)._meta, ...sent._meta };
    const _meta = Object.keys(meta).length > 0 ? meta : undefined;
    const params = { name: this.name, arguments: sent.arguments, _meta };
    const { upstream, settings } = this.server;
    const { text, result, error } = await upstream.ask("tools/call", params, signal, inputSchema);
    if (error)
      throw Object.assign(new Error(settings.redact(error.message)), {
        code: error.code,
        data: error.data,
      });
    if (result && taskIn(result) !== undefined) {
      this.stopped = final("unreadable", BEGAN_TASK);
      throw new Error(BEGAN_TASK);
    }
    this.askedForInput ||= result?.resultType === "input_required";
    return result?.structuredContent ? forReading(text, { result }).result : result;
  };

  /** Ends a walk at once where no retry can help, and redacts a failure before it is shortened. */
  guard(pages: Pages): Pages {
    const { upstream, settings } = this.server;
    return {
      ...pages,
      read: async (request) => {
        const reading = await pages.read(request);
        if (reading.ok) return reading;
        if (upstream.gone !== undefined) return final("network", upstream.gone);
        return this.stopped ?? { ...reading, message: settings.redact(reading.message) };
      },
    };
  }

  private async judge(): Promise<Tool> {
    const { name, params, signal } = this;
    const { catalog, settings } = this.server;
    const { tools, shortfall } = await catalog.read(params, signal);
    // Where a name is listed twice, either entry may be the one that runs.
    const named = tools.filter((tool) => tool.name === name);
    const refusal = named.map((tool) => refusalToCall(tool, settings)).find(Boolean);
    if (refusal) throw new Mistake(`${name} may not be collected: ${refusal}`);
    if (named[0]) return named[0];
    if (shortfall) throw new Mistake(`The server's list of tools could not be read. ${shortfall}`);

    const callable = tools
      .filter((tool) => !refusalToCall(tool, settings))
      .map((tool) => tool.name);
    // Hosts show the model a name with the server's own before it.
    const near = callable.find((each) => name.endsWith(each)) ?? nearName(name, callable);
    const mend = near
      ? `Did you mean "${near}"?`
      : `These can be collected: ${clip(callable.join(", ") || "none", 1000)}.`;
    throw new Mistake(`The server has no tool "${clip(name, 100)}". ${mend}`);
  }
}

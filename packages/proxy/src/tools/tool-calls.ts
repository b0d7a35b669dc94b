import { toolPages, type CallTool, type Pages, type Refusal } from "@mcp-pagination/collector";
import { textFormats } from "@mcp-pagination/collector/formats";
import { clip, nearName } from "@mcp-pagination/lib";
import type { Tool, ToolCatalog } from "../relay/tool-catalog.js";
import type { Upstream } from "../relay/upstream.js";
import { taskIn } from "../results/task-results.js";
import { FOR_USER, forModel, isOnlyForUser, isTooLargeToRead } from "../results/tool-result.js";
import type { Settings } from "../settings.js";
import { forReading } from "../wire/exact-json.js";
import { inherited, type Fields } from "../wire/message.js";
import { refusalToCall } from "./callable.js";
import type { HostCalls } from "./host-calls.js";
import type { Job, JobSource } from "./job.js";
import { Mistake } from "./mistake.js";

export interface Server {
  readonly upstream: Upstream;
  readonly catalog: ToolCatalog;
  readonly hostCalls: HostCalls;
  readonly settings: Settings;
}

const BEGAN_TASK = "The tool began a task, which a walk cannot wait for. Call it directly.";
const TOO_LARGE = "One answer is too large to be read within --memory-mb. Ask for smaller pages.";
const ENDS_TOO =
  "The proxy ends with it, and its tables are lost: the user must restart the server.";

const final = (code: string, message: string): Refusal => ({
  ok: false,
  code,
  message,
  retryable: false,
});

/** The calls of one job. This is the only place from which the proxy calls a tool by itself. */
export class ToolCalls implements JobSource {
  askedForInput = false;
  /** Whether the tool has given a result that is no error. */
  succeeded = false;
  private judged: { readonly changes: number; readonly tool: Promise<Tool> } | undefined;
  private definition: Tool | undefined;

  constructor(
    private readonly name: string,
    /** The parameters of the host's call. */
    private readonly params: Fields,
    private readonly signal: AbortSignal,
    private readonly server: Server,
  ) {}

  /** The tool's definition, or a Mistake where it may not be called. A changed list is judged anew. */
  async permitted(): Promise<Tool> {
    const { changes } = this.server.catalog;
    if (this.judged?.changes !== changes) this.judged = { changes, tool: this.judge() };
    return (this.definition = await this.judged.tool);
  }

  /** They end a walk at once where no retry can help, and redact a failure before it is shortened. */
  pages(args: Fields, profile: Job["profile"]): Pages {
    const { name, definition } = this;
    const { upstream, settings } = this.server;
    let stopped: Refusal | undefined;
    const call: CallTool = (sent, { signal }) =>
      this.call(sent, signal, (code, message) => {
        stopped = final(code, message);
        return new Error(message);
      });
    const pages = toolPages(call, name, args, { profile, definition, formats: textFormats });
    return {
      ...pages,
      read: async (request) => {
        const reading = await pages.read(request);
        if (reading.ok) return reading;
        if (upstream.gone !== undefined) {
          return final("server_exited", `${upstream.gone} ${ENDS_TOO}`);
        }
        return stopped ?? { ...reading, message: settings.redact(reading.message) };
      },
    };
  }

  private async call(
    sent: Parameters<CallTool>[0],
    signal: AbortSignal,
    stop: (code: string, message: string) => Error,
  ): Promise<unknown> {
    const { inputSchema } = await this.permitted().catch((thrown: unknown) => {
      throw thrown instanceof Mistake ? stop("access_denied", thrown.message) : thrown;
    });
    const meta = { ...inherited(this.params)._meta, ...sent._meta };
    const params = { ...sent, _meta: Object.keys(meta).length > 0 ? meta : undefined };
    const { upstream, settings } = this.server;
    const answer = await upstream.ask("tools/call", params, signal, inputSchema);
    const { text, result = {}, error } = answer;
    if (error) {
      const { code, data } = error;
      throw Object.assign(new Error(settings.redact(error.message)), { code, data });
    }
    if (taskIn(result) !== undefined) throw stop("unreadable", BEGAN_TASK);
    if (isTooLargeToRead(answer, settings.memoryMb)) throw stop("unreadable", TOO_LARGE);
    if (isOnlyForUser(result)) throw stop("access_denied", FOR_USER);
    this.askedForInput = result.resultType === "input_required";
    this.succeeded ||= !this.askedForInput && result.isError !== true;
    return forModel(result.structuredContent ? forReading(text, { result }).result : result);
  }

  private async judge(): Promise<Tool> {
    const { name, params, signal } = this;
    const { catalog, hostCalls, settings } = this.server;
    const { tools, shortfall } = await catalog.read(params, signal);
    // Where a name is listed twice, either entry may be the one that runs.
    const named = tools.filter((tool) => tool.name === name);
    const refusal = named.map((tool) => refusalToCall(tool, settings)).find(Boolean);
    if (refusal) throw new Mistake(`${name} may not be collected: ${refusal}`);
    if (named[0]) return named[0];
    if (shortfall) throw new Mistake(`The server's list of tools could not be read. ${shortfall}`);

    // A host may hide tools, so none is named but those that the model has shown that it knows.
    // Hosts show it a name with the server's own before it.
    const spelt = tools.find((tool) => name.endsWith(`_${tool.name}`))?.name;
    const near = spelt ?? nearName(name, hostCalls.tools);
    const mend = near ? `Did you mean "${near}"?` : "Give its name without the server's.";
    throw new Mistake(`The server has no tool "${clip(name, 100)}". ${mend}`);
  }
}

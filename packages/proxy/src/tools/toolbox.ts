import { isRecord } from "@mcp-pagination/lib";
import type { Host } from "../relay/host.js";
import type { Tool, ToolCatalog } from "../relay/tool-catalog.js";
import type { Upstream } from "../relay/upstream.js";
import { roomIn, type Room } from "../results/pieces.js";
import { ServerResults } from "../results/server-results.js";
import { taskIn, TaskResults } from "../results/task-results.js";
import type { Settings } from "../settings.js";
import { forRewriting } from "../wire/exact-json.js";
import {
  answer,
  request as requestOf,
  revisionOf,
  type RpcAnswer,
  type Fields,
  type Request,
} from "../wire/message.js";
import { AllPagesCalls, toolsOwn } from "./all-pages-calls.js";
import { ALL_PAGES, allPagesName } from "./all-pages.js";
import { isBlank } from "./arguments.js";
import type { Circumstances } from "./collect-all.js";
import { OWN_TOOLS, type OwnTool } from "./definitions.js";
import { HostCalls } from "./host-calls.js";
import { Offer } from "./offer.js";
import { OwnTools } from "./own-tools.js";
import { progressTo } from "./progress.js";
import { ToolCalls, type Server } from "./tool-calls.js";

const HEADER_MISMATCH = -32020;

const argumentsIn = (params: Fields): Fields =>
  isRecord(params.arguments) ? params.arguments : {};
const exactParams = (request: Request): Fields => forRewriting(request.text, request).params;

function ownAnswer({ id, params }: Request, result: Fields): RpcAnswer {
  return answer(id, { resultType: revisionOf(params) && "complete", ...result });
}

/** Answers `tools/call`: with one of our tools, with a walk, or with the server's own result. */
export class Toolbox {
  readonly tasks: TaskResults;
  readonly offer: Offer;
  private readonly own: OwnTools;
  private readonly results: ServerResults;
  private readonly allPages: AllPagesCalls;
  private readonly server: Server;

  constructor(
    upstream: Upstream,
    catalog: ToolCatalog,
    private readonly host: Host,
    settings: Settings,
    say: (text: string) => void,
  ) {
    const room = (): Room => roomIn(host.traits, settings.resultBytes);
    this.server = { upstream, catalog, settings, hostCalls: new HostCalls(settings, host) };
    this.own = new OwnTools(settings, room);
    this.offer = new Offer(this.own, host, settings, say);
    this.results = new ServerResults(this.own, host, settings);
    this.tasks = new TaskResults(this.results);
    this.allPages = new AllPagesCalls(this.own.collectAll);
  }

  async call(request: Request, signal: AbortSignal): Promise<RpcAnswer> {
    const { params } = request;
    const { catalog, settings } = this.server;
    const name = String(params.name);
    if (OWN_TOOLS.some((own) => name.endsWith(settings.prefix + own))) {
      this.offer.rename((await catalog.recall(params)).tools);
      const own = OWN_TOOLS.find((each) => this.own.names[each] === name);
      if (own) return ownAnswer(request, await this.callOwn(own, exactParams(request), signal));
    }
    if (!Object.keys(argumentsIn(params)).some((each) => each.endsWith(ALL_PAGES))) {
      return await this.relay(request, signal);
    }

    const exact = exactParams(request);
    const tool = (await this.definition(params)) ?? { name };
    const { [allPagesName(tool)]: sql, ...args } = argumentsIn(exact);
    if (!isBlank(sql)) return ownAnswer(request, await this.readAllPages(tool, exact, signal));
    const plain = requestOf(request.id, request.method, { ...exact, arguments: args });
    return await this.relay(plain, signal);
  }

  close(): Promise<void> {
    return this.own.tables.close();
  }

  private async definition(params: Fields): Promise<Tool | undefined> {
    const { tools } = await this.server.catalog.recall(params);
    return tools.find((tool) => tool.name === params.name);
  }

  private async relay(request: Request, signal: AbortSignal): Promise<RpcAnswer> {
    const { id, params } = request;
    const { upstream, catalog, hostCalls } = this.server;
    const routed = upstream.link.wantsSchemas && revisionOf(params) !== undefined;
    const forward = async (): Promise<RpcAnswer> => {
      const inputSchema = routed ? (await this.definition(params))?.inputSchema : undefined;
      signal.throwIfAborted();
      return await upstream.forward(request, inputSchema);
    };
    let answered = await forward();
    // The tool has changed and was not run. A host on stdio knows of no headers, so cannot mend them.
    if (routed && answered.error?.code === HEADER_MISMATCH) {
      catalog.changed();
      answered = await forward();
    }
    const { result } = answered;
    if (!result || result.resultType === "input_required") return answered;

    const call = { name: String(params.name), args: argumentsIn(params) };
    if (result.isError !== true) hostCalls.add(call.name, argumentsIn(exactParams(request)));
    const task = taskIn(result);
    if (task !== undefined) {
      this.tasks.begun(task, { ...call, tool: await this.definition(params) });
      return answered;
    }
    if (!this.results.mayAmend(answered)) return answered;
    // The catalog is not read for the sake of a short result that holds no list.
    const wanted = catalog.known !== undefined || this.results.needsTool(call, answered);
    const tool = wanted ? await this.definition(params) : undefined;
    const amended = this.results.amend({ ...call, tool }, answered);
    return amended ? answer(id, amended) : answered;
  }

  private callOwn(tool: OwnTool, params: Fields, signal: AbortSignal): Promise<Fields> {
    const open: Circumstances["open"] = async (job, begun) => {
      const calls = new ToolCalls(job.tool, params, signal, this.server);
      const definition = await calls.permitted();
      if (!begun) this.server.hostCalls.vouchFor(job, definition);
      return calls;
    };
    const report = progressTo(this.host, params);
    return this.own.call(tool, params.arguments, { signal, report, open });
  }

  /** The host has judged this very tool and these arguments, so no earlier call is needed. */
  private async readAllPages(tool: Tool, params: Fields, signal: AbortSignal): Promise<Fields> {
    const given = argumentsIn(params);
    const calls = new ToolCalls(tool.name, params, signal, this.server);
    const open: Circumstances["open"] = async (job) => {
      this.server.hostCalls.vouchFor(job, await calls.permitted(), true);
      return calls;
    };
    try {
      const report = progressTo(this.host, params);
      const { answer, isError } = await this.allPages.run(tool, given, { signal, report, open });
      if (calls.succeeded) this.server.hostCalls.add(tool.name, toolsOwn(given, tool));
      const structuredContent = this.host.traits.runsScripts && answer;
      return { ...this.own.json(answer, isError), structuredContent };
    } catch (thrown) {
      return this.own.refusal(thrown);
    }
  }
}

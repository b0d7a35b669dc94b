import { isRecord } from "@mcp-pagination/lib";
import type { Host } from "../relay/host.js";
import { isTool, type Tool, type ToolCatalog } from "../relay/tool-catalog.js";
import type { Upstream } from "../relay/upstream.js";
import { CutTexts } from "../results/cut-texts.js";
import { ServerResults } from "../results/server-results.js";
import { taskIn, TaskResults } from "../results/task-results.js";
import { pieceBlocks, textBlock } from "../results/tool-result.js";
import type { Settings } from "../settings.js";
import { Memory, TableError, Tables } from "../tables/index.js";
import { forRewriting } from "../wire/exact-json.js";
import { answer, revisionOf, type RpcAnswer, type Fields, type Request } from "../wire/message.js";
import { argumentsOf, required, textOf } from "./arguments.js";
import { promisesToRead, refusalToCall } from "./callable.js";
import { CollectAll } from "./collect-all.js";
import { definitions, namesBeside, OWN_TOOLS, type Names, type OwnTool } from "./definitions.js";
import { Mistake } from "./mistake.js";
import { progressTo } from "./progress.js";

const HEADER_MISMATCH = -32020;

/** Answers `tools/call`: the three tools itself, and the server's with their results amended. */
export class Toolbox {
  readonly tasks: TaskResults;
  private names: Names;
  private readonly tables: Tables;
  private readonly texts: CutTexts;
  private readonly results: ServerResults;
  private readonly collectAll: CollectAll;
  private readonly said = new Set<string>();

  constructor(
    private readonly upstream: Upstream,
    private readonly catalog: ToolCatalog,
    private readonly host: Host,
    private readonly settings: Settings,
    private readonly say: (text: string) => void,
  ) {
    const memory = new Memory(settings.memoryMb * 2 ** 20);
    this.names = namesBeside([], settings.prefix);
    this.tables = new Tables({ memory, exportDir: settings.exportDir });
    this.texts = new CutTexts(memory, settings.resultBytes, () => this.names.read_more);
    this.results = new ServerResults(this.texts, this.tables, settings);
    this.tasks = new TaskResults(this.results);
    this.collectAll = new CollectAll(upstream, catalog, this.tables, settings);
  }

  /** The server's list as the host is to see it. Ours go on its first page, which every host reads. */
  offer(result: Fields, first: boolean): Fields {
    if (!Array.isArray(result.tools)) return result;
    const listed: unknown[] = result.tools;
    const theirs = listed.map((tool) =>
      isTool(tool) ? { ...tool, outputSchema: undefined } : tool,
    );
    if (!first) return { ...result, tools: theirs };
    const tools = listed.filter(isTool);
    const whole = result.nextCursor === undefined;
    const callable = tools.filter((tool) => refusalToCall(tool, this.settings) === undefined);
    // A tool that --allow names may appear later, and need not only read.
    const allListed = this.settings.allow.every((name) => tools.some((tool) => tool.name === name));
    const readsOnly = whole && allListed && callable.every(promisesToRead);
    this.rename(tools);
    if (whole) this.checkFlags(tools);
    const ours = definitions(this.names, {
      readsOnly,
      saves: this.settings.exportDir !== undefined,
    });
    return { ...result, tools: [...theirs, ...ours] };
  }

  async call(request: Request, signal: AbortSignal): Promise<RpcAnswer> {
    const { id, params } = request;
    const name = String(params.name);
    const definition = async (): Promise<Tool | undefined> =>
      (await this.catalog.recall(params)).tools.find((tool) => tool.name === name);
    if (OWN_TOOLS.some((own) => name.endsWith(this.settings.prefix + own))) {
      this.rename((await this.catalog.recall(params)).tools);
      const own = OWN_TOOLS.find((each) => this.names[each] === name);
      const resultType = revisionOf(params) && "complete";
      if (own) return answer(id, { resultType, ...(await this.own(own, request, signal)) });
    }

    const routed = this.upstream.link.wantsSchemas && revisionOf(params) !== undefined;
    const inputSchema = routed ? (await definition())?.inputSchema : undefined;
    signal.throwIfAborted();
    const answered = await this.upstream.forward(request, inputSchema);
    const { result, error } = answered;
    if (error?.code === HEADER_MISMATCH) this.catalog.changed();
    if (!result || result.resultType === "input_required") return answered;
    const args = isRecord(params.arguments) ? params.arguments : {};
    const call = { name, args, names: this.names };
    const task = taskIn(result);
    if (task !== undefined) {
      this.tasks.begun(task, { ...call, tool: await definition() });
      return answered;
    }
    // The catalog is not read for the sake of a result that holds no list.
    const wanted = this.catalog.known !== undefined || this.results.inspect(call, answered);
    const tool = wanted ? await definition() : undefined;
    const amended = this.results.amend({ ...call, tool }, answered);
    return amended ? answer(id, amended) : answered;
  }

  close(): Promise<void> {
    return this.tables.close();
  }

  private async own(tool: OwnTool, request: Request, signal: AbortSignal): Promise<Fields> {
    const { params } = forRewriting(request.text, request);
    try {
      if (tool === "read_more") return this.readMore(params.arguments);
      if (tool === "query_collected") return this.json(await this.query(params.arguments, signal));
      const report = progressTo(this.host, params);
      const collected = await this.collectAll.run(params, { names: this.names, signal, report });
      return { ...this.json(collected.answer), ...(collected.isError && { isError: true }) };
    } catch (thrown) {
      if (!(thrown instanceof Mistake || thrown instanceof TableError)) throw thrown;
      return { content: [textBlock(this.settings.redact(thrown.message))], isError: true };
    }
  }

  private query(given: unknown, signal: AbortSignal): Promise<object> {
    const args = argumentsOf(given, ["sql", "saveAs"]);
    const sql = required("sql", textOf("sql", args.sql), "one SELECT");
    return this.tables.query(sql, { saveAs: textOf("saveAs", args.saveAs), signal });
  }

  private readMore(given: unknown): Fields {
    const args = argumentsOf(given, ["continuation", "find"]);
    const what = "the one in the first block of a cut result";
    const from = required("continuation", textOf("continuation", args.continuation), what);
    const find = textOf("find", args.find);
    const piece = find === undefined ? this.texts.read(from) : this.texts.find(from, find);
    return { content: pieceBlocks(piece) };
  }

  private json(value: object): Fields {
    const piece = this.texts.cut(JSON.stringify(value));
    return { content: piece.note ? pieceBlocks(piece) : [textBlock(piece.text)] };
  }

  private rename(tools: readonly Tool[]): void {
    this.names = namesBeside(tools, this.settings.prefix);
    for (const own of OWN_TOOLS) {
      const [wanted, got] = [this.settings.prefix + own, this.names[own]];
      if (wanted === got) continue;
      this.sayOnce(
        `The server has a tool named ${wanted}, so the proxy's is ${got}. Choose other names with --prefix.`,
      );
    }
  }

  private checkFlags(tools: readonly Tool[]): void {
    const { allow, deny, profiles } = this.settings;
    for (const [flag, names] of Object.entries({ allow, deny, profile: [...profiles.keys()] })) {
      for (const name of names.filter((each) => !tools.some((tool) => tool.name === each))) {
        this.sayOnce(`--${flag} names ${name}, and the server has no such tool.`);
      }
    }
  }

  private sayOnce(text: string): void {
    if (!this.said.has(text)) this.say(text);
    this.said.add(text);
  }
}

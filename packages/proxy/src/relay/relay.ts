import { CATALOGS, type CatalogShape } from "@mcp-pagination/contract";
import { INTERNAL_ERROR, INVALID_REQUEST, isRecord, messageOf } from "@mcp-pagination/lib";
import type { Settings } from "../settings.js";
import { Toolbox } from "../tools/toolbox.js";
import { forRewriting } from "../wire/exact-json.js";
import type { Link } from "../wire/link.js";
import {
  answer,
  failure,
  resultToRewrite,
  type Fault,
  type Id,
  type Message,
  type Notice,
  type Request,
  type RpcAnswer,
} from "../wire/message.js";
import { FromServer } from "./from-server.js";
import type { Host } from "./host.js";
import { hostNamedIn } from "./known-hosts.js";
import { ToolCatalog } from "./tool-catalog.js";
import { Upstream } from "./upstream.js";
import { wholeCatalog } from "./whole-catalog.js";

const CATALOG_OF = new Map(Object.values(CATALOGS).map((shape) => [shape.method, shape]));
const CATALOG_LIMITS = { entries: 10_000, bytes: 8 * 2 ** 20 };

/** Passes messages on as they are, but for catalogs, tool calls and the server's capabilities. */
export class Relay {
  readonly fromServer: FromServer;
  /** Whether the host has asked for anything yet. */
  greeted = false;
  private readonly upstream: Upstream;
  private readonly catalog: ToolCatalog;
  private readonly toolbox: Toolbox;
  /** The host's requests that have no answer yet. */
  private readonly open = new Map<unknown, AbortController>();

  constructor(
    private readonly host: Host,
    link: Link,
    private readonly settings: Settings,
    say: (text: string) => void,
  ) {
    this.upstream = new Upstream(link, settings.timeoutSeconds);
    this.catalog = new ToolCatalog(this.upstream, say);
    this.toolbox = new Toolbox(this.upstream, this.catalog, host, settings, say);
    const { upstream, catalog, toolbox } = this;
    const amend = (notice: Notice): Notice => toolbox.tasks.notice(notice);
    const { redact } = settings;
    this.fromServer = new FromServer({ host, upstream, catalog, amend, say, redact });
  }

  get busy(): boolean {
    return this.open.size > 0;
  }

  async fromHost(message: Message | Fault): Promise<void> {
    const reply = await this.replyTo(message);
    if (reply) this.host.send(reply);
  }

  /** Each request goes its own way, since few servers take a batch. */
  async batchFromHost(batch: readonly (Message | Fault)[]): Promise<void> {
    const replies = await Promise.all(batch.map((message) => this.replyTo(message)));
    this.host.sendTogether(replies.filter((reply) => reply !== undefined));
  }

  async close(hurry: boolean): Promise<void> {
    for (const [id, call] of this.open) if (!this.upstream.isWaitingFor(id)) call.abort();
    await Promise.all([this.upstream.link.close(hurry), this.toolbox.close()]);
    this.upstream.ended("The proxy has ended.");
  }

  private async replyTo(message: Message | Fault): Promise<RpcAnswer | undefined> {
    if (message.kind === "request") return await this.serve(message);
    if (message.kind === "fault") {
      const { id = null, code, problem, meant } = message;
      const refusal = failure(id, { code, message: `The host's message ${problem}.` });
      if (meant !== "answer" || !this.upstream.questions.has(id)) return refusal;
      this.upstream.tell(refusal);
    } else if (message.kind === "notice" && message.method === "notifications/cancelled") {
      const { requestId } = message.params;
      const call = this.open.get(requestId);
      // The server never saw a request that the proxy answers itself.
      if (!call || this.upstream.isWaitingFor(requestId)) this.upstream.tell(message);
      this.open.delete(requestId);
      call?.abort();
      if (call) this.upstream.lost(requestId as Id, "The host cancelled it.");
    } else {
      this.upstream.tell(message);
    }
    return undefined;
  }

  /** Undefined where the request was cancelled. */
  private async serve(request: Request): Promise<RpcAnswer | undefined> {
    const { id } = request;
    this.greeted = true;
    this.host.traits = hostNamedIn(request.params) ?? this.host.traits;
    if (this.open.has(id)) {
      const message = "That id belongs to a request that is not answered yet.";
      return failure(id, { code: INVALID_REQUEST, message });
    }
    const call = new AbortController();
    this.open.set(id, call);
    let answered: RpcAnswer;
    try {
      answered = await this.answer(request, call.signal);
    } catch (thrown) {
      const message = `The proxy failed: ${this.settings.redact(messageOf(thrown))}`;
      answered = failure(id, { code: INTERNAL_ERROR, message });
    }
    if (call.signal.aborted) return undefined;
    this.open.delete(id);
    return answered;
  }

  private answer(request: Request, signal: AbortSignal): Promise<RpcAnswer> {
    const { method } = request;
    if (method === "tools/call") return this.toolbox.call(request, signal);
    const shape = CATALOG_OF.get(method);
    if (shape) return this.list(request, shape, signal);
    const relayed = this.upstream.forward(request);
    if (method.startsWith("tasks/")) {
      return relayed.then((answered) => this.toolbox.tasks.answer(request, answered));
    }
    const opening = method === "initialize" || method === "server/discover";
    return opening ? relayed.then((opened) => this.withTools(request, opened)) : relayed;
  }

  private async list(
    request: Request,
    shape: CatalogShape,
    signal: AbortSignal,
  ): Promise<RpcAnswer> {
    const { id } = request;
    const params = { ...forRewriting(request.text, request).params };
    const limits = { ...CATALOG_LIMITS, ms: this.settings.walkSeconds * 1000 };
    const ofTools = shape === CATALOGS.tools;
    const joined = await (ofTools
      ? this.catalog.list(params, limits, signal)
      : wholeCatalog(this.upstream, shape, params, limits, signal));
    if ("error" in joined) return failure(id, joined.error);
    const first = params.cursor == null;
    return answer(id, ofTools ? this.toolbox.offer.page(joined.result, first) : joined.result);
  }

  private withTools({ id }: Request, opened: RpcAnswer): RpcAnswer {
    const capabilities = opened.result?.capabilities;
    if (!isRecord(capabilities)) return opened;
    this.catalog.offered = capabilities.tools != null;
    if (this.catalog.offered) return opened;
    return answer(id, { ...resultToRewrite(opened), capabilities: { ...capabilities, tools: {} } });
  }
}

import { CATALOGS, type CatalogShape } from "@mcp-pagination/contract";
import { clip, isRecord, messageOf } from "@mcp-pagination/lib";
import type { Settings } from "../settings.js";
import { Toolbox } from "../tools/toolbox.js";
import type { Link } from "../wire/link.js";
import {
  answer,
  failure,
  INTERNAL_ERROR,
  INVALID_REQUEST,
  resultToRewrite,
  type Answer,
  type Fault,
  type Message,
  type Request,
} from "../wire/message.js";
import type { Host } from "./host.js";
import { ToolCatalog } from "./tool-catalog.js";
import { Upstream } from "./upstream.js";
import { wholeCatalog } from "./whole-catalog.js";

const CATALOG_OF = new Map(Object.values(CATALOGS).map((shape) => [shape.method, shape]));
const CATALOG_LIMITS = { entries: 10_000, bytes: 8 * 2 ** 20 };

/** Passes messages on as they are, but for catalogs, tool calls and the server's capabilities. */
export class Relay {
  readonly upstream: Upstream;
  /** Whether the host has asked for anything yet. */
  greeted = false;
  private readonly catalog: ToolCatalog;
  private readonly toolbox: Toolbox;
  /** The host's requests that have no answer yet. */
  private readonly open = new Map<unknown, AbortController>();

  constructor(
    private readonly host: Host,
    link: Link,
    private readonly settings: Settings,
    private readonly say: (text: string) => void,
  ) {
    this.upstream = new Upstream(link, settings.timeoutSeconds);
    this.catalog = new ToolCatalog(this.upstream);
    this.toolbox = new Toolbox(this.upstream, this.catalog, host, settings, say);
  }

  get busy(): boolean {
    return this.open.size > 0;
  }

  fromHost(message: Message | Fault): void {
    if (message.kind === "request") {
      void this.serve(message);
    } else if (message.kind === "fault") {
      const { id = null, code, problem, meant } = message;
      const refusal = failure(id, { code, message: `The host's message ${problem}.` });
      if (meant === "answer" && this.upstream.questions.has(id)) this.upstream.tell(refusal);
      else this.host.send(refusal);
    } else {
      if (message.kind === "notice" && message.method === "notifications/cancelled") {
        const { requestId } = message.params;
        const forwarded = this.upstream.forget(requestId) !== undefined;
        const call = this.open.get(requestId);
        this.open.delete(requestId);
        call?.abort();
        // The server never saw a request that the proxy answers itself.
        if (call && !forwarded) return;
      }
      this.upstream.tell(message);
    }
  }

  fromServer(message: Message | Fault): void {
    const { upstream } = this;
    if (message.kind === "fault") {
      this.serverFault(message);
    } else if (message.kind === "answer" && message.id !== null) {
      upstream.answered(message);
    } else if (!this.host.send(message)) {
      const problem = "is too large for the host";
      const id = message.kind === "request" ? message.id : undefined;
      this.serverFault({
        kind: "fault",
        meant: "request",
        code: INVALID_REQUEST,
        problem,
        id,
        text: "",
      });
    } else if (message.kind === "request") {
      upstream.questions.add(message.id);
    } else if (message.kind === "notice") {
      const { method, params } = message;
      if (method === "notifications/tools/list_changed") this.catalog.changed();
      if (method === "notifications/progress") upstream.progressed(params.progressToken);
      if (method === "notifications/cancelled") upstream.questions.delete(params.requestId);
    }
  }

  async close(hurry: boolean): Promise<void> {
    for (const [id, call] of this.open) if (!this.upstream.isWaitingFor(id)) call.abort();
    await Promise.all([this.upstream.link.close(hurry), this.toolbox.close()]);
    this.upstream.ended("The proxy has ended.");
  }

  private serverFault({ problem, meant, id, code, text }: Fault): void {
    const message = `The server's ${meant === "noise" ? "output" : meant} ${problem}`;
    // Only noise is quoted. A damaged message may hold anything.
    const quoted = meant === "noise" && text ? `: ${clip(this.settings.redact(text), 200)}` : ".";
    this.say(message + quoted);
    if (meant === "answer") this.upstream.lost(id, `${message}.`);
    if (meant === "request" && id !== undefined) this.upstream.tell(failure(id, { code, message }));
  }

  private async serve(request: Request): Promise<void> {
    const { id } = request;
    this.greeted = true;
    if (this.open.has(id)) {
      const message = "That id belongs to a request that is not answered yet.";
      this.host.send(failure(id, { code: INVALID_REQUEST, message }));
      return;
    }
    const call = new AbortController();
    this.open.set(id, call);
    let answered: Answer;
    try {
      answered = await this.answer(request, call.signal);
    } catch (thrown) {
      const message = `The proxy failed: ${this.settings.redact(messageOf(thrown))}`;
      answered = failure(id, { code: INTERNAL_ERROR, message });
    }
    if (call.signal.aborted) return;
    this.open.delete(id);
    this.host.send(answered);
  }

  private answer(request: Request, signal: AbortSignal): Promise<Answer> {
    const { method } = request;
    if (method === "tools/call") return this.toolbox.call(request, signal);
    const shape = CATALOG_OF.get(method);
    if (shape) return this.list(request, shape, signal);
    const relayed = this.upstream.forward(request);
    const opening = method === "initialize" || method === "server/discover";
    return opening ? relayed.then((opened) => this.withTools(request, opened)) : relayed;
  }

  private async list(request: Request, shape: CatalogShape, signal: AbortSignal): Promise<Answer> {
    const { id, params } = request;
    const limits = { ...CATALOG_LIMITS, ms: this.settings.walkSeconds * 1000 };
    const ofTools = shape === CATALOGS.tools;
    const joined = await (ofTools
      ? this.catalog.list(params, limits, signal)
      : wholeCatalog(this.upstream, shape, params, limits, signal));
    if ("error" in joined) return failure(id, joined.error);
    const first = params.cursor == null;
    return answer(id, ofTools ? this.toolbox.offer(joined.result, first) : joined.result);
  }

  private withTools({ id }: Request, opened: Answer): Answer {
    const capabilities = opened.result?.capabilities;
    if (!isRecord(capabilities)) return opened;
    this.catalog.offered = capabilities.tools != null;
    if (this.catalog.offered) return opened;
    return answer(id, { ...resultToRewrite(opened), capabilities: { ...capabilities, tools: {} } });
  }
}

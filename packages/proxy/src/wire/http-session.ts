import { randomUUID } from "node:crypto";
import { METHOD_NOT_FOUND } from "@mcp-pagination/lib";
import { fetchWithin } from "./http-answers.js";
import { routingHeaders } from "./http-headers.js";
import { errorIn } from "./http-refusal.js";
import {
  request,
  revisionOf,
  type Message,
  type Notice,
  type Request,
  type RpcAnswer,
} from "./message.js";

export interface HttpServer {
  readonly url: string | URL;
  readonly headers?: Readonly<Record<string, string>> | undefined;
}

const SETS_UP =
  /^(?:initialize|notifications\/initialized|logging\/setLevel|resources\/subscribe)$/;
const RENEWAL_MS = 10_000;
/** The specification says 404. The SDKs' own examples answer 400, and some servers one of the rest. */
const UNKNOWN_SESSION = [400, 401, 403, 404, 410, 422];

/** What each HTTP request must carry, and how to get it again once the server has forgotten it. */
export class HttpSession {
  readonly url: URL;
  id: string | undefined;
  /** Whether the host speaks a revision that has no sessions. */
  sessionless = false;
  /** Under way while a new session is opened. */
  renewal: Promise<void> | undefined;
  private revision: string | undefined;
  private handshake: unknown;
  /** What the host has said to set the session up. Said again, it opens one like it. */
  private readonly setUp = new Map<string, Request | Notice>();

  constructor(
    private readonly server: HttpServer,
    private readonly renewed: () => void,
  ) {
    this.url = new URL(server.url);
  }

  /** Learns from a message of the host's, before it is sent. */
  sending(message: Request | Notice): void {
    const { method, params } = message;
    if (message.kind === "request") {
      const named = revisionOf(params);
      this.sessionless = named !== undefined;
      this.revision = named ?? this.revision;
      if (method === "initialize") {
        [this.handshake, this.id, this.revision] = [message.id, undefined, named];
        this.setUp.clear();
      }
    }
    const key = method.startsWith("resources/") ? JSON.stringify([params.uri]) : method;
    if (method === "resources/unsubscribe") this.setUp.delete(key);
    if (SETS_UP.test(method)) this.setUp.set(key, message);
  }

  answered({ id, result }: RpcAnswer): void {
    const agreed = id === this.handshake && result?.protocolVersion;
    if (typeof agreed === "string") [this.revision, this.handshake] = [agreed, undefined];
  }

  fetch(method: string, signal: AbortSignal, own = {}, body?: string): Promise<Response> {
    const headers = new Headers(this.server.headers);
    const all = {
      accept: "application/json, text/event-stream",
      "mcp-session-id": this.id,
      "mcp-protocol-version": this.revision,
      ...own,
    };
    for (const [name, value] of Object.entries(all)) if (value) headers.set(name, value);
    return fetchWithin(this.url, { method, headers, body, signal });
  }

  async post(message: Message, signal: AbortSignal, inputSchema?: unknown): Promise<Response> {
    const routed = this.sessionless && message.kind !== "answer";
    const own = {
      "content-type": "application/json",
      ...(routed && routingHeaders(message, inputSchema)),
    };
    const response = await this.fetch("POST", signal, own, message.text);
    if (response.ok && message.kind === "request" && message.method === "initialize") {
      this.id = response.headers.get("mcp-session-id") ?? undefined;
    }
    return response;
  }

  /** Whether a request that was sent in this session was refused because the session is over. */
  async hasEnded(sentIn: string, status: number, signal: AbortSignal): Promise<boolean> {
    return status === 404 || this.refusesAll(sentIn, status, signal);
  }

  /** The same status may mean a bad request. If so, the server still answers a ping. */
  async refusesAll(id: string, status: number, closed: AbortSignal): Promise<boolean> {
    if (!UNKNOWN_SESSION.includes(status)) return false;
    const { text } = request(`mcp-pagination-${randomUUID()}`, "ping", {});
    const own = { "content-type": "application/json", "mcp-session-id": id };
    const signal = AbortSignal.any([closed, AbortSignal.timeout(RENEWAL_MS)]);
    try {
      const response = await this.fetch("POST", signal, own, text);
      if (UNKNOWN_SESSION.includes(response.status)) {
        return errorIn(await response.text())?.code !== METHOD_NOT_FOUND;
      }
      await response.body?.cancel();
    } catch {
      // A server that is away has said nothing of the session.
    }
    return false;
  }

  /** A host on stdio knows of no session, so opening a new one falls to the proxy. */
  async renew(expired: string, closed: AbortSignal): Promise<void> {
    if (this.id === expired) {
      this.renewal ??= this.open(expired, closed).finally(() => (this.renewal = undefined));
    }
    await this.renewal;
  }

  private async open(expired: string, closed: AbortSignal): Promise<void> {
    this.id = undefined;
    try {
      for (const message of [...this.setUp.values()]) {
        const signal = AbortSignal.any([closed, AbortSignal.timeout(RENEWAL_MS)]);
        const response = await this.post(message, signal);
        await response.text();
        if (response.ok || message.method !== "initialize") continue;
        throw new Error(`its session expired, and a new one was refused (HTTP ${response.status})`);
      }
    } catch (thrown) {
      // The next request is refused with it, and tries again.
      this.id = expired;
      throw thrown;
    }
    this.renewed();
  }
}

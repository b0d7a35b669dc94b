import { INTERNAL_ERROR, messageOf, sleep } from "@mcp-pagination/lib";
import { isEventStream, readEvents, type StreamPlace } from "./http-answers.js";
import { refusalOf } from "./http-refusal.js";
import { HttpSession, type HttpServer } from "./http-session.js";
import { follow } from "./http-stream.js";
import type { Link, LinkEvents } from "./link.js";
import {
  failure,
  notice,
  parseMessages,
  type Id,
  type Message,
  type Request,
  type RpcError,
} from "./message.js";

/** How long a server may be away before the answer that it was sending is given up. */
const RESUME_MS = 10_000;
const FAREWELL_MS = 800;
/** How long later messages wait for a notification to be taken, to keep their order. */
const ORDER_MS = 2000;

/** Streamable HTTP. The SDKs' transports parse and rewrite each message, so a relay cannot use them. */
export class HttpLink implements Link {
  readonly wantsSchemas = true;
  private readonly session: HttpSession;
  private readonly closed = new AbortController();
  /** The requests that are not answered yet. */
  private readonly open = new Map<unknown, AbortController>();
  /** Each message travels alone, so what follows the handshake or a notification waits for it. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    server: HttpServer,
    private readonly events: LinkEvents,
  ) {
    this.session = new HttpSession(server, () => {
      events.stderr("mcp-pagination: The server had ended its session, so a new one is open.\n");
      // A server that was restarted may have other tools.
      events.receive(notice("notifications/tools/list_changed", {}));
      void this.listen();
    });
  }

  send(message: Message, inputSchema?: unknown): void {
    if (message.kind === "request") {
      const call = new AbortController();
      this.open.set(message.id, call);
      const done = this.turn.then(() => this.ask(message, inputSchema, call.signal));
      if (message.method === "initialize") this.turn = done;
    } else if (message.kind === "answer") {
      void this.tell(message);
    } else {
      const cancels = message.method === "notifications/cancelled";
      if (cancels) this.settle(message.params.requestId);
      // Without a session, closing the request's stream is the cancellation.
      if (cancels && this.session.sessionless) return;
      const told = this.turn.then(() => this.tell(message));
      this.turn = this.turn.then(() => Promise.race([told, sleep(ORDER_MS, this.closed.signal)]));
    }
  }

  async close(): Promise<void> {
    this.closed.abort();
    for (const id of this.open.keys()) this.settle(id);
    if (this.session.id === undefined) return;
    await this.session.fetch("DELETE", AbortSignal.timeout(FAREWELL_MS)).catch(() => undefined);
  }

  private settle(id: unknown): void {
    this.open.get(id)?.abort();
    this.open.delete(id);
  }

  private async tell(message: Message): Promise<void> {
    if (message.kind === "notice") this.session.sending(message);
    try {
      await (await this.session.post(message, this.closed.signal)).body?.cancel();
    } catch {
      // Nobody waits on it, and the next request will meet the same fault.
    }
    if (message.kind === "notice" && message.method === "notifications/initialized")
      void this.listen();
  }

  /** Keeps the server's own stream open, for as long as its session lasts. */
  private async listen(place: StreamPlace = { retryMs: 1000 }): Promise<void> {
    const { session } = this;
    const { id } = session;
    const { signal } = this.closed;
    const stream = { opened: false };
    const refused = await follow(session, {
      place,
      signal,
      patienceMs: Infinity,
      // While a renewal is under way there is no session, and one that fails puts this one back.
      wanted: () => (session.id ?? id) === id,
      read: (response) => {
        stream.opened = true;
        return this.read(response, place);
      },
    });
    // A server need not have such a stream. One that had, and now refuses it, has been restarted.
    if (refused === undefined || !stream.opened) return;
    if (id !== undefined && (await session.refusesAll(id, refused, signal))) {
      await session.renew(id, signal).catch(() => undefined);
    } else if (place.lastEventId !== undefined) {
      await this.listen({ retryMs: place.retryMs });
    }
  }

  private async ask(request: Request, inputSchema: unknown, signal: AbortSignal): Promise<void> {
    const { id } = request;
    let error: RpcError | undefined;
    try {
      error = await this.exchange(request, inputSchema, signal);
    } catch (thrown) {
      const message = `Connection closed: ${this.session.url.origin}: ${messageOf(thrown)}`;
      error = { code: INTERNAL_ERROR, message: this.events.redact(message) };
    }
    if (signal.aborted || !this.open.delete(id)) return;
    error ??= { code: INTERNAL_ERROR, message: "Connection closed before the server answered." };
    this.events.receive(failure(id, error));
  }

  private async exchange(
    request: Request,
    inputSchema: unknown,
    signal: AbortSignal,
  ): Promise<RpcError | undefined> {
    const { session } = this;
    await session.renewal;
    session.sending(request);
    const sentIn = session.id;
    let response = await session.post(request, signal, inputSchema);
    if (!response.ok) {
      const { status } = response;
      const refusal = await this.refusalOf(response);
      if (sentIn === undefined || !(await session.hasEnded(sentIn, status, signal))) return refusal;
      try {
        await session.renew(sentIn, this.closed.signal);
      } catch (thrown) {
        // Then it was the credentials that had expired.
        if (status === 401 || status === 403) return refusal;
        throw thrown;
      }
      if (request.once) throw new Error("its session expired");
      // The server has not run a request that it refused so, and it can be sent again.
      response = await session.post(request, signal, inputSchema);
      if (!response.ok) return this.refusalOf(response);
    }
    if (!isEventStream(response)) {
      this.take(await response.text(), request.id);
      const message = `The server's HTTP ${response.status} held no answer. Is that its MCP address?`;
      return { code: INTERNAL_ERROR, message };
    }
    const place: StreamPlace = { retryMs: 1000 };
    const resumable = (): boolean => place.lastEventId !== undefined && this.open.has(request.id);
    await this.read(response, place, request.id).catch((thrown: unknown) => {
      if (!resumable()) throw thrown;
    });
    if (!resumable()) return undefined;
    await sleep(place.retryMs, signal);
    const read = (rest: Response): Promise<void> => this.read(rest, place, request.id);
    await follow(session, { place, signal, patienceMs: RESUME_MS, wanted: resumable, read });
    return undefined;
  }

  private refusalOf(response: Response): Promise<RpcError> {
    return refusalOf(response, this.session.url, (text) => this.events.redact(text));
  }

  private read(response: Response, place: StreamPlace, owner?: Id): Promise<void> {
    return readEvents(
      response,
      place,
      (data) => this.take(data, owner),
      () => this.events.backlog(),
    );
  }

  private take(text: string, owner: Id | undefined): void {
    // JSON has line breaks only between its tokens, and stdio allows none.
    for (const message of parseMessages(text.replace(/[\r\n]+/g, " ").trim())) {
      if (message.kind === "answer") {
        this.session.answered(message);
        const call = this.open.get(message.id);
        this.open.delete(message.id);
        // A stream that ends by itself leaves its connection fit for the next request.
        if (call) setTimeout(() => call.abort(), FAREWELL_MS).unref();
      }
      const lost = message.kind === "fault" && message.meant === "answer";
      this.events.receive(lost ? { ...message, id: message.id ?? owner } : message);
    }
  }
}

import { newWalkId } from "@mcp-pagination/cursor";
import type { List } from "../catalog/entries.js";
import { Listings, type Listing, type ListResult } from "../catalog/listings.js";
import type { ListAnswer, ListCall } from "../catalog/serve-list.js";
import type { AuthInfo } from "../walk/caller.js";

/** An `McpServer` or a low-level `Server`, of either SDK generation. */
export interface CatalogServer {
  connect(transport: never): Promise<unknown>;
}

interface Message {
  readonly jsonrpc: "2.0";
  readonly id?: unknown;
  readonly method?: string;
  readonly params?: {
    readonly cursor?: unknown;
    readonly requestId?: unknown;
    readonly _meta?: object;
  };
  readonly result?: ListResult;
}

/** What a transport knows of a request. SDK 1.x has `requestInfo`, and 2.x `request`. */
interface Extra {
  readonly authInfo?: AuthInfo;
  readonly requestInfo?: { readonly headers?: object };
  readonly request?: { readonly headers?: Headers };
}

// Neither generation has a stable hook on requests, so we wrap `connect` and then these members.
interface Transport {
  readonly sessionId?: string;
  onmessage?: (message: Message, extra?: Extra) => void;
  onclose?: () => void;
  onerror?: (error: unknown) => void;
  start: () => Promise<void>;
  send: (message: Message, options?: { relatedRequestId?: unknown }) => Promise<void>;
}

interface LowLevelServer {
  readonly transport?: unknown;
  connect: (transport: Transport) => Promise<unknown>;
  fallbackRequestHandler?: (request: { method: string }, context: unknown) => Promise<unknown>;
  registerCapabilities(capabilities: object): void;
}

type Serve = (list: List, call: ListCall, listing: Listing) => Promise<ListAnswer>;

interface Asked {
  /** The client's id for the request. */
  readonly id: unknown;
  readonly abort: AbortController;
  /** Takes the server's own answer. */
  readonly answered: (answer: Message) => Promise<void>;
}

const CANCELLED = "notifications/cancelled";
const intercepted = new WeakSet<object>();

/**
 * The server is asked for a whole list, as if no cursor had come, and we page its answer. It is
 * asked under an id of ours, so no cancellation or reused id lets a whole list past its rule.
 */
function wrap(transport: Transport, lists: readonly List[], serve: Serve): void {
  const start = transport.start.bind(transport);
  const send = transport.send.bind(transport);
  const listings = new Listings();
  const pending = new Map<unknown, Asked>();
  const prefix = `list-${newWalkId()}-`;
  let count = 0;
  let deliver: Transport["onmessage"];

  function ask(list: List, request: Message, extra?: Extra): void {
    const { jsonrpc, id, params: { cursor, ...params } = {} } = request;
    const ownId = prefix + String(count++);
    const abort = new AbortController();
    const { signal } = abort;
    const call = { cursor, authInfo: extra?.authInfo, session: transport.sessionId, signal };
    const headers =
      extra?.requestInfo?.headers ?? Object.fromEntries(extra?.request?.headers ?? []);
    const { _meta, ...others } = params;
    const { kept, keep } = listings.visit(list, cursor, [call.authInfo, headers, _meta, others]);

    async function reply(answer: object): Promise<void> {
      pending.delete(ownId);
      if (!signal.aborted) await send({ ...answer, jsonrpc, id });
    }
    async function page(listing: Listing): Promise<void> {
      const answer = await serve(list, call, listing);
      if ("result" in answer) keep(listing, answer.result.nextCursor);
      await reply(answer);
    }

    const answered: Asked["answered"] = (answer) =>
      answer.result ? page({ whole: answer.result }) : reply(answer);
    pending.set(ownId, { id, abort, answered });
    if (kept) page(kept).catch((error: unknown) => transport.onerror?.(error));
    else deliver?.({ ...request, id: ownId, params }, extra);
  }

  function cancel(message: Message): void {
    for (const [requestId, { id, abort }] of pending) {
      if (id !== message.params?.requestId) continue;
      abort.abort();
      pending.delete(requestId);
      deliver?.({ ...message, params: { ...message.params, requestId } });
    }
  }

  // The SDK sets its callbacks just before it starts the transport.
  transport.start = () => {
    const { onclose } = transport;
    deliver = transport.onmessage;
    transport.onclose = () => {
      for (const { abort } of pending.values()) abort.abort();
      listings.clear();
      onclose?.();
    };
    transport.onmessage = (message, extra) => {
      if (message.method === CANCELLED) cancel(message);
      const list = lists.find(({ method }) => method === message.method);
      if (list && message.id !== undefined) ask(list, message, extra);
      else deliver?.(message, extra);
    };
    return start();
  };

  transport.send = async (message, options) => {
    const { id, method } = message;
    if (method === undefined && typeof id === "string" && id.startsWith(prefix)) {
      return pending.get(id)?.answered(message);
    }
    if (method?.endsWith("/list_changed")) listings.clear(method.split("/")[1]);
    // Over HTTP, a handler's notification travels on the stream of the client's request.
    const related = pending.get(options?.relatedRequestId);
    return send(message, related ? { ...options, relatedRequestId: related.id } : options);
  };
}

/** A list that comes from a source alone has no handler, and so is empty until we fill it. */
function answerEmpty(server: LowLevelServer, lists: readonly List[]): void {
  const fallback = server.fallbackRequestHandler;
  for (const { capability } of lists) server.registerCapabilities({ [capability]: {} });
  server.fallbackRequestHandler = (request, context) => {
    const list = lists.find(({ method }) => method === request.method);
    if (list) return Promise.resolve({ [list.field]: [] });
    const notFound = Object.assign(new Error("Method not found"), { code: -32601 });
    return fallback?.(request, context) ?? Promise.reject(notFound);
  };
}

export function interceptLists(given: CatalogServer, lists: readonly List[], serve: Serve): void {
  const server = ("server" in given ? given.server : given) as LowLevelServer;
  if ("addTool" in server && !("registerCapabilities" in (server as object))) {
    throw new TypeError(
      "pager.catalogs cannot page the lists of a FastMCP, which gives no hold on its requests. Use an McpServer or a Server for that.",
    );
  }
  if (server.transport) throw new TypeError("Call pager.catalogs before the server connects.");
  if (intercepted.has(server)) {
    throw new TypeError("Call pager.catalogs once for a server, with all of its lists.");
  }
  intercepted.add(server);
  const sourced = lists.filter(({ options }) => options.source);
  if (sourced.length > 0) answerEmpty(server, sourced);
  const connect = server.connect.bind(server);
  server.connect = (transport) => {
    wrap(transport, lists, serve);
    return connect(transport);
  };
}

import type { AuthInfo } from "../caller.js";
import type { List } from "../catalogs/entries.js";
import type { ListAnswer, ListCall, ListResult } from "../catalogs/serve-list.js";

/** An `McpServer` or a low-level `Server`, of either SDK generation. */
export interface CatalogServer {
  connect(transport: never): Promise<unknown>;
}

interface Message {
  readonly id?: unknown;
  readonly method?: string;
  readonly params?: { readonly cursor?: unknown; readonly requestId?: unknown };
  readonly result?: ListResult;
}

interface Transport {
  readonly sessionId?: string;
  onmessage?: (message: Message, extra?: { authInfo?: AuthInfo }) => void;
  start: () => Promise<void>;
  send: (message: Message, options?: unknown) => Promise<void>;
}

interface LowLevelServer {
  readonly transport?: unknown;
  connect: (transport: Transport) => Promise<unknown>;
  fallbackRequestHandler?: (request: { method: string }, context: unknown) => Promise<unknown>;
  registerCapabilities(capabilities: object): void;
}

type Serve = (list: List, call: ListCall, whole: ListResult) => Promise<ListAnswer>;

const UNMATCHED = {
  error: { code: -32600, message: "The request was cancelled, or its id reused." },
};
const intercepted = new WeakSet<object>();

interface Pending {
  readonly list: List;
  readonly call: ListCall;
  readonly abort: AbortController;
}

/** The server answers a list in full, as if no cursor had come, and we page that on its way out. */
function wrap(transport: Transport, lists: readonly List[], serve: Serve): void {
  const pending = new Map<unknown, Pending>();
  const start = transport.start.bind(transport);
  const send = transport.send.bind(transport);

  // The SDK sets `onmessage` just before it starts the transport.
  transport.start = () => {
    const deliver = transport.onmessage;
    transport.onmessage = (message, extra) => {
      if (message.method === "notifications/cancelled") {
        pending.get(message.params?.requestId)?.abort.abort();
        pending.delete(message.params?.requestId);
      }
      const list = lists.find(({ method }) => method === message.method);
      if (!list || message.id === undefined) return deliver?.(message, extra);
      const { cursor, ...params } = message.params ?? {};
      const abort = new AbortController();
      const { sessionId: session } = transport;
      const call = { cursor, authInfo: extra?.authInfo, session, signal: abort.signal };
      pending.set(message.id, { list, call, abort });
      deliver?.({ ...message, params }, extra);
    };
    return start();
  };

  transport.send = async (message, options) => {
    if (message.method !== undefined) return send(message, options);
    const { result, ...envelope } = message;
    const request = pending.get(message.id);
    const list = result && lists.find(({ field }) => Array.isArray(result[field]));
    if (!list) {
      pending.delete(message.id);
      return send(message, options);
    }
    // After a cancellation or a reused id, a whole list must not slip past its visibility rule.
    const answer = request?.list === list ? await serve(list, request.call, result) : UNMATCHED;
    pending.delete(message.id);
    return send({ ...envelope, ...answer }, options);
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

import { newWalkId } from "@mcp-pagination/cursor";
import { METHOD_NOT_FOUND } from "@mcp-pagination/lib";
import type { List } from "../catalog/entries.js";
import { refuseHidden, usesOf, type Use } from "../catalog/hidden.js";
import { Listings, type ListResult } from "../catalog/listings.js";
import { serveList } from "../catalog/serve-list.js";
import type { AuthInfo } from "../walk/caller.js";
import type { Runtime } from "../walk/runtime.js";

interface Message {
  readonly jsonrpc: "2.0";
  readonly id?: unknown;
  readonly method?: string;
  readonly params?: {
    readonly cursor?: unknown;
    readonly requestId?: unknown;
    readonly _meta?: Record<string, unknown>;
  };
  readonly result?: ListResult;
  readonly error?: { readonly code: number };
}

/** What a transport knows of a request. SDK 1.x has `requestInfo`, and 2.x `request`. */
interface Extra {
  readonly authInfo?: AuthInfo;
  readonly requestInfo?: { readonly headers?: object };
  readonly request?: { readonly headers?: Headers };
}

// Neither generation has a stable hook on requests, so we wrap `connect` and then these members.
export interface Transport {
  readonly sessionId?: string;
  onmessage?: (message: Message, extra?: Extra) => void;
  onclose?: () => void;
  onerror?: (error: unknown) => void;
  start: () => Promise<void>;
  send: (message: Message, options?: { relatedRequestId?: unknown }) => Promise<void>;
}

/** A request of the client's that we hold, until we answer it or pass it on. */
interface Held {
  readonly request: Message;
  readonly extra: Extra | undefined;
  readonly abort: AbortController;
}

const CANCELLED = "notifications/cancelled";

/**
 * The server is asked for a whole list, as if no cursor had come, and we page its answer. It is
 * asked under an id of ours, so no cancellation or reused id lets a whole list past its rule.
 */
export function wrap(runtime: Runtime, transport: Transport, lists: readonly List[]): void {
  const start = transport.start.bind(transport);
  const send = transport.send.bind(transport);
  const listings = new Listings();
  const holding = new Set<Held>();
  const asked = new Map<unknown, { held: Held; answered: (answer: Message) => void }>();
  const prefix = `list-${newWalkId()}-`;
  let count = 0;
  let deliver: Transport["onmessage"];

  /** It never settles where the client cancels. */
  function askServer(held: Held, list: List, params: object): Promise<Message> {
    return new Promise((answered) => {
      if (held.abort.signal.aborted) return;
      const id = prefix + String(count++);
      asked.set(id, { held, answered });
      deliver?.({ jsonrpc: "2.0", id, method: list.method, params }, held.extra);
    });
  }

  async function page(list: List, held: Held): Promise<object> {
    const { request, extra, abort } = held;
    const { cursor, ...params } = request.params ?? {};
    const authInfo = extra?.authInfo;
    const headers =
      extra?.requestInfo?.headers ?? Object.fromEntries(extra?.request?.headers ?? []);
    const { _meta, ...others } = params;
    const { kept, keep } = listings.visit(list, cursor, [authInfo, headers, _meta, others]);
    let listing = kept;
    if (!listing) {
      const own = await askServer(held, list, params);
      if (!own.result) return own;
      listing = { whole: own.result };
    }
    const call = { cursor, authInfo, session: transport.sessionId, signal: abort.signal };
    const answer = await serveList(runtime, list, call, listing);
    if ("result" in answer) keep(listing, answer.result.nextCursor);
    return answer;
  }

  function guard(uses: readonly Use[], held: Held): Promise<object | undefined> {
    // From revision 2026-07-28, each request carries the protocol's version here.
    const { progressToken, ..._meta } = held.request.params?._meta ?? {};
    const call = { authInfo: held.extra?.authInfo, signal: held.abort.signal };
    return refuseHidden(runtime, uses, call, async (list) => {
      const { result, error } = await askServer(held, list, { _meta });
      if (error?.code === METHOD_NOT_FOUND) return { [list.field]: [] };
      if (!result) throw new Error(`The server could not list its ${list.name}.`, { cause: error });
      return result;
    });
  }

  /** Sends the answer that `work` gives. Where it gives none, the server gets the request. */
  async function hold(held: Held, work: () => Promise<object | undefined>): Promise<void> {
    const { request, extra, abort } = held;
    holding.add(held);
    try {
      const answer = await work().finally(() => holding.delete(held));
      if (abort.signal.aborted) return;
      if (answer) await send({ ...answer, jsonrpc: "2.0", id: request.id });
      else deliver?.(request, extra);
    } catch (error) {
      transport.onerror?.(error);
    }
  }

  function cancel(message: Message): void {
    for (const held of holding) {
      if (held.request.id !== message.params?.requestId) continue;
      held.abort.abort();
      holding.delete(held);
    }
    for (const [requestId, { held }] of asked) {
      if (holding.has(held)) continue;
      asked.delete(requestId);
      deliver?.({ ...message, params: { ...message.params, requestId } });
    }
  }

  function receive(request: Message, extra?: Extra): void {
    if (request.method === CANCELLED) cancel(request);
    const list = lists.find(({ method }) => method === request.method);
    const uses = usesOf(lists, request.method, request.params);
    if (request.id === undefined || (!list && uses.length === 0)) return deliver?.(request, extra);
    const held = { request, extra, abort: new AbortController() };
    void hold(held, () => (list ? page(list, held) : guard(uses, held)));
  }

  // The SDK sets its callbacks just before it starts the transport.
  transport.start = () => {
    const { onclose } = transport;
    deliver = transport.onmessage;
    transport.onclose = () => {
      for (const { abort } of holding) abort.abort();
      listings.clear();
      onclose?.();
    };
    transport.onmessage = receive;
    return start();
  };

  transport.send = async (message, options) => {
    const { id, method } = message;
    if (method === undefined && typeof id === "string" && id.startsWith(prefix)) {
      asked.get(id)?.answered(message);
      asked.delete(id);
      return;
    }
    if (method?.endsWith("/list_changed")) listings.clear(method.split("/")[1]);
    // Over HTTP, a handler's notification travels on the stream of the client's request.
    const related = asked.get(options?.relatedRequestId)?.held.request;
    return send(message, related ? { ...options, relatedRequestId: related.id } : options);
  };
}

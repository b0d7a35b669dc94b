import { METHOD_NOT_FOUND } from "@mcp-pagination/lib";
import { isGuarded, type List } from "../catalog/entries.js";
import type { Runtime } from "../walk/runtime.js";
import { wrap, type Transport } from "./transport.js";

/** An `McpServer` or a low-level `Server`, of either SDK generation. */
export interface CatalogServer {
  connect(transport: never): Promise<unknown>;
}

interface LowLevelServer {
  readonly transport?: unknown;
  connect: (transport: Transport) => Promise<unknown>;
  fallbackRequestHandler?: (request: { method: string }, context: unknown) => Promise<unknown>;
  registerCapabilities(capabilities: object): void;
  getCapabilities: () => { resources?: { subscribe?: boolean } };
}

const intercepted = new WeakSet<object>();

/** A list that comes from a source alone has no handler, and so is empty until we fill it. */
function answerEmpty(server: LowLevelServer, lists: readonly List[]): void {
  const fallback = server.fallbackRequestHandler;
  for (const { capability } of lists) server.registerCapabilities({ [capability]: {} });
  server.fallbackRequestHandler = (request, context) => {
    const list = lists.find(({ method }) => method === request.method);
    if (list) return Promise.resolve({ [list.field]: [] });
    const notFound = Object.assign(new Error("Method not found"), { code: METHOD_NOT_FOUND });
    return fallback?.(request, context) ?? Promise.reject(notFound);
  };
}

/**
 * SDK 2.x answers `subscriptions/listen` itself, from the capabilities of a server that it has not
 * connected. We see neither the caller nor the URIs, so no URI is granted.
 */
function refuseListening(server: LowLevelServer): void {
  const declared = server.getCapabilities.bind(server);
  server.getCapabilities = () => {
    const all = declared();
    if (server.transport || !all.resources?.subscribe) return all;
    return { ...all, resources: { ...all.resources, subscribe: false } };
  };
}

const hidesUris = (list: List): boolean =>
  list.capability === "resources" && isGuarded(list) && !list.options.allowListening;

export function interceptLists(
  runtime: Runtime,
  given: CatalogServer,
  lists: readonly List[],
): void {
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
  if (lists.some(hidesUris)) refuseListening(server);
  const connect = server.connect.bind(server);
  server.connect = (transport) => {
    wrap(runtime, transport, lists);
    return connect(transport);
  };
}

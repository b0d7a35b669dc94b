import type { List } from "../catalog/entries.js";
import type { Runtime } from "../walk/runtime.js";
import { METHOD_NOT_FOUND, wrap, type Transport } from "./transport.js";

/** An `McpServer` or a low-level `Server`, of either SDK generation. */
export interface CatalogServer {
  connect(transport: never): Promise<unknown>;
}

interface LowLevelServer {
  readonly transport?: unknown;
  connect: (transport: Transport) => Promise<unknown>;
  fallbackRequestHandler?: (request: { method: string }, context: unknown) => Promise<unknown>;
  registerCapabilities(capabilities: object): void;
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
  const connect = server.connect.bind(server);
  server.connect = (transport) => {
    wrap(runtime, transport, lists);
    return connect(transport);
  };
}

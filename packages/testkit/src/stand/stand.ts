import { entriesFor, sharedEntries, type StandEntry } from "./entries.js";
import { inEra } from "./eras.js";
import type { StandFault } from "./faults/all.js";
import { hooksOf } from "./faults/hooks.js";
import { listen, type StandListener } from "./http.js";
import { inProcess, type StandTransport } from "./in-process.js";
import { reply, type Lists, type StandRequest } from "./methods.js";
import { knownFaults, settingsOf, type StandList, type StandOptions } from "./options.js";
import type { PagedList } from "./paged-list.js";
import { createRecord } from "./record.js";
import { exchangeWith } from "./rpc.js";
import { createSeal } from "./seal.js";
import { serveStdio } from "./stdio.js";

export interface Stand {
  /** A new connection in this process, for `client.connect`. */
  transport(user?: string): StandTransport;
  /** Serves Streamable HTTP on 127.0.0.1, by default on a free port. */
  listen(port?: number): Promise<StandListener>;
  /** Serves this process's stdin and stdout until either closes. */
  serveStdio(user?: string): Promise<void>;
  /** What a whole walk of this list gives this user. */
  expected(list: StandList, user?: string): StandEntry[];
  /** Replaces the faults, also in mid-walk. Those that strike once are armed again. */
  setFaults(faults: readonly StandFault[]): void;
  /** The newest 10,000 requests, oldest first. */
  readonly requests: readonly StandRequest[];
}

/** An MCP server with known contents and faults that can be switched, to test a client against. */
export function createStand(options: StandOptions = {}): Stand {
  const { sizes, pageSize, faultPage, faultyLists } = settingsOf(options);
  const paged = (list: StandList): PagedList => ({
    shared: sharedEntries(list, sizes[list]),
    seal: createSeal(),
    pageSize,
    faultPage,
    hooks: [],
  });
  const lists: Lists = {
    tools: paged("tools"),
    resources: paged("resources"),
    templates: paged("templates"),
    prompts: paged("prompts"),
    rows: paged("rows"),
  };
  const record = createRecord();
  const exchange = exchangeWith((request, bytes) => {
    record.add(request, bytes);
    options.onRequest?.(request);
    return inEra(request.method, request.params, () => reply(lists, request));
  });

  function setFaults(faults: readonly StandFault[]): void {
    const names = knownFaults(faults);
    for (const list of faultyLists) lists[list].hooks = hooksOf(names);
  }
  setFaults(options.faults ?? []);

  return {
    transport: (user) => inProcess(exchange, user),
    listen: (port = 0) => listen(exchange, port),
    serveStdio: (user) => serveStdio(exchange, user),
    expected: (list, user) => structuredClone([...entriesFor(list, lists[list].shared, user)]),
    setFaults,
    get requests() {
      return record.list();
    },
  };
}

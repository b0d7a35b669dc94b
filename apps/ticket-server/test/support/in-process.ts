import { once } from "node:events";
import { memoryStore } from "@mcp-pagination/store";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { storeExport } from "../../src/commands/import.js";
import { openDatabase } from "../../src/database/open.js";
import { ticketPager } from "../../src/mcp/pager.js";
import { ticketServer } from "../../src/mcp/server.js";
import { readSettings } from "../../src/settings.js";
import { fillIfEmpty } from "../../src/tickets/sample.js";
import { connect, JWT_SECRET } from "./processes.js";

// What `serve` puts together, without the cost of a process.

async function parts(env, { csv, ...reading } = {}, stdio = false) {
  const settings = readSettings(env);
  const db = await openDatabase(settings.DATABASE_URL);
  await (csv ? storeExport(db, csv, { ...reading, org: "main" }) : fillIfEmpty(db));
  const pager = ticketPager(settings, memoryStore(), stdio);
  return { settings, shared: { db, pager, pageBytes: settings.PAGE_BYTES } };
}

export async function httpInProcess(env = {}) {
  const { settings, shared } = await parts({ JWT_SECRET, ...env });
  const { httpApp } = await import("../../src/http/app.js");
  const http = httpApp(shared, settings).listen(0, "127.0.0.1");
  await once(http, "listening");
  const stop = () => (http.close().closeAllConnections(), shared.db.close());
  return { url: `http://127.0.0.1:${http.address().port}/mcp`, stop };
}

/** A client of such a server. Closing it ends the server. */
export async function inProcess(options = {}, env = {}) {
  const { shared } = await parts(env, options, true);
  const server = ticketServer({ ...shared, reader: { org: "main", subject: options.user } });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  const client = await connect(near);
  const close = client.close.bind(client);
  return Object.assign(client, { close: () => close().then(() => shared.db.close()) });
}

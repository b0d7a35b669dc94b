import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { ExportOptions } from "../csv/read-export.js";
import type { Database } from "../database/database.js";
import { openDatabase } from "../database/open.js";
import { log } from "../log.js";
import type { Context } from "../mcp/context.js";
import { ticketPager } from "../mcp/pager.js";
import { ticketServer } from "../mcp/server.js";
import { readSettings } from "../settings.js";
import { openStore } from "../store.js";
import { organisations } from "../tickets/directory.js";
import { fillIfEmpty } from "../tickets/sample.js";
import { quote, UserError } from "../user-error.js";
import { storeExport } from "./import.js";

export interface ServeOptions extends ExportOptions {
  readonly csv?: string;
  readonly org: string;
  readonly user?: string;
  readonly http?: boolean;
  readonly host: string;
  readonly port: number;
}

/** An empty answer for a misspelt organisation would look like a complete one. */
async function checkOrganisation(db: Database, org: string): Promise<void> {
  const known = await organisations(db);
  if (known.includes(org)) return;
  const choices = known.map(quote).join(", ");
  throw new UserError(`There is no organisation ${quote(org)}. Pass --org with one of ${choices}.`);
}

async function serveStdio(context: Context): Promise<() => Promise<void>> {
  const server = ticketServer(context);
  await server.connect(new StdioServerTransport());
  return () => server.close();
}

/** Resolves on a signal, or once a stdio client has gone. A second signal ends the process. */
function askedToStop(stdio: boolean): Promise<unknown> {
  return new Promise((resolve) => {
    process.once("SIGINT", resolve).once("SIGTERM", resolve);
    if (!stdio) return;
    process.stdout.on("error", resolve);
    // Requests that came just before the end of the input still get their answers.
    process.stdin.once("end", () => setTimeout(resolve, 1000).unref());
    process.once("beforeExit", resolve);
  });
}

export async function serve(options: ServeOptions): Promise<void> {
  const { csv, org, user, http = false } = options;
  const settings = readSettings();
  log.level = settings.LOG_LEVEL ?? (http ? "info" : "warn");

  // A file gets a database of its own, so that it never mixes with stored tickets.
  const db = await openDatabase(csv === undefined ? settings.DATABASE_URL : undefined);
  const { store, close } = await openStore(settings);
  try {
    if (csv === undefined) {
      await fillIfEmpty(db);
      if (!http) await checkOrganisation(db, org);
    } else {
      await storeExport(db, csv, options);
      if (settings.DATABASE_URL) log.warn("--csv serves the file alone; DATABASE_URL is not used.");
    }
    const pager = ticketPager(settings, store, !http);
    const shared = { db, pager, pageBytes: settings.PAGE_BYTES };
    const stopping = askedToStop(!http);
    const stop = http
      ? await (await import("../http/listen.js")).listen(shared, settings, options)
      : await serveStdio({ ...shared, reader: { org, subject: user } });
    await stopping;
    await stop();
  } finally {
    close();
    await db.close();
  }
  log.info("stopped");
}

import type { PageRead, Pages, Refusal } from "@mcp-pagination/collector";
import { messageOf } from "@mcp-pagination/lib";
import type { Connection } from "./connection.js";

function refusalOf(error: unknown): Refusal {
  const denied = [401, 403].includes((error as { status?: number }).status ?? 0);
  const code = denied ? "access_denied" : "network";
  return { ok: false, code, message: messageOf(error), retryable: false };
}

/** Makes pages connect within their first read, so that the timeout, Ctrl-C and the outcome cover that. */
export function connectingBy(
  connection: Connection,
  onPage: (page: PageRead) => void,
): (pages: Pages) => Pages {
  let opened: Promise<Refusal | undefined> | undefined;
  return (pages) => {
    const read: Pages["read"] = async (request) => {
      opened ??= connection.open().then(() => undefined, refusalOf);
      const reading = (await opened) ?? (await pages.read(request));
      if (reading.ok) onPage(reading);
      // Before the collector shortens it, which could leave half of a credential.
      return reading.ok ? reading : { ...reading, message: connection.redact(reading.message) };
    };

    return { ...pages, read };
  };
}

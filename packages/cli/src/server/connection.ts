import { isRecord, limitedFetch, messageOf, redactor, retryAfterMs } from "@mcp-pagination/lib";
import {
  Client,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import manifest from "../../package.json" with { type: "json" };
import type { Address } from "./address.js";
import type { Era } from "./flags.js";

export interface Connection {
  readonly client: Client;
  /** Rejects with an error that names the cause and no credential, and has any HTTP `status`. */
  open(): Promise<void>;
  readonly redact: (text: string) => string;
  /** The end of what a stdio server wrote to stderr, redacted. Worth showing after a failure. */
  lastWords(): string;
  close(): Promise<void>;
}

const KEPT_CHARACTERS = 4000;
const NEGOTIATIONS = { 2025: "legacy", 2026: { pin: "2026-07-28" } } as const;
const UNSUPPORTED_VERSION = /-32022|protocol version/i;

/** The SDK probes its own class in a second process, and a subclass in place. */
class OneProcess extends StdioClientTransport {}

/** The SDK closes after a failed handshake without waiting, which would cut the next one off. */
class Reconnecting extends Client {
  closing: Promise<void> | undefined;
  override close(): Promise<void> {
    return (this.closing = super.close());
  }
}

/** The SDK keeps a failure's body and drops its headers, so the wait is moved into the body. */
async function fetchTellingWait(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await limitedFetch(url, init);
  const wait = retryAfterMs(response.headers);
  if (wait === undefined || response.status <= 400) return response;
  return new Response(`Retry-After: ${Math.ceil(wait / 1000)}. ${await response.text()}`, response);
}

function statusOf(error: unknown): number | undefined {
  return isRecord(error) && typeof error.status === "number" ? error.status : undefined;
}

/** No other era mends a program that does not start, a refused socket or a wrong credential. */
function mayBeEra(error: unknown): boolean {
  const unreachable = error instanceof TypeError || (isRecord(error) && "syscall" in error);
  return !unreachable && ![401, 403, 429].includes(statusOf(error) ?? 0);
}

/**
 * Opens with `initialize`, which nearly every server answers, and goes on to revision 2026-07-28
 * where that is refused. The other order costs a whole timeout on a server that ignores a probe.
 */
export function connectionTo(address: Address, only?: Era): Connection {
  const client = new Reconnecting(
    { name: "mcp-pagination", version: manifest.version },
    // Nobody is here to answer, and such a result is no page.
    { inputRequired: { autoFulfill: false } },
  );
  const redact = redactor(address);
  let stderr = "";
  let current: Transport | undefined;
  let closed = false;

  function transport(): Transport {
    if ("url" in address) {
      const requestInit = { headers: address.headers };
      return new StreamableHTTPClientTransport(address.url, {
        requestInit,
        fetch: fetchTellingWait,
      });
    }
    const stdio = new OneProcess({ ...address, args: [...address.args], stderr: "pipe" });
    stderr = "";
    stdio.stderr?.on("data", (chunk: Buffer) => {
      stderr += chunk.toString();
      // Whole lines, so that no credential is cut to a part that would not be recognised.
      if (stderr.length > KEPT_CHARACTERS)
        stderr = stderr.slice(-KEPT_CHARACTERS).replace(/^.*\n?/, "");
    });
    return stdio;
  }

  async function connect(era: Era): Promise<void> {
    client.setVersionNegotiation({ mode: NEGOTIATIONS[era] });
    await client.connect((current = transport()));
  }

  async function negotiate(): Promise<void> {
    try {
      await connect(only ?? "2025");
    } catch (first) {
      if (only || !mayBeEra(first)) throw first;
      await client.closing;
      if (closed || client.transport) throw first;
      await connect("2026").catch((second: unknown) => {
        throw UNSUPPORTED_VERSION.test(messageOf(first)) ? second : first;
      });
    }
  }

  return {
    client,
    redact,
    async open() {
      try {
        await negotiate();
      } catch (error) {
        const status = statusOf(error);
        const place = "url" in address ? address.url.origin : address.command;
        const why = `${status ? `HTTP ${status}. ` : ""}${redact(messageOf(error)).slice(0, 500)}`;
        throw Object.assign(new Error(`Cannot connect to ${place}: ${why}`), { status });
      }
    },
    lastWords: () => redact(stderr).trim().split("\n").slice(-15).join("\n"),
    async close() {
      closed = true;
      // During a probe the client does not hold its transport yet.
      await (client.transport ? client : current)?.close();
    },
  };
}

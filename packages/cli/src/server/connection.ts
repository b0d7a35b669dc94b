import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import manifest from "../../package.json" with { type: "json" };
import { messageOf } from "../usage.js";
import { redactor, type Address } from "./address.js";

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

export function connectionTo(address: Address): Connection {
  const client = new Client({ name: "mcp-pagination", version: manifest.version });
  const redact = redactor(address);
  let stderr = "";

  function transport(): Transport {
    if ("url" in address) {
      return new StreamableHTTPClientTransport(address.url, {
        requestInit: { headers: address.headers },
      });
    }
    const stdio = new StdioClientTransport({ ...address, args: [...address.args], stderr: "pipe" });
    stdio.stderr?.on("data", (chunk: Buffer) => {
      stderr += chunk.toString();
      // Whole lines, so that no credential is cut to a part that would not be recognised.
      if (stderr.length > KEPT_CHARACTERS)
        stderr = stderr.slice(-KEPT_CHARACTERS).replace(/^.*\n?/, "");
    });
    return stdio;
  }

  return {
    client,
    redact,
    async open() {
      try {
        await client.connect(transport());
      } catch (error) {
        const { code } = error as { code?: unknown };
        const status = typeof code === "number" && code >= 400 ? code : undefined;
        const place = "url" in address ? address.url.origin : address.command;
        const why = `${status ? `HTTP ${status}. ` : ""}${redact(messageOf(error)).slice(0, 500)}`;
        throw Object.assign(new Error(`Cannot connect to ${place}: ${why}`), { status });
      }
    },
    lastWords: () => redact(stderr).trim().split("\n").slice(-15).join("\n"),
    close: () => client.close(),
  };
}

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { text } from "node:stream/consumers";
import { digest } from "@mcp-pagination/lib";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { root } from "../support/programs.js";

export interface Command {
  readonly command: string;
  readonly args: string[];
  readonly env: Record<string, string>;
  readonly cwd: string;
}

/** Installs a folder's package.json once. The result appears whole, so test files may race for it. */
export function installed(from: "packages" | "services"): string {
  const manifest = `${root}tests/published-servers/${from}/package.json`;
  const cache = `${root}tests/node_modules/.cache`;
  const folder = join(cache, `published-${digest(readFileSync(manifest, "utf8"), 8)}`);
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const cwd = mkdtempSync(`${folder}-`);
  try {
    cpSync(manifest, join(cwd, "package.json"));
    const flags = [
      "--ignore-scripts",
      "--no-audit",
      "--no-fund",
      "--prefer-offline",
      "--no-engine-strict",
      // The drivers of every other database.
      ...(from === "services" ? ["--omit=optional"] : []),
    ];
    execFileSync("npm", ["install", ...flags], { cwd, stdio: "pipe" });
    if (!existsSync(folder)) renameSync(cwd, folder);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
  return folder;
}

export type Answer = (url: URL, body: Record<string, unknown>) => [status: number, json: unknown];

/** A JSON API on loopback, in place of a server's real upstream, and a home to throw away. */
export async function mockUpstream(answer: Answer) {
  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || "{}");
    const [status, json] = answer(new URL(request.url!, "http://127.0.0.1"), body);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(json));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const home = mkdtempSync(join(tmpdir(), "published-"));
  return {
    url: `http://127.0.0.1:${port}`,
    home,
    /** How to start a server that can reach only this mock. It gets no variable but those given. */
    command(file: string, args: string[] = [], env: Record<string, string> = {}): Command {
      const own = `${root}tests/node_modules/${file}`;
      const program =
        [file, own].find((path) => isAbsolute(path) && existsSync(path)) ??
        join(installed("packages"), "node_modules", file);
      return {
        command: process.execPath,
        args: ["--import", new URL("preload.mjs", import.meta.url).href, program, ...args],
        env: { ...env, HOME: home, DO_NOT_TRACK: "1", MOCK_PORT: String(port) },
        cwd: home,
      };
    },
    close() {
      server.close().closeAllConnections();
      rmSync(home, { recursive: true, force: true });
    },
  };
}

export async function connect(command: Command) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ ...command, stderr: "ignore" }));
  return client;
}

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

export function inRepository(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

/** Node's arguments for a TypeScript file under bench/src. */
export function script(path: string, ...args: string[]): string[] {
  return ["--import", import.meta.resolve("tsx"), inRepository(`bench/src/${path}`), ...args];
}

/** Starts Node with these arguments as a stdio server, and connects the official client to it. */
export async function connectTo(args: string[]): Promise<Client> {
  const client = new Client({ name: "bench", version: "1" });
  const cwd = inRepository("");
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd }));
  return client;
}

/** A folder that is removed when this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "mcp-pagination-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

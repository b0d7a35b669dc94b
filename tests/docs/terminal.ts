// A reader's terminal: a folder of its own, with our commands on the PATH.
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished } from "vitest";
import { root } from "../support/programs.js";
import { scratchFile, start } from "../support/run.js";
import { writeReaderFiles } from "./reader-files.mjs";

const PROGRAMS = {
  "mcp-pagination": "packages/cli",
  "ticket-server": "apps/ticket-server",
  "ticket-report": "apps/agent-client",
};

export function terminal(files = {}) {
  const bin = scratchFile("bin");
  const folder = dirname(bin);
  mkdirSync(bin);
  for (const [name, workspace] of Object.entries(PROGRAMS)) {
    symlinkSync(join(root, workspace, "dist/main.js"), join(bin, name));
  }
  writeReaderFiles(folder, files);
  const PATH = [bin, dirname(process.execPath), process.env.PATH].join(delimiter);
  const env: Record<string, string> = { PATH, HOME: folder };
  const sh = (line) => ({ command: "sh", args: ["-ec", `cd; ${line}`], env });

  /** Resolves to what the command printed, on both streams. */
  async function run(line: string, status = 0): Promise<string> {
    const { child, ended } = start(sh(`exec 2>&1; ${line}`));
    child.stdin.end();
    const result = await ended;
    expect(result.status, `${line}\n${result.stdout}`).toBe(status);
    return result.stdout;
  }

  /** Starts a server as a host does. */
  async function connect(line: string) {
    const client = new Client({ name: "host", version: "1" });
    onTestFinished(() => client.close());
    await client.connect(new StdioClientTransport({ ...sh(`exec ${line}`), stderr: "ignore" }));
    const { tools } = await client.listTools();
    const call = (name, args) => client.callTool({ name, arguments: args });
    return { tools, call };
  }

  const read = (name) => readFileSync(join(folder, name), "utf8");
  return { env, run, connect, read, start: (line) => start(sh(`exec ${line}`)) };
}

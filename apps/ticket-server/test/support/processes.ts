import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { built } from "../../../../tests/support/programs.js";
import { mintToken } from "../../src/http/tokens.js";

export const JWT_SECRET = "a secret for the tests' bearer tokens";
const program = (args: string[]) => built("apps/ticket-server", ...args);

/** Runs a command to its end, with no input. */
export function run(args: string[], env = {}) {
  const { command, args: all } = program(args);
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(command, all, { env }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    ).stdin.end();
  });
}

export async function connect(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  // From here on, the client validates every result against the tool's output schema.
  await client.listTools();
  return client;
}

export const overStdio = (args: string[] = [], env = {}) =>
  connect(new StdioClientTransport({ ...program(args), env, stderr: "ignore" }));

export const bearer = async (subject: string, org = "main") => ({
  authorization: `Bearer ${await mintToken(Buffer.from(JWT_SECRET), { org, subject }, 30)}`,
});

export async function overHttp(url: string, subject: string, org?: string) {
  const requestInit = { headers: await bearer(subject, org) };
  return connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
}

export async function startHttp(env = {}) {
  const { command, args } = program(["--http", "--port", "0"]);
  const child = spawn(command, args, { env: { JWT_SECRET, ...env } });
  const exited = once(child, "close");
  const logs: string[] = [];
  const url = await new Promise<string>((resolve, reject) => {
    void exited.then(() => reject(new Error(logs.join("\n"))));
    createInterface(child.stderr).on("line", (line) => {
      logs.push(line);
      if (line.includes('"listening"')) resolve(JSON.parse(line).url);
    });
  });
  async function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    return (await exited)[0];
  }
  return { url, logs, stop };
}

export const call = async (client, name: string, args = {}) =>
  (await client.callTool({ name, arguments: args })).structuredContent;

export const search = (client, args = {}) => call(client, "search_tickets", args);

/** Follows the continuations by hand from a page that has been read. */
export async function finish(client, args, first) {
  const pages = [first];
  for (let page = first; page.continuation; pages.push(page)) {
    page = await search(client, { ...args, continuation: page.continuation });
  }
  return { pages, items: pages.flatMap((page) => page.items), coverage: pages.at(-1).coverage };
}

export const searchAll = async (client, args = {}) =>
  finish(client, args, await search(client, args));

export const ids = (items) => items.map(({ id }) => id);

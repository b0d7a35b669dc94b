import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { inRepository, script } from "../measure/programs.js";

export const CLI: string = inRepository("packages/cli/dist/main.js");

/** Node's arguments for the server. */
export const server = (...args: string[]): string[] => script("proxy/server.ts", ...args);

/** Node's arguments for the proxy in front of it. */
export const proxy = (...args: string[]): string[] => [
  CLI,
  "proxy",
  "--",
  process.execPath,
  ...server(...args),
];

export async function textOf(client: Client, name: string, args: object): Promise<string> {
  const { content } = await client.callTool({ name, arguments: { ...args } });
  return (content as { text: string }[]).map(({ text }) => text).join("\n");
}

export interface Counts {
  readonly outcome: { readonly state: string };
  readonly rows: { readonly name: string; readonly n: number }[];
}

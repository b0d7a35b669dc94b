import { Client as ClientV2 } from "@modelcontextprotocol/client";
import { StdioClientTransport as StdioV2 } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import {
  CreateMessageRequestSchema,
  ElicitRequestSchema,
  ListRootsRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished } from "vitest";
import { built } from "../support/programs.js";

export const node = (...args: string[]) => ({ command: process.execPath, args });

/** The built command, in front of a stdio server. */
export const proxied = ({ command, args, env = {}, cwd }, ...flags: string[]) => ({
  ...built("packages/cli", "proxy", ...flags, "--", command, ...args),
  env,
  cwd,
});

const REPLIES = [
  [
    "sampling/createMessage",
    CreateMessageRequestSchema,
    { role: "assistant", model: "m", content: { type: "text", text: "Sampled." } },
  ],
  ["elicitation/create", ElicitRequestSchema, { action: "accept", content: { color: "teal" } }],
  ["roots/list", ListRootsRequestSchema, { roots: [{ uri: "file:///project", name: "Project" }] }],
];

/** An official client that can sample, elicit and list roots, and records what the server sends it. */
export async function connect(generation: "v1" | "v2", program, options = {}) {
  const [Client, Stdio] = generation === "v1" ? [ClientV1, StdioV1] : [ClientV2, StdioV2];
  const capabilities = { sampling: {}, elicitation: {}, roots: { listChanged: true } };
  const client = new Client({ name: "host", version: "1" }, { capabilities, ...options });
  const [asked, notified] = [[], []];
  for (const [method, schema, reply] of REPLIES) {
    client.setRequestHandler(generation === "v1" ? schema : method, ({ params }) => {
      asked.push({ method, params });
      return reply;
    });
  }
  client.fallbackNotificationHandler = async ({ method, params }) =>
    void notified.push({ method, params });
  await client.connect(new Stdio({ ...program, stderr: "ignore" }));
  onTestFinished(() => client.close());
  const call = (name: string, args = {}, how = {}) =>
    generation === "v1"
      ? client.callTool({ name, arguments: args }, undefined, how)
      : client.callTool({ name, arguments: args }, how);
  const json = async (name: string, args = {}) =>
    JSON.parse((await call(name, args)).content[0].text);
  return { client, call, json, asked, notified };
}

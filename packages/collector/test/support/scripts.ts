import { createStand, type StandOptions } from "@mcp-pagination/testkit";
import { Client as Client2 } from "@modelcontextprotocol/client";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { onTestFinished } from "vitest";
import type { CallTool, Outcome, Profile } from "../../src/index.js";

export const QUICK = { retry: { baseMs: 0 } };
export const CLIENTS = { v1: Client1, v2: Client2 };

export const verdict = ({ state, reason }: Outcome) => `${state}/${reason}`;
export const rows = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, index) => ({ id: from + index }));
export const text = (value: unknown) => ({
  content: [{ type: "text", text: typeof value === "string" ? value : JSON.stringify(value) }],
});

/** A page of the contract, keyed by id unless `coverage` says otherwise. */
export const page = (items: unknown[], continuation?: string, coverage: object = {}) => ({
  structuredContent: {
    coverage: { state: continuation ? "partial" : "complete", key: ["id"], ...coverage },
    continuation,
    items,
  },
});

export const failure = (code: string, retryable = false, retryAfterMs?: number) => ({
  ...page([], undefined, { state: "failed", error: { code, retryable, retryAfterMs } }),
  isError: true,
});

/** Gives these answers in turn, throwing those that are errors, and the last one for ever. */
export function script(...answers: unknown[]) {
  const calls: Parameters<CallTool>[0][] = [];
  const call: CallTool = async (params) => {
    const answer = answers[Math.min(calls.push(params), answers.length) - 1];
    if (answer instanceof Error) throw answer;
    return answer;
  };
  return Object.assign(call, { calls });
}

export const BY_TOKEN: Profile = {
  items: "rows",
  key: "id",
  step: { by: "token", argument: "after", next: "next" },
  more: "hasMore",
  total: "total",
};
export const BY_OFFSET: Profile = {
  items: "rows",
  key: "id",
  step: { by: "offset", argument: "offset" },
  total: "total",
};

export async function onStand(options: StandOptions = {}, sdk: keyof typeof CLIENTS = "v1") {
  const stand = createStand(options);
  const client = new CLIENTS[sdk]({ name: "test", version: "1" });
  await client.connect(stand.transport());
  onTestFinished(() => client.close());
  const asked = (method: string) => stand.requests.filter((each) => each.method === method).length;
  return { stand, client, asked };
}

// The one tool that every framework here serves, and the check that each must pass.
import assert from "node:assert/strict";
import type { McpClient } from "@mcp-pagination/collector";
import { arraySource, type SourceContext } from "@mcp-pagination/server";
import type { Source } from "@mcp-pagination/contract";
import { check } from "@mcp-pagination/testkit";
import { z } from "zod";

export const info = { name: "shop", version: "1.0.0" } as const;

export const orders = Array.from({ length: 250 }, (_, at) => ({
  id: at + 1,
  total: 10 + (at % 7),
  cost: 5,
}));

export const listOrders = {
  description: "Orders, oldest first.",
  input: z.object({ minTotal: z.number().default(0) }),
  item: z.object({ id: z.number(), total: z.number() }),
  key: "id" as const,
  source({ args }: SourceContext<{ minTotal: number }, undefined>): Source<(typeof orders)[0]> {
    const wanted = orders.filter(({ total }) => total >= args.minTotal);
    return arraySource(wanted, { key: "id" });
  },
};

/** Runs what `mcp-pagination check` runs. `second` is a client of another user. */
export async function assertPasses(client: McpClient, second?: McpClient): Promise<void> {
  const tool = { name: "list_orders", otherArgs: { minTotal: 12 } };
  const { checks } = await check(client, { tool, second, against: orders.map(({ id }) => id) });
  const doubtful = checks.filter(({ verdict }) => verdict !== "pass" && verdict !== "skip");
  assert.deepEqual(doubtful, []);
  assert.equal(checks.at(-1)?.verdict, "pass");
}

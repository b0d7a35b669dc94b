// Runs in the browser: a paged tool with sealed tokens, read in two runs joined by a checkpoint.
import { collect, toolPages } from "@mcp-pagination/collector";
import { arraySource, createPager } from "@mcp-pagination/server";
import { z } from "zod";

async function read() {
  const rows = Array.from({ length: 250 }, (_, id) => ({ id }));
  const tool = createPager({ secrets: ["s".repeat(32)] }).define("rows", {
    description: "Rows.",
    item: z.object({ id: z.number() }),
    key: "id",
    source: () => arraySource(rows, { key: "id" }),
  });
  let calls = 0;
  const flaky = (params) =>
    ++calls === 2 ? Promise.reject(new Error("fetch failed")) : tool.call(params);
  const pages = toolPages(flaky, "rows", {}, { pageSize: 40 });
  const first = await collect(pages, { budget: { items: 100 }, retry: { baseMs: 1 } });
  const rest = await collect(pages, { resume: first.outcome.checkpoint });
  return {
    node: [typeof process, typeof Buffer],
    states: [first.outcome.state, rest.outcome.state],
    retries: first.outcome.retries,
    ids: [...first.items, ...rest.items].map(({ id }) => id),
  };
}

const report = await read().catch((error) => ({ error: error.stack }));
await fetch("/report", { method: "POST", body: JSON.stringify(report) });

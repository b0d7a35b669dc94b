import { collect, toolPages, type McpClient, type WalkOptions } from "@mcp-pagination/collector";
import { beforeAll, beforeEach, expect, it } from "vitest";
import { launch, mockUpstream } from "./launch.js";

const ROWS = Array.from({ length: 2503 }, (_, n) => ({ object: "page", id: `row-${n}` }));
let client: McpClient;
let cap: number;
let refusals: number;

beforeEach(() => {
  cap = ROWS.length;
  refusals = 0;
});

beforeAll(async () => {
  const upstream = await mockUpstream((_, body) => {
    const start = Number(String(body.start_cursor ?? "at-0").slice(3));
    if (start === 200 && refusals-- > 0) {
      return [429, { object: "error", status: 429, code: "rate_limited", message: "Slow down." }];
    }
    const end = Math.min(start + Math.min(Number(body.page_size), 100), cap);
    const more = end < cap;
    const cut = !more && cap < ROWS.length && { request_status: { type: "incomplete" } };
    const results = ROWS.slice(start, end);
    return [
      200,
      { object: "list", results, has_more: more, next_cursor: more ? `at-${end}` : null, ...cut },
    ];
  });
  const started = await launch(
    "@notionhq/notion-mcp-server/bin/cli.mjs",
    ["--transport", "stdio"],
    {
      BASE_URL: upstream.url,
      OPENAPI_MCP_HEADERS: JSON.stringify({ Authorization: "Bearer dummy" }),
    },
  );
  client = started;
  return () => started.close().finally(upstream.close);
}, 60_000);

const query = (options?: WalkOptions) =>
  collect(
    toolPages(
      client,
      "API-query-data-source",
      { data_source_id: "tickets" },
      { profile: "notion" },
    ),
    { retry: { baseMs: 0 }, ...options },
  );

it("reads every row, through a passing 429", async () => {
  refusals = 2;
  const { items, outcome } = await query();
  expect(items).toEqual(ROWS);
  expect(outcome).toMatchObject({ state: "complete", pages: 26, retries: 2 });
});

it("fails on a lasting 429 sent as content, and resumes", async () => {
  refusals = Infinity;
  const head = await query();
  expect(head.outcome).toMatchObject({ state: "failed", reason: "rate_limited", items: 200 });
  refusals = 0;
  const tail = await query({ resume: head.outcome.checkpoint });
  expect([...head.items, ...tail.items]).toEqual(ROWS);
  expect(tail.outcome).toMatchObject({ state: "complete", itemsBefore: 200 });
});

it("reports the upstream's cap as a gap", async () => {
  cap = 1000;
  expect((await query()).outcome).toMatchObject({ state: "partial", reason: "gaps", items: 1000 });
});

import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { expect, it, vi } from "vitest";
import { toolPages } from "../src/index.js";

const read = (call) => toolPages(call, "list").read();
const relayed = (text) => read(async () => ({ isError: true, content: [{ type: "text", text }] }));

it.each([
  ["rate limit exceeded. Retry after 47s.", 47_000],
  ["Rate limited, please try again in 1m30s", 90_000],
  ["Too many requests. Retry after 2 minutes and 5 seconds", 125_000],
  ["Rate limit reached. Please try again in 6.5s.", 6500],
  ["throttled: wait 250ms", 250],
  ["429. Please wait a minute before retrying", 60_000],
  ["HTTP 429, Retry-After: 12", 12_000],
  ['API error 429: {"retry_after_ms": 1500}', 1500],
  ['{"error":{"message":"Rate limited","retry_after":3}}', 3000],
  ["GET https://h/x: 403 API rate limit exceeded [rate reset in 12m03s]", 723_000],
  ["403 Forbidden: slow down, and retry after 60 seconds", 60_000],
  ["Rate limit exceeded until 2030-01-01T00:00:20Z", 20_000],
  ["Rate limited. Retry-After: Tue, 01 Jan 2030 00:00:09 GMT", 9000],
  ["Rate limit: 100 requests in 60 seconds", undefined],
])("waits as told by %j", async (text, retryAfterMs) => {
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.UTC(2030, 0, 1));
  const refusal = await relayed(text).finally(() => now.mockRestore());
  expect([refusal.code, refusal.retryable, refusal.retryAfterMs]).toEqual([
    "rate_limited",
    true,
    retryAfterMs,
  ]);
});

it.each([
  ["GET https://api.test/a?page=3: 502 Bad Gateway []", "source_failed", true],
  [
    "failed to list: GET https://api.test:443/a: 403 Resource not accessible []",
    "access_denied",
    false,
  ],
  ["GET https://api.test/rate-limiter/issues/503: 404 Not Found []", "source_failed", false],
  ["503 Server Error: Service Unavailable for url: https://api.test/401", "source_failed", true],
  ["Client error '401 Unauthorized' for url 'https://api.test'", "access_denied", false],
  ["Request failed with status code 504", "source_failed", true],
  ["GitLab responded with 500", "source_failed", true],
  ["API error: Forbidden", "access_denied", false],
  ["read ECONNRESET", "source_failed", true],
  ["The index is warming up. Try again in 5 seconds.", "source_failed", true],
  ["Forbidden character in the query", "source_failed", false],
  ["The query returned 500 rows, and at most 403 are allowed", "source_failed", false],
  ["Issue 503 not found", "source_failed", false],
  ["Pull request #403: Not Found", "source_failed", false],
  ["Issue 502 does not exist", "source_failed", false],
])("takes %j as %s", async (text, code, retryable) => {
  expect(await relayed(text)).toMatchObject({ code, retryable });
  const thrown = Object.assign(new Error(`MCP error -32603: ${text}`), { code: -32603 });
  expect(await read(() => Promise.reject(thrown))).toMatchObject({ code, retryable });
});

it.each([
  [Promise.resolve({}), /await it/],
  [new Server({ name: "s", version: "1" }), /This is a server/],
  [{ start() {}, send() {} }, /This is a transport/],
  [{ callTool() {} }, /a function/],
  [undefined, /Pass a client/],
])("names the mend for the wrong kind of client %#", (client, mend) => {
  expect(() => toolPages(client, "list")).toThrow(mend);
});

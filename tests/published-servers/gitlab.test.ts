import { collect, toolPages, type McpClient, type WalkOptions } from "@mcp-pagination/collector";
import { beforeAll, beforeEach, expect, it } from "vitest";
import { launch, mockUpstream } from "./launch.js";

const ISSUES = Array.from({ length: 253 }, (_, n) => ({
  id: n + 1,
  iid: n + 1,
  project_id: 7,
  title: `Issue ${n + 1}`,
  state: "opened",
  author: { id: 1 },
  assignees: [],
  labels: [],
  milestone: null,
  created_at: "2026-01-01T00:00:00Z",
  updated_at: "2026-01-01T00:00:00Z",
  closed_at: null,
  web_url: "http://127.0.0.1/issue",
}));
let client: McpClient;
let thirdPageStatus: number;

beforeEach(() => {
  thirdPageStatus = 200;
});

beforeAll(async () => {
  const upstream = await mockUpstream(({ pathname, searchParams }) => {
    if (!pathname.endsWith("/projects/7/issues")) return [404, { message: "404 Not Found" }];
    const page = Number(searchParams.get("page"));
    if (page === 3 && thirdPageStatus !== 200) return [thirdPageStatus, { message: "Refused" }];
    // Fewer than are asked for, so that every page is a short one.
    const size = Math.min(Number(searchParams.get("per_page")), 60);
    return [200, ISSUES.slice((page - 1) * size, page * size)];
  });
  const started = await launch("@zereight/mcp-gitlab/build/index.js", [], {
    GITLAB_API_URL: `${upstream.url}/api/v4`,
    GITLAB_PERSONAL_ACCESS_TOKEN: "dummy",
    GITLAB_DISABLE_VERSION_CHECK: "true",
  });
  client = started;
  return () => started.close().finally(upstream.close);
}, 60_000);

const list = (options?: WalkOptions) =>
  collect(
    toolPages<{ id: string }>(client, "list_issues", { project_id: "7" }, { profile: "gitlab" }),
    { retry: { baseMs: 0 }, ...options },
  );

it("reads past short pages, and is complete only after a second pass", async () => {
  const { items, outcome } = await list();
  expect(items.map(({ id }) => Number(id))).toEqual(ISSUES.map(({ id }) => id));
  expect(outcome).toMatchObject({ state: "unverified", reason: "offset_paging", pages: 6 });
  expect((await list({ confirm: true })).outcome).toMatchObject({ state: "complete", items: 253 });
});

it.each([
  [429, "rate_limited", 4],
  [500, "source_failed", 4],
  [401, "access_denied", 0],
  [405, "source_failed", 0],
])("keeps two pages when the third is a %i", async (status, reason, retries) => {
  thirdPageStatus = status;
  expect((await list()).outcome).toMatchObject({ state: "failed", reason, retries, items: 120 });
});

import assert from "node:assert/strict";
import { collect, toolPages } from "@mcp-pagination/collector";
import { nextLink } from "@mcp-pagination/server";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { connect } from "./support/connect.js";
import { api } from "./support/issues-api.js";
// #region tool
import { apiSource, createPager, responseJson } from "@mcp-pagination/server";
import { z } from "zod";
// #endregion

const server = new McpServer({ name: "issues", version: "1.0.0" });

// #region tool
const Issue = z.object({ id: z.number(), title: z.string() });
const Body = z.object({ data: z.array(Issue), next_cursor: z.string().nullable() });

createPager().tool(server, "list_issues", {
  description: "All issues.",
  item: Issue,
  key: "id",
  source: () =>
    apiSource({
      by: "token",
      key: "id",
      async fetch({ token = "", pageSize, signal }) {
        const query = new URLSearchParams({ cursor: token, limit: String(pageSize) });
        const response = await fetch(`${api}/issues?${query.toString()}`, { signal });
        const body = Body.parse(await responseJson(response));
        return { items: body.data, next: body.next_cursor };
      },
    }),
});
// #endregion

// #region link
const byLink = apiSource({
  by: "link",
  key: "id",
  async fetch({ token, pageSize, signal }) {
    const response = await fetch(token ?? `${api}/issues?limit=${pageSize}`, { signal });
    return { items: Body.parse(await responseJson(response)).data, next: nextLink(response) };
  },
});
// #endregion

const client = await connect(server);
const { items, outcome } = await collect(toolPages(client, "list_issues", {}, { pageSize: 30 }));
console.log(outcome.summary);

assert.deepEqual([items.length, outcome.state], [250, "complete"]);
assert.deepEqual((await byLink.read({ limit: 1000 })).items, items);

import assert from "node:assert/strict";
import { collect, toolPages } from "@mcp-pagination/collector";
// #region connect
import { limitedFetch } from "@mcp-pagination/collector";
// #endregion
import { createStand } from "@mcp-pagination/testkit";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

const stand = createStand();
const listener = await stand.listen();
const { url } = listener;
const client = new Client({ name: "agent", version: "1.0.0" });

// #region connect
await client.connect(new StreamableHTTPClientTransport(new URL(url), { fetch: limitedFetch }));
// #endregion

const { items, outcome } = await collect(toolPages(client, "list_rows"));
assert.deepEqual(items, stand.expected("rows"));
assert.deepEqual([outcome.state, outcome.warnings], ["complete", undefined]);
await client.close();
await listener.close();

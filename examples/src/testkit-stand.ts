import assert from "node:assert/strict";
import { catalogPages, collect } from "@mcp-pagination/collector";
import { createStand } from "@mcp-pagination/testkit";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";

// #region stand
const stand = createStand({ faults: ["empty-page"] });
const client = new Client({ name: "my-client", version: "1" });
await client.connect(stand.transport());

// Put your own paging code in place of `collect`.
const { items } = await collect(catalogPages(client, "tools"));
assert.deepEqual(items, stand.expected("tools"));

stand.setFaults(["loop"]);
const { outcome } = await collect(catalogPages(client, "tools"));
assert.equal(outcome.state, "partial");
// #endregion

await client.close();

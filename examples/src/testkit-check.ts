import assert from "node:assert/strict";
import { check, createStand } from "@mcp-pagination/testkit";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";

const stand = createStand();
const client = new Client({ name: "example", version: "1" });
await client.connect(stand.transport());
const exported = stand.expected("rows");

// #region check
const report = await check(client, { tool: { name: "list_rows" }, against: exported });

const failed = report.checks.filter(({ verdict }) => verdict === "fail");
assert.deepEqual(failed, []);
// #endregion

stand.setFaults(["boundary-loss"]);
const lossy = await check(client, { tool: { name: "list_rows" }, against: exported });
assert.match(lossy.checks.at(-1)?.detail ?? "", /page boundaries/);
await client.close();

import assert from "node:assert/strict";
import { createMCPClient } from "@ai-sdk/mcp";
import { MultiServerMCPClient } from "@langchain/mcp-adapters";
import { catalogPages, collect, limitedFetch, toolPages } from "@mcp-pagination/collector";
import { createStand } from "@mcp-pagination/testkit";
import { MCPServerStreamableHttp } from "@openai/agents-core";

const stand = createStand();
const listener = await stand.listen();
const { url } = listener;

// #region vercel
const vercel = await createMCPClient({ transport: { type: "http", url, fetch: limitedFetch } });
const fromVercel = await collect(toolPages(vercel, "list_rows"));
// #endregion

// #region openai
const openai = new MCPServerStreamableHttp({ url, fetch: limitedFetch });
await openai.connect();
const fromOpenAi = await collect(toolPages(openai, "list_rows"));
// #endregion

// #region langchain
// Its options take no `fetch`, so use it only with a server whose answers you trust to end.
const langchain = new MultiServerMCPClient({ servers: { rows: { url } } });
const client = await langchain.getClient("rows");
assert.ok(client);
const fromLangChain = await collect(toolPages(client, "list_rows"));
// #endregion

for (const { items, outcome } of [fromVercel, fromOpenAi, fromLangChain]) {
  assert.equal(outcome.state, "complete");
  assert.deepEqual(items, stand.expected("rows"));
}
const templates = await collect(catalogPages(vercel, "templates"));
assert.deepEqual(templates.items, stand.expected("templates"));

// A server's failure keeps its code through each of them.
stand.setFaults(["expiry"]);
for (const each of [vercel, openai, client]) {
  assert.equal((await collect(toolPages(each, "list_rows"))).outcome.reason, "expired");
}

assert.throws(() => toolPages(langchain as never, "list_rows"), /getClient\(serverName\)/);
assert.throws(() => catalogPages(openai, "tools"), /Client of the MCP SDK/);

await Promise.all([vercel.close(), openai.close(), langchain.close()]);
await listener.close();

import assert from "node:assert/strict";
// #region agent
import { createMCPClient } from "@ai-sdk/mcp";
import { limitedFetch } from "@mcp-pagination/collector";
import { collectTools } from "@mcp-pagination/proxy";
import { dynamicTool, generateText, jsonSchema, stepCountIs, type ToolSet } from "ai";
// #endregion
import { createStand } from "@mcp-pagination/testkit";
import { vercelModel } from "./support/scripted-models.js";

const stand = createStand();
const listener = await stand.listen();
const { url } = listener;
const sql = "select count(*) as n from items";
const model = vercelModel("collect_all", { tool: "list_rows", sql });

// #region agent
const client = await createMCPClient({ transport: { type: "http", url, fetch: limitedFetch } });
// Make one set for each user, or they could query each other's rows.
// Allow only tools that read: these calls skip your framework's approvals.
const collecting = await collectTools(client, { allow: ["list_rows"] });

const tools = (await client.tools()) as ToolSet;
for (const { name, description, inputSchema, execute } of collecting.tools) {
  tools[name] = dynamicTool({
    description,
    inputSchema: jsonSchema(inputSchema),
    async execute(args, { abortSignal }) {
      const { content } = await execute(args, { signal: abortSignal });
      return content.map(({ text }) => text).join("\n");
    },
  });
}

const prompt = "How many rows are there?";
const { text } = await generateText({ model, tools, prompt, stopWhen: stepCountIs(8) });
await collecting.close();
// #endregion

const { result } = JSON.parse(text) as { result: { outcome: { state: string }; rows: unknown } };
assert.equal(result.outcome.state, "complete");
assert.deepEqual(result.rows, [{ n: stand.expected("rows").length }]);
await client.close();
await listener.close();

import assert from "node:assert/strict";
import { limitedFetch } from "@mcp-pagination/collector";
import { collectTools } from "@mcp-pagination/proxy";
import { createStand } from "@mcp-pagination/testkit";
import { Agent, MCPServerStreamableHttp, run, setTracingDisabled, tool } from "@openai/agents-core";
import { openAiModel } from "./support/scripted-models.js";

setTracingDisabled(true);
const stand = createStand();
const listener = await stand.listen();
const { url } = listener;
const sql = "select count(*) as n from items";
const model = openAiModel("collect_all", { tool: "list_rows", sql });

const server = new MCPServerStreamableHttp({ url, fetch: limitedFetch });
await server.connect();
// Make one set for each user, or they could query each other's rows.
// Allow only tools that read: these calls skip your framework's approvals.
const collecting = await collectTools(server, { allow: ["list_rows"] });

const tools = collecting.tools.map(({ name, description, inputSchema, execute }) =>
  tool({
    name,
    description,
    // A strict schema could not hold another tool's arguments.
    strict: false,
    parameters: { required: [], ...inputSchema, additionalProperties: true },
    async execute(args, _context, details) {
      const { content } = await execute(args, { signal: details?.signal });
      return content.map(({ text }) => text).join("\n");
    },
  }),
);

const agent = new Agent({ name: "Analyst", model, tools, mcpServers: [server] });
const { finalOutput } = await run(agent, "How many rows are there?");
await collecting.close();

const { result } = JSON.parse(finalOutput ?? "") as {
  result: { outcome: { state: string }; rows: unknown };
};
assert.equal(result.outcome.state, "complete");
assert.deepEqual(result.rows, [{ n: stand.expected("rows").length }]);
await server.close();
await listener.close();

// Follows the README as a new user would: saves its files, runs its commands, and compares its output.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { readmeSteps } from "../docs/manual.mjs";
import { run } from "./shell.mjs";

async function call(cwd, server, name, args) {
  const client = new Client({ name: "readme", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ ...server, cwd }));
  const { content } = await client.callTool({ name, arguments: args });
  await client.close();
  return JSON.parse(content[0].text);
}

async function checkPage(folder, tool, shown) {
  const page = await call(folder, { command: "node", args: ["server.mjs"] }, tool, { pageSize: 2 });
  const { state, note } = page.coverage;
  assert.deepEqual(shown, { coverage: { state, note }, continuation: "…", items: page.items });
}

/** Does what a chat app's model would. */
async function count(folder, proxy, tool) {
  const sql = "select count(*) as n from items";
  const { result } = await call(folder, proxy, tool, { all_pages_sql: sql });
  assert.equal(result.outcome.state, "complete");
  return result.rows[0].n;
}

export function countThroughProxy(folder, tool, ...server) {
  const command = join(folder, "node_modules/.bin/mcp-pagination");
  return count(folder, { command, args: ["proxy", "--", ...server] }, tool);
}

export async function followReadme(folder, repository) {
  let output = "";
  for (const { marker, name, language, text } of readmeSteps) {
    if (marker === "file") writeFileSync(join(folder, name), text);
    else if (marker === "page") await checkPage(folder, name, JSON.parse(text));
    else if (language === "sh")
      output = run(folder, "env", `REPO=${repository}`, "bash", "-ec", `exec 2>&1\n${text}`);
    else
      assert.ok(
        language === "text" && output.includes(text),
        `The README shows\n${text}\nafter\n${output}`,
      );
  }
  const { tickets } = JSON.parse(readFileSync(join(folder, ".mcp.json"), "utf8")).mcpServers;
  assert.equal(await count(folder, tickets, "search_tickets"), 429);
}

import { expect, it } from "vitest";
import { built, root } from "../support/programs.js";
import { start } from "../support/run.js";

it.each([
  [
    "mcp-pagination",
    "packages/cli",
    ["collect", "check", "profile", "schema", "stand", "proxy", "wrap"],
  ],
  ["ticket-server", "apps/ticket-server", ["serve", "import", "grant", "revoke", "token"]],
  ["ticket-report", "apps/agent-client", []],
])("%s has the flags that are on record", async (name, workspace, commands) => {
  const help = [[], ...commands.map((command) => [command])].map(
    async (words) => (await start(built(workspace, ...words, "--help")).ended).stdout,
  );
  await expect((await Promise.all(help)).join("\n")).toMatchFileSnapshot(`../../api/${name}.txt`);
});

it("the root package has the exports and the outside dependencies of all that it bundles", async () => {
  const args = [`${root}scripts/sync-manifest.mjs`, "--check"];
  const { status, stderr } = await start({ command: process.execPath, args }).ended;
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { built, root } from "../support/programs.js";
import { start } from "../support/run.js";
import { manifestIn, packages } from "./workspaces.mjs";

it.each([
  ["mcp-pagination", "packages/cli", ["collect", "check", "schema", "stand"]],
  ["ticket-server", "apps/ticket-server", ["serve", "import", "grant", "revoke", "token"]],
  ["ticket-report", "apps/agent-client", []],
])("%s has the flags that are on record", async (name, workspace, commands) => {
  const help = [[], ...commands.map((command) => [command])].map(
    async (words) => (await start(built(workspace, ...words, "--help")).ended).stdout,
  );
  await expect((await Promise.all(help)).join("\n")).toMatchFileSnapshot(`../../api/${name}.txt`);
});

it("the root package repeats the outside dependencies of all that it bundles", () => {
  const apps = readdirSync(`${root}apps`).map((name) => manifestIn(`${root}apps/${name}`));
  const catalog = readFileSync(`${root}pnpm-workspace.yaml`, "utf8").replaceAll('"', "");
  const needed = [...packages, ...apps]
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([, range]) => !range.startsWith("workspace:"))
    .map(([name, range]) => [
      name,
      range === "catalog:" ? new RegExp(`^  ${name}: (.*)`, "m").exec(catalog)[1] : range,
    ]);
  expect(manifestIn(root).dependencies).toEqual(Object.fromEntries(needed));
});

import { expect, it } from "vitest";
import { CODEX, CODEX_SCRIPTS } from "./hosts.js";
import { codexTable, COUNT, COUNTED, rowsServer, runHost, SLOW } from "./run-host.js";

const paging = (server) => `
  let [rows, cursor] = [0];
  do {
    const page = await tools.mcp__${server}__list_rows({ team: "wordy", cursor });
    rows += page.structuredContent?.rows?.length ?? 0;
    cursor = page.structuredContent?.nextCursor;
  } while (cursor);
  text(rows + " rows");`;

const searching = (server) => `
  const { content } = await tools.mcp__${server}__get_log({});
  const lines = content.map((block) => block.text).join("\\n").split("\\n");
  text(lines.filter((line) => line.includes("ERROR")).length + " errors in " + lines.length + " lines");`;

it("gives Codex's scripts the same answers with the proxy as without", SLOW, async (context) => {
  const servers = ["direct", "proxied"];
  const { results } = await runHost(context, CODEX_SCRIPTS, {
    config: servers.map((name) => codexTable(name, rowsServer(name))).join("\n"),
    wrap: ["proxied"],
    calls: [
      ...servers.flatMap((name) => [{ script: paging(name) }, { script: searching(name) }]),
      CODEX_SCRIPTS.call("proxied", "list_rows", COUNT),
    ],
  });
  const answers = [/"330 rows"/, /"414 errors in 2898 lines"/];
  expect(results).toEqual([...answers, ...answers, COUNTED].map((is) => expect.stringMatching(is)));
});

it("has a slow server in Codex's first turn, beside one that fails", SLOW, async (context) => {
  const { results } = await runHost(context, CODEX, {
    config: codexTable("slow", rowsServer("slow", 3000)) + codexTable("gone", { command: "gone" }),
    wrap: ["slow", "gone"],
    calls: [CODEX.call("slow", "list_rows", COUNT)],
  });
  expect(results[0]).toMatch(COUNTED);
});

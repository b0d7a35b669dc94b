// What `collect --output` wrote, over rows-server.mjs.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { built, root } from "../support/programs.js";
import { scratchFile, start } from "../support/run.js";

const samples = `${root}tests/formats/output`;
const server = ["--", process.execPath, `${root}tests/formats/rows-server.mjs`];

describe.each(readdirSync(samples))("format %s", (version) => {
  it("an --output file that was killed with lines past its checkpoint", async () => {
    const folder = scratchFile("files");
    cpSync(`${samples}/${version}`, folder, { recursive: true });
    const flags = ["--output", `${folder}/rows.jsonl`, "--resume", `${folder}/outcome.json`];
    const run = await start(
      built("packages/cli", "collect", "--tool", "list_rows", ...flags, ...server),
    ).ended;
    expect(run.status, run.stderr).toBe(0);
    const lines = readFileSync(`${folder}/rows.jsonl`, "utf8").trimEnd().split("\n");
    expect(lines.map((line) => JSON.parse(line).id)).toEqual(
      Array.from({ length: 60 }, (_, at) => at + 1),
    );
    expect(JSON.parse(readFileSync(`${folder}/outcome.json`, "utf8"))).toMatchObject({
      state: "complete",
      itemsBefore: 27,
    });
  });
});

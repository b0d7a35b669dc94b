import { readFileSync } from "node:fs";
import { Writable } from "node:stream";
import { createStand } from "@mcp-pagination/testkit";
import { expect, it, onTestFinished } from "vitest";
import { built } from "../../../tests/support/programs.js";
import { scratchFile, start } from "../../../tests/support/run.js";
import { Output } from "../src/collect/output.js";
import { createProgram } from "../src/program.js";
import { tableSink } from "../src/tables/sink.js";

async function printed(flags, items, state = "complete", lists = undefined) {
  let text = "";
  const write = (chunk, _, done) => done(void (text += chunk));
  const sink = await tableSink(flags, new Output(new Writable({ write })));
  for (const item of items) await sink.add(item);
  await sink.end({ state, items: items.length, lists });
  return text;
}

const ITEMS = [
  { id: 9, by: { name: "=cmd()" }, tags: ["a"] },
  { id: -10, by: { name: "x\u001B[2J\ny" }, done: true },
];

it("prints every field as CSV, in which a formula stays text", async () => {
  expect(await printed({ format: "csv" }, ITEMS)).toBe(
    `id,by_name,tags,done\n9,'=cmd(),"[""a""]",\n-10,"x\u001B[2J\ny",,true\n`,
  );
});

it("prints a table in which control characters stay text", async () => {
  expect((await printed({ format: "table" }, ITEMS)).split("\n")).toEqual([
    " id  by_name            tags   done",
    "---  -----------------  -----  ----",
    '  9  =cmd()             ["a"]',
    "-10  x\\u001b[2J\\u000ay         true",
    "",
  ]);
});

it("prints no count for a walk that failed before its first item", async () => {
  expect(await printed({ sql: "select count(*) from items" }, [], "failed")).toBe("");
});

it("prints no count for an answer of several lists, of which none was read", async () => {
  const lists = ["entities", "relations"];
  expect(await printed({ sql: "select count(*) from items" }, [], "unverified", lists)).toBe("");
});

it("refuses bad SQL before the walk, a misspelt column after it, and --resume", async () => {
  await expect(tableSink({ sql: "select * from rows" }, undefined)).rejects.toThrow("are: items");
  await expect(printed({ sql: "select tagz from items" }, ITEMS)).rejects.toThrow("mean tags?");
  const args = ["collect", "--tool", "t", "--format", "csv", "--resume", "x", "--", "server"];
  await expect(createProgram().parseAsync(args, { from: "user" })).rejects.toThrow("--resume");
});

it("answers with the walk's exit code, and leaves no checkpoint past unwritten items", async () => {
  const { url, close } = await createStand().listen();
  onTestFinished(close);
  const count = ["--tool", "list_rows", "--sql", "select count(*) n from items"];
  const collect = (...more) =>
    start(built("packages/cli", "collect", "--url", String(url), ...count, ...more)).ended;
  const file = scratchFile("count.csv");
  const [whole, part] = await Promise.all([
    collect(),
    collect("--max-items", "20", "--format", "csv", "--output", file),
  ]);
  expect(whole).toMatchObject({ status: 0, stdout: '{"n":95}\n' });
  expect(part).toMatchObject({ status: 3, stderr: expect.stringContaining("not final") });
  expect(readFileSync(file, "utf8")).toBe("n\n20\n");
  expect(JSON.parse(readFileSync(`${file}.outcome.json`, "utf8"))).not.toHaveProperty("checkpoint");
});

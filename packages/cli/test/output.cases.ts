import {
  appendFileSync,
  existsSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratchFile } from "../../../tests/support/run.js";
import { lock } from "../src/collect/lock.js";
import { cli, json, lines, serve } from "./in-process.js";

async function toFile(options?) {
  const served = await serve(options);
  const file = scratchFile("rows.jsonl");
  const run = (...args) => cli(...served.bare, "--output", file, ...args);
  const written = () => lines(readFileSync(file, "utf8"));
  return { ...served, file, state: `${file}.outcome.json`, run, written };
}

it("replaces the file, and writes the outcome beside it and nothing to stdout", async () => {
  const { stand, file, state, run, written } = await toFile();
  writeFileSync(file, "old\n");
  expect(await run()).toMatchObject({ status: 0, stdout: "" });
  expect([written(), json(state).state]).toEqual([stand.expected("rows"), "complete"]);
});

it.each([
  ["no name", () => ["--resume"]],
  ["the outcome", ({ state }) => ["--resume", state]],
  ["the output itself", ({ file }) => ["--resume", file]],
])("drops what follows the checkpoint, when resumed by %s", async (_, resume) => {
  const served = await toFile();
  const { stand, file, run, written } = served;
  expect((await run("--max-items", "25")).status).toBe(3);
  appendFileSync(file, '{"id":"row_026"}\n{"id":"ro');
  const { status, stderr } = await run(...resume(served));
  expect([status, written()]).toEqual([0, stand.expected("rows")]);
  expect(stderr).not.toMatch(/repeat/);
});

it("finds the file in the outcome, and changes nothing once the walk has ended", async () => {
  const { stand, bare, state, run, written } = await toFile();
  await run("--max-pages", "2");
  expect(await cli(...bare, "--resume", state)).toMatchObject({ status: 0, stdout: "" });
  const asked = stand.requests.length;
  expect((await run("--resume")).status).toBe(0);
  expect([written(), stand.requests.length]).toEqual([stand.expected("rows"), asked]);
  const other = await run("--resume", "--args", '{"status":"open"}');
  expect([other.status, other.stderr]).toEqual([
    2,
    expect.stringContaining("another server, tool"),
  ]);
});

it("starts from page 1 where the earlier run had written nothing", async () => {
  const { stand, run, written } = await toFile({ faults: ["source-failure"], faultPage: 1 });
  expect((await run("--resume")).status).toBe(1);
  stand.setFaults([]);
  expect([(await run("--resume")).status, written()]).toEqual([0, stand.expected("rows")]);
});

it("keeps an earlier export until a new walk has something to put in its place", async () => {
  const { stand, file, state, run, written } = await toFile({
    faults: ["source-failure"],
    faultPage: 1,
  });
  writeFileSync(file, "old\n");
  expect((await run()).status).toBe(1);
  expect([readFileSync(file, "utf8"), json(state).state]).toEqual(["old\n", "failed"]);
  stand.setFaults([]);
  expect([(await run("--resume")).status, written()]).toEqual([0, stand.expected("rows")]);
});

it("sends no bound of a range as it is written", async () => {
  const { stand, run } = await toFile();
  const { status, stderr } = await run("--args", '{"status":"{{ from }}"}');
  expect([status, stderr, stand.requests]).toEqual([2, expect.stringMatching(/Add --range/), []]);
});

it("keeps its place through a resume with the wrong arguments", async () => {
  const { stand, run, written } = await toFile();
  await run("--max-items", "25");
  expect((await run("--resume", "--args", '{"status":"open"}')).status).toBe(1);
  expect([(await run("--resume")).status, written()]).toEqual([0, stand.expected("rows")]);
});

it.each([
  ["edited", ({ file }) => writeFileSync(file, readFileSync(file, "utf8").replace("1", "7"))],
  ["cut", ({ file }) => writeFileSync(file, "")],
  ["removed", ({ file }) => rmSync(file)],
  ["left with no outcome", ({ state }) => rmSync(state)],
])("refuses to go on in a file that was %s, and leaves it alone", async (_, spoil) => {
  const served = await toFile();
  const contents = () => existsSync(served.file) && readFileSync(served.file, "utf8");
  await served.run("--max-items", "25");
  spoil(served);
  const before = contents();
  expect([(await served.run("--resume")).status, contents()]).toEqual([2, before]);
});

it("refuses files that cannot serve", async () => {
  const { bare, file, outcome, rows, run } = await toFile();
  await rows("--max-items", "5");
  expect((await run("--resume", outcome)).stderr).toMatch(/went to stdout/);
  expect((await run("--outcome", file)).stderr).toMatch(/a file of its own/);
  expect((await cli(...bare, "--output", "/dev/null")).stderr).toMatch(/no regular file/);
  expect((await cli(...bare, "--resume")).stderr).toMatch(/add --output/);
});

it("warns of repeats on stdout after a killed run of the first release", async () => {
  const { rows, outcome } = await serve();
  await rows("--max-items", "5");
  const summary = "Partial: this run has not ended, or it was killed.";
  writeFileSync(outcome, JSON.stringify({ ...json(outcome), summary }));
  expect((await rows("--resume", outcome)).stderr).toMatch(/may repeat/);
});

it("does not call a finished file whole once lines have been added to it", async () => {
  const { file, run } = await toFile();
  await run();
  appendFileSync(file, '{"id":"row_001"}\n');
  expect(await run("--resume")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("has been changed"),
  });
});

it.each([
  ["adds to", (file) => appendFileSync(file, "theirs\n")],
  ["removes", (file) => rmSync(file, { force: true })],
])("is partial where another program %s the file in mid-walk", async (_, meddle) => {
  let calls = 0;
  const onRequest = ({ method }) => method === "tools/call" && ++calls === 3 && meddle(served.file);
  const served = await toFile({ onRequest });
  const { status, stderr } = await served.run();
  expect([status, json(served.state).state]).toEqual([3, "partial"]);
  expect(stderr).toContain("another program");
});

it.each([process.platform, "darwin"])("lets one run at a time have a file, on %s", async (os) => {
  const { file, run } = await toFile();
  const link = `${file}.link`;
  writeFileSync(file, "kept\n");
  symlinkSync(file, link);
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue(os as never);
  onTestFinished(() => platform.mockRestore());
  const unlock = await lock(link);
  const { status, stderr } = await run();
  unlock();
  expect([status, readFileSync(file, "utf8")]).toEqual([2, "kept\n"]);
  expect(stderr).toContain("Another run is writing");
  expect((await run()).status).toBe(0);
});

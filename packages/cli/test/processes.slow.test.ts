// What only a real process shows: signals, pipes, limits on files, and servers over stdio.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { killAndResume } from "../../../bench/src/kills/kill-and-resume.js";
import { built } from "../../../tests/support/programs.js";
import { scratchFile, start } from "../../../tests/support/run.js";
import { cli, json, lines, serve } from "./in-process.js";

const collect = (...args) => start(built("packages/cli", "collect", ...args));

async function serveToProcess(options?) {
  const served = await serve(options);
  return { ...served, rows: (...args) => start(built("packages/cli", ...served.words, ...args)) };
}

/** Runs it where no file may grow past so many blocks of 512 bytes, with stdout in `file`. */
function underLimit(blocks, file, words) {
  const { command, args } = built("packages/cli", ...words);
  const script = `ulimit -f ${blocks}; exec "$@" > "$0"`;
  return start({ command: "sh", args: ["-c", script, file, command, ...args] }).ended;
}

it("reads a catalog over stdio", async () => {
  const { command, args } = built("apps/ticket-server");
  const { status, stdout } = await collect("--list", "resources", "--", command, ...args).ended;
  expect(status).toBe(0);
  expect(lines(stdout).length).toBeGreaterThan(250);
});

it.each(["SIGINT", "SIGTERM"])("writes the outcome on %s, and resumes exactly", async (signal) => {
  const { stand, rows, outcome } = await serveToProcess({ faults: ["endless"] });
  const run = rows();
  await once(run.child.stdout, "data");
  run.child.kill(signal);
  const first = await run.ended;
  expect([first.status, json(outcome).reason]).toEqual([3, "cancelled"]);
  stand.setFaults([]);
  const rest = await rows("--resume", outcome).ended;
  expect(lines(first.stdout + rest.stdout)).toEqual(stand.expected("rows"));
});

it("leaves no earlier run's complete behind when it is killed", async () => {
  const { stand, rows, outcome } = await serveToProcess();
  expect((await rows().ended).status).toBe(0);
  stand.setFaults(["endless"]);
  const run = rows();
  await once(run.child.stdout, "data");
  run.child.kill("SIGKILL");
  await run.ended;
  expect(json(outcome).state).toBe("partial");
});

it("writes the outcome on a closed pipe, with no checkpoint past lines that were lost", async () => {
  const { rows, outcome } = await serveToProcess({ sizes: { rows: 5 } });
  const run = rows();
  run.child.stdout.destroy();
  expect((await run.ended).status).toBe(3);
  expect(json(outcome)).toMatchObject({ state: "partial", reason: "cancelled" });
  expect(json(outcome)).not.toHaveProperty("checkpoint");
});

it("stops asking for pages while its reader is not reading, and still obeys Ctrl-C", async () => {
  const { stand, rows, outcome } = await serveToProcess({
    sizes: { rows: 2000 },
    faults: ["oversized-page"],
  });
  const run = rows();
  run.child.stdout.pause();
  await vi.waitUntil(() => stand.requests.some(({ method }) => method === "tools/call"), 30_000);
  run.child.kill("SIGINT");
  await once(run.child, "exit");
  expect(json(outcome).reason).toBe("cancelled");
  expect(json(outcome).pages).toBeLessThan(20);
});

it("is partial where the last write to a redirected stdout is short", async () => {
  const { words, outcome } = await serve({ sizes: { rows: 300 }, pageSize: 300 });
  const { status, stderr } = await underLimit(16, scratchFile("rows.jsonl"), words);
  expect([status, json(outcome).state]).toEqual([3, "partial"]);
  expect(stderr).toMatch(/EFBIG/);
});

it("leaves whole lines in --output after a write error, and resumes to each line once", async () => {
  const { stand, bare } = await serve({ sizes: { rows: 3000 }, pageSize: 20 });
  const file = scratchFile("rows.jsonl");
  const words = [...bare, "--output", file];
  expect((await underLimit(500, scratchFile("stdout"), words)).status).toBe(3);
  const kept = lines(readFileSync(file, "utf8"));
  expect(kept).toEqual(stand.expected("rows").slice(0, kept.length));
  expect((await cli(...words, "--resume")).status).toBe(0);
  expect(lines(readFileSync(file, "utf8"))).toEqual(stand.expected("rows"));
});

it("says that a resume on stdout may repeat the lines of a run that was killed", async () => {
  const { stand, words, rows, outcome } = await serveToProcess();
  await cli(...words, "--max-items", "20");
  stand.setFaults(["endless"]);
  const run = rows("--resume", outcome);
  await once(run.child.stdout, "data");
  run.child.kill("SIGKILL");
  await run.ended;
  stand.setFaults([]);
  const { stdout, stderr } = await cli(...words, "--resume", outcome);
  expect(lines(stdout)).toEqual(stand.expected("rows").slice(20));
  expect([stderr, json(outcome).linesMayRepeat]).toEqual([
    expect.stringMatching(/may repeat/),
    true,
  ]);
});

it.each([[], ["--output"]])("loses no row to a kill behind a constant token %s", async (flag) => {
  const file = scratchFile("rows.jsonl");
  const output = flag ? [flag, file] : [];
  let [run, pages] = [undefined, 0];
  const onRequest = () => run && ++pages === 40 && run.child.kill("SIGKILL");
  const options = { faults: ["constant-token", "no-total"], sizes: { rows: 1000 }, onRequest };
  const { stand, words, rows, outcome } = await serveToProcess(options);
  const first = await cli(...words, ...output, "--max-pages", "4");
  run = rows(...output, "--resume", outcome);
  const killed = await run.ended;
  const { status, stdout } = await cli(...words, ...output, "--resume", outcome);
  const text = flag ? readFileSync(file, "utf8") : first.stdout + killed.stdout + stdout;
  const whole = new Set(text.match(/row_\d+/g)).size === stand.expected("rows").length;
  expect([killed.status, status === 0 && !whole]).toEqual([null, false]);
});

it("writes every line once, though it is killed again and again", async () => {
  const result = await killAndResume({ rows: 20_000, kills: 6 });
  expect(result).toMatchObject({ kills: 6, status: 0, lines: 20_000, exact: true });
  expect(result.mostKept).toBeGreaterThan(0);
});

// Tools that do not speak the contract: detection, profiles, ranges and requests at once.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { scratchFile } from "../../../tests/support/run.js";
import { cli, json, lines, serve } from "./in-process.js";

const ROWS = Array.from({ length: 130 }, (_, at) => ({ id: at + 1, title: `Row ${at + 1}` }));
const whole = { type: "integer" };
const PROFILE = {
  items: "rows",
  key: "id",
  step: { by: "offset", argument: "offset" },
  total: "total",
};

const slice = (rows, { offset = 0, limit = 10 }, cap = Infinity) => ({
  rows: rows.slice(0, cap).slice(offset, offset + Math.min(limit, 10)),
  total: rows.length,
});

/** Serves one tool over HTTP, and gives a function that runs a command on it. */
async function toolOf(properties, answer) {
  const calls = [];
  const results = {
    initialize: ({ protocolVersion }) => ({
      protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "foreign", version: "1" },
    }),
    "tools/list": () => ({
      tools: [{ name: "list", inputSchema: { type: "object", properties } }],
    }),
    async "tools/call"({ arguments: args }) {
      calls.push(args);
      const body = await answer(args);
      return {
        content: [{ type: "text", text: typeof body === "string" ? body : JSON.stringify(body) }],
      };
    },
  };
  const http = createServer(async (request, response) => {
    const { id, method, params } = JSON.parse((await request.toArray()).join("") || "{}");
    if (id === undefined) return response.writeHead(method ? 202 : 405).end();
    const reply = results[method]
      ? { result: await results[method](params) }
      : { error: { code: -32601, message: "Method not found" } };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => http.close().closeAllConnections());
  const url = `http://127.0.0.1:${http.address().port}/mcp`;
  const run = (command, ...args) => cli(command, "--url", url, "--tool", "list", ...args);
  return Object.assign(run, { calls });
}

const byOffset = () => toolOf({ offset: whole, limit: whole }, (args) => slice(ROWS, args));

it("collects and checks with no profile, and reads nothing under none", async () => {
  const [run, outcome] = [await byOffset(), scratchFile("outcome.json")];
  const { status, stdout } = await run("collect", "--outcome", outcome);
  expect([status, lines(stdout), json(outcome).profile.items]).toEqual([0, ROWS, "rows"]);
  expect(await run("check", "--max-pages", "20")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("detected profile"),
  });
  expect(await run("collect", "--profile", "none")).toMatchObject({ status: 1, stdout: "" });
});

it("reads a list that is CSV", async () => {
  const run = await toolOf({ page: whole }, ({ page = 1 }) =>
    [
      "id,title",
      ...ROWS.slice((page - 1) * 50, page * 50).map(({ id, title }) => `${id},${title}`),
    ].join("\n"),
  );
  expect(lines((await run("collect")).stdout).map(({ title }) => title)).toEqual(
    ROWS.map(({ title }) => title),
  );
});

it("prints a profile that --profile takes, and the reasons for it", async () => {
  const run = await byOffset();
  const { status, stdout, stderr } = await run("profile");
  expect([status, JSON.parse(stdout)]).toMatchObject([0, PROFILE]);
  expect(stderr).toMatch(/^- .*offset/m);
  expect(lines((await run("collect", "--profile", stdout)).stdout)).toEqual(ROWS);
});

it("prints no profile for the contract, or for what is no list", async () => {
  const contract = await cli("profile", "--url", (await serve()).url, "--tool", "list_rows");
  expect(contract).toEqual({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("needs no profile"),
  });
  expect(await (await toolOf({}, () => "Hello."))("profile")).toMatchObject({
    status: 1,
    stdout: "",
  });
});

it.each([
  ["profile.mjs", `export default ${JSON.stringify(PROFILE)};`],
  ["profile.cjs", `exports.profile = ${JSON.stringify(PROFILE)};`],
])("takes a profile from the module %s", async (name, code) => {
  const file = scratchFile(name);
  writeFileSync(file, code);
  const { status, stdout } = await (await byOffset())("collect", "--profile", file);
  expect([status, lines(stdout)]).toEqual([0, ROWS]);
});

it("says which flags had no effect", async () => {
  const sizeless = await toolOf({ offset: whole }, (args) => slice(ROWS, args));
  expect((await sizeless("collect", "--page-size", "5")).stderr).toMatch(/^note: .*page.?size/im);
  const { stderr } = await (await serve()).rows("--concurrency", "4", "--no-overlap");
  expect(stderr.match(/^note: .*(concurrency|overlap)/gm)).toHaveLength(2);
});

it("overlaps pages unless told not to", async () => {
  for (const [flags, overlaps] of [
    [[], true],
    [["--no-overlap"], false],
  ]) {
    const run = await byOffset();
    await run(
      "collect",
      "--profile",
      JSON.stringify({ ...PROFILE, size: { argument: "limit", default: 10 } }),
      ...flags,
    );
    expect(run.calls.some(({ offset }) => offset % 10 !== 0)).toBe(overlaps);
  }
});

it("asks for several pages at once, and keeps their order", async () => {
  let [waiting, most] = [0, 0];
  const run = await toolOf({ offset: whole, limit: whole }, async (args) => {
    most = Math.max(most, ++waiting);
    await sleep(15);
    waiting--;
    return slice(ROWS, args);
  });
  expect(lines((await run("collect", "--concurrency", "4")).stdout)).toEqual(ROWS);
  expect(most).toBeGreaterThan(1);
});

it("gets past a cap with --range, across a resume into --output", async () => {
  const run = await toolOf({ from: whole, to: whole, offset: whole, limit: whole }, (args) =>
    slice(
      ROWS.filter(({ id }) => id >= args.from && id <= args.to),
      args,
      50,
    ),
  );
  const file = scratchFile("rows.jsonl");
  const words = [
    "--args",
    '{"from":"{{from}}","to":"{{to}}"}',
    "--range",
    "0..200",
    "--output",
    file,
  ];
  expect((await run("collect", ...words, "--max-items", "75")).status).toBe(3);
  expect((await run("collect", ...words, "--resume")).status).toBe(0);
  expect(lines(readFileSync(file, "utf8")).sort((a, b) => a.id - b.id)).toEqual(ROWS);
});

it.each([
  [["--range", "2020"], /FROM\.\.TO/],
  [["--range", "1..9"], /\{\{from\}\}/],
  [["--profile", '{"itms":"rows"}'], /items/],
])("exits 2 on %j", async (flags, message) => {
  const { status, stderr } = await cli("collect", "--tool", "t", ...flags, "--", "server");
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

import { once } from "node:events";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { scratchFile } from "../../../tests/support/run.js";
import { cli, json, lines } from "./in-process.js";

const ISSUES = Array.from({ length: 12 }, (_, n) => ({
  id: n,
  key: `A-${n}`,
  by: { name: `u${n % 2}` },
}));
const say = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });

async function tracker() {
  const asked = [];
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "tracker", version: "1" });
    server.registerTool("list_issues", {}, () => say({ issues: ISSUES, has_more: false }));
    server.registerTool("get_hours", { inputSchema: z.object({ of: z.string() }) }, ({ of }) => {
      asked.push(of);
      return say({ hours: 2 });
    });
    return server;
  });
  const http = createServer(toNodeHandler(handler)).listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => void http.close());
  const collect = (...args) =>
    cli("collect", "--url", `http://127.0.0.1:${http.address().port}`, ...args);
  const input = scratchFile("issues.jsonl");
  const list = (...args) => collect("--tool", "list_issues", "--output", input, ...args);
  const each = (field, ...args) =>
    collect("--tool", "get_hours", "--args", `{"of":"{{${field}}}"}`, "--each", input, ...args);
  return { asked, input, list, each };
}

it("calls the tool for each line that collect wrote, and resumes without repeating a call", async () => {
  const { asked, list, each } = await tracker();
  await list();
  const output = scratchFile("hours.jsonl");
  const head = await each("key", "--output", output, "--max-calls", "5");
  expect(head).toMatchObject({ status: 3, stderr: expect.stringMatching(/7 calls still to do/) });
  expect((await each("key", "--output", output, "--resume")).status).toBe(0);
  const written = lines(readFileSync(output, "utf8"));
  expect(written).toEqual(expect.arrayContaining(ISSUES.map(({ key }) => ({ key, hours: 2 }))));
  expect([written.length, asked.length, json(`${output}.outcome.json`).state]).toEqual([
    12,
    12,
    "complete",
  ]);
});

it("calls once for each distinct value of a nested field", async () => {
  const { asked, list, each } = await tracker();
  await list();
  expect([(await each("by.name")).status, asked.sort()]).toEqual([0, ["u0", "u1"]]);
});

it("is not complete over a file that is partial, or was changed since", async () => {
  const { input, list, each } = await tracker();
  await list("--max-items", "4");
  expect((await each("key")).status).toBe(3);
  await list();
  appendFileSync(input, '{"key":"B-1"}\n');
  expect((await each("key")).status).toBe(4);
});

it("is partial over a proxy's file that has since lost rows", async () => {
  const { input, each } = await tracker();
  writeFileSync(input, '{"key":"A-1"}\n');
  writeFileSync(`${input}.outcome.json`, '{"state":"complete","reason":"end","rows":2}');
  expect(await each("key")).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("file_cut"),
  });
});

it("is not complete over an empty file that nothing vouches for", async () => {
  const { input, each } = await tracker();
  writeFileSync(input, "");
  expect((await each("key")).status).toBe(4);
});

it("reads a file as an editor saves it", async () => {
  const { asked, input, each } = await tracker();
  writeFileSync(input, '\uFEFF{"key":"A-1"}\r\n\r\n {"key":12345678901234567891}\r\n');
  expect([(await each("key")).status, asked.sort()]).toEqual([0, ["12345678901234567891", "A-1"]]);
});

it.each([
  ['{"key":"A-1"}\n{"key":', [], /Line 2 of .* is no JSON object/],
  ['{"name":"A-1"}', [], /no column for \{\{key\}\}.*name/],
  ['{"key":"A-1"}', ["--output"], /file of its own/],
])("refuses %j before any call", async (content, flags, message) => {
  const { asked, input, each } = await tracker();
  writeFileSync(input, content);
  const { status, stderr } = await each("key", ...flags.flatMap((flag) => [flag, input]));
  expect([status, stderr, asked]).toEqual([2, expect.stringMatching(message), []]);
  expect(readFileSync(input, "utf8")).toBe(content);
});

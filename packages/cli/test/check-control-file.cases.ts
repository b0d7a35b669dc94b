import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { readControlFile } from "../src/check/control-file.js";

const folder = mkdtempSync(join(tmpdir(), "control-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content, ending = "") {
  const path = join(folder, crypto.randomUUID() + ending);
  writeFileSync(path, content);
  return readControlFile(path);
}

it.each([
  ["commas", 'id,title\n7,"a, b; c"\n8,d\n'],
  ["a BOM, semicolons and CRLF", '\uFEFFid;title\r\n7;"a, b; c"\r\n8;d\r\n'],
  ["a title and tabs", "Tickets, open\n\nid\ttitle\n7\ta, b; c\n8\td\n"],
  ["spaces before quotes", 'id, title\n7, "a, b; c"\n8, d'],
  ["UTF-16", Buffer.from("\uFEFFid\ttitle\r\n7\ta, b; c\r\n8\td\r\n", "utf16le")],
])("reads a table with %s", async (_, content) => {
  expect((await read(content)).slice(-3)).toEqual([
    ["id", "title"],
    ["7", "a, b; c"],
    ["8", "d"],
  ]);
});

it.each(['\uFEFF{"id":7}\r\n\r\n{"id":8}\r\n', '[\n{"id":7},\n{"id":8}\n]'])(
  "reads %j",
  async (text) => {
    expect(await read(text)).toEqual([{ id: 7 }, { id: 8 }]);
  },
);

it.each([
  ['{"id":7}\n{"id":', /line 2 is not JSON/],
  ['id,title\n7,"cut', /quote in row 2 is not closed/],
  ["PK\u0003\u0004", /Save it as CSV/],
])("names what is wrong with %j", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

it("reads JSON in UTF-16, as PowerShell saves it", async () => {
  expect(await read(Buffer.from('\uFEFF{"id":7}\n', "utf16le"))).toEqual([{ id: 7 }]);
});

it("takes the rows out of a saved result, but not out of a single row", async () => {
  expect(await read('{"tools":[{"name":"a"}]}')).toEqual([{ name: "a" }]);
  expect(await read('{"id":1,"items":[2]}')).toEqual([{ id: 1, items: [2] }]);
});

it("does not take a JSON file with a note on top for a table", async () => {
  await expect(read('# Export\n{"id":7}', ".jsonl")).rejects.toThrow(/line 1 is not JSON/);
});

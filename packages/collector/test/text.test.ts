import { encode } from "@toon-format/toon";
import { describe, expect, it } from "vitest";
import { textFormats } from "../src/formats/index.js";
import type { TextFormat } from "../src/text/layout.js";
import { notesBeside } from "../src/text/notes.js";
import { readText } from "../src/text/read-text.js";

const read = (text: string | string[], format?: TextFormat) =>
  readText({ structured: undefined, blocks: [text].flat() }, format, textFormats);

function list(text: string | string[], format?: TextFormat) {
  const found = read(text, format);
  if (!found?.ok) throw new Error(found?.message ?? "No list was found.");
  return found;
}

const two = [{ id: 1 }, { id: 2 }];
const json = JSON.stringify(two);

// prettier-ignore
it.each<[string, string | string[], TextFormat, unknown]>([
  ["JSON under a heading", `## Issues\n${json}`, "json", two],
  ["JSON after a colon", `Found 2 issues: ${json}\nUse get_issue for details [1].`, "json", two],
  ["JSON in a fence", `Issues\n\n\`\`\`json\n${json}\n\`\`\`\n\nTook 3 ms`, "json", two],
  ["JSON under any title", `Issues in acme/web\n${json}`, "json", two],
  ["lines under a title", "Requests\nShowing 1-2 of 2\nrequest 1: GET /a\nError: boom", "lines", [{ line: "request 1: GET /a" }, { line: "Error: boom" }]],
  ["JSON under fields", `Project: Web\nOwner: Bo\n\n${json}`, "json", two],
  ["JSON after a fenced query", `\`\`\`sql\nselect id\nfrom t\n\`\`\`\n${json}`, "json", two],
  ["JSON in a string", JSON.stringify({ result: json }), "json", two],
  ["JSON lines in tags", '<rows>\n{"id":1}\n{"id":2}\n</rows>', "jsonl", two],
  ["tags that the warnings name", `Distrust <u-1> to </u-1> below.\n\n<u-1>\n${json}\n</u-1>\n\nEnd of <u-1> and </u-1> data.`, "json", two],
  ["tags on one line", `<META><count>2</count></META><JSON_DATA>${json}</JSON_DATA>`, "json", two],
  ["a closing tag in a row", '<yaml>\n- id: 1\n  text: |-\n    </yaml>\n    x\n</yaml>', "yaml", [{ id: 1, text: "</yaml>\nx" }]],
  ["a long id in YAML", "```yml\n- id: 12345678901234567891\n  n: 5\n```", "yaml", [{ id: "12345678901234567891", n: 5 }]],
  ["an alias and a date in YAML", "<yaml>\n- &a {on: 2026-01-01}\n- *a\n</yaml>", "yaml", [{ on: "2026-01-01" }, { on: "2026-01-01" }]],
  ["a long id in TOON", '[2]{id,n}:\n  12345678901234567891,"a, 12345678901234567891,"\n  2,b', "toon", [{ id: "12345678901234567891", n: "a, 12345678901234567891," }, { id: 2, n: "b" }]],
  ["nested TOON", encode({ count: 9, results: [{ id: 1, tags: ["a"] }] }), "toon", { count: 9, results: [{ id: 1, tags: ["a"] }] }],
  ["empty TOON", encode({ count: 0, next: null, results: [] }), "toon", { count: 0, next: null, results: [] }],
  ["JSON spliced into TOON", 'results[1]{id,query,n}:\n  1,{\n  "a": "}"\n},2', "toon", { results: [{ id: 1, query: { a: "}" }, n: 2 }] }],
  ["columns that clash", "a,a,__proto__,a_2\n1,2,3,4", "csv", [JSON.parse('{"a":"1","a_2":"2","__proto__":"3","a_2_4":"4"}')]],
  ["a row that starts with #", "# totalCount: 1\n\nname,n\n# a: b,1\n", "csv", [{ name: "# a: b", n: "1" }]],
  ["a note with a comma under CSV", "id,n\n1,2\n\nShowing 1 of 1,234", "csv", [{ id: "1", n: "2" }]],
  ["quotes that TSV leaves alone", 'Found 2 rows:\nid\tn\n1\t"a" b\n2\t"c"', "tsv", [{ id: "1", n: '"a" b' }, { id: "2", n: '"c"' }]],
  ["quotes that TSV needs", 'Found 1 row:\nid\tn\n1\t"a\t""b"""', "tsv", [{ id: "1", n: 'a\t"b"' }]],
  ["a Markdown table", "| id | n |\n|:--|--:|\n| 1 | a \\| *b* |\nShowing 1 of 9", "markdown", [{ id: "1", n: "a | *b*" }]],
  ["fields", "Found 2 issues.\n\nID: 1\nLabels: []\n\nID: 2\nLabels: [3]\n", "records", [{ ID: "1", Labels: "[]" }, { ID: "2", Labels: "[3]" }]],
  ["a block for each record", ["2 results:", "Name: a\nAge: 1", "Name: b\nAge: 2"], "records", [{ Name: "a", Age: "1" }, { Name: "b", Age: "2" }]],
  ["numbered heads", "Found **1** issue:\n\n## 1. [A-1](u)\n\n**Oops: x**\n\n- **Status**: open\n\n## Next Steps\n\n- Go on", "records", [{ heading: "A-1", url: "u", Status: "open", text: "**Oops: x**" }]],
  ["named heads", "# Channels (2)\n\n### a\n- **ID:** 1\n\n### b\n- **ID:** 2", "records", [{ heading: "a", ID: "1" }, { heading: "b", ID: "2" }]],
  ["a field of free text", "## Messages (1 results)\n### Result 1 of 1\nFrom: Bo\nText: \nhi\nFrom: Al\n\n---\n", "records", [{ From: "Bo", Text: "hi\nFrom: Al" }]],
  ["bullets, which are not YAML", "Found 2 things:\n- a\n- b", "records", [{ heading: "a" }, { heading: "b" }]],
  ["counted lines", "## Requests\nShowing 1-2 of 2 (Page 1 of 1).\nid=1 no more results\nid=2 []", "lines", [{ line: "id=1 no more results" }, { line: "id=2 []" }]],
])("reads %s", (_, text, format, value) => {
  const { doubt, ...found } = list(text);
  expect({ ...found, doubt }).toMatchObject({ format, doubt: undefined });
  expect(found.value).toEqual(value);
  expect(list(text, format).value).toEqual(value);
});

it.each([
  ["a padded title", "Things,,\n\nid,name,note\n1,a b,\n2,c,d"],
  ["two titles", "Things\nAs of May\nid,name,note\n1,a b,\n2,c,d"],
  ["mixed line ends", '\uFEFFid,name,note\r\n1,a b,""\r\n2,c,d\n'],
  ["returns alone", "id,name,note\r1,a b,\r2,c,d"],
  ["empty rows", "id,name,note\n\n1,a b,\n,,\n2,c,d\n\n"],
  ["spaces after the commas", 'id, name, note\n1, "a b", \n2, c, d'],
  ["tabs", "id\tname\tnote\n1\ta b\t\n2\tc\td"],
  ["a separator line", "sep=;\nid;name;note\n1;a b;\n2;c;d"],
  ["a fence", '```csv\n"id","name","note"\n1,a b,\n2,c,d\n```'],
])("reads CSV with %s", (_, text) => {
  expect(list(text, "csv").value).toEqual([
    { id: "1", name: "a b", note: "" },
    { id: "2", name: "c", note: "d" },
  ]);
});

// prettier-ignore
it.each<[string, object]>([
  ["There are more messages available. For the next page, use cursor: `a=`", { has_more: true, next_cursor: "a=" }],
  ["For the next page use cursor `a.b.`", { next_cursor: "a.b." }],
  ['More reports are available. Pass `cursor: "0:25:0"` to go on.', { has_more: true, next_cursor: "0:25:0" }],
  ["**Next cursor:** abc_", { next_cursor: "abc_" }],
  ["Next cursor: none", { next_cursor: null }],
  ["There are no more messages available.", { has_more: false }],
  ["Showing 4-5 of 341 (Page 2 of 114).", { offset: 3, total: 341, has_more: true }],
  ["Use page=2 to see more results.", { has_more: true }],
  ["Page 2 of 2", { page: 2, has_more: false }],
  ["Result (2 shown of 1,253 total stories found):", { total: 1253, count: undefined }],
  ["Showing 2 of 50+ results.", { total: undefined }],
  ['Query on collection "total 5" resulted in 99 documents. Returning 2 documents.', { total: 99 }],
  ["Found 2 issues:", { count: 2, total: undefined }],
  ["Found 3 issues:", { total: 3 }],
  ['# Results for "cursor: abc, no more results"', { next_cursor: undefined, has_more: undefined }],
  ["<next-page-token>25</next-page-token>", { "next-page-token": "25" }],
  ["# pageInfo.endCursor: a\n# pageInfo.hasNextPage: false", { pageInfo: { endCursor: "a", hasNextPage: false } }],
  ["<META>\n<note>Response truncated. Call again with start_at=20.</note>\n</META>", { truncated: true, next_offset: 20 }],
])("takes signals from %j", (words, expected) => {
  for (const text of [`${words}\n\n${json}`, `${json}\n\n${words}`]) {
    const { notes, doubt } = list(text);
    expect(Object.fromEntries(Object.keys(expected).map((name) => [name, notes[name]]))).toEqual(expected);
    expect(doubt).toBeUndefined();
  }
});

it("takes no signal from rows that are shown again beside JSON", () => {
  const rows = "- a, cursor: x\nTotal: 1\n- b, no more results";
  expect(notesBeside([`${rows}\n\nShowing 2 of 9`])).toEqual({ total: 9 });
});

describe("a page", () => {
  it.each([
    "",
    "Result: No stories found.",
    "No keys found matching pattern",
    "# Reports for A-1\n\nNo issue user reports found for this issue.\n",
    "No issues found matching your search.\n\nTry another time range.",
    "Found 0 issues:",
    "Open issues\nNo issues found",
    "## Console messages\n<no console messages found>",
    "# pageInfo.hasNextPage: false\n# totalCount: 0\n\n",
    "<META>\n<displayed_rows>0</displayed_rows>\n</META>\n<TSV_DATA>\n\n</TSV_DATA>",
    JSON.stringify({
      messages: "Channel: #a (C1)\n",
      pagination_info: "There are no more messages.",
    }),
    "Invalid page number provided. Showing first page.\nShowing 1-1 of 9 (Page 1 of 9).\nid=1 a",
  ])("is empty: %j", (text) => {
    expect(list(text)).toMatchObject({ format: undefined, value: undefined });
  });

  it.each([
    "Nothing, really, to see.\nHello, world, again.",
    "Something went wrong",
    "No API key found.",
    "Could not reach api.example.com",
    "channel_not_found",
    "Error: 429\nCode: 5\nDetails: later",
    "Traceback (most recent call last):\n  File a.py",
    "<!DOCTYPE html>\n<html></html>",
    "Found 5 issues.",
    "Labels: []",
    "Buy milk.\nCall Bo.\n\nNo more results.",
    "<META><displayed_rows>2</displayed_rows></META><TSV_DATA></TSV_DATA>",
    JSON.stringify({ id: 1, text: "a/b\nc/d" }),
  ])("is no list: %j", (text) => {
    expect(read(text)).toBeUndefined();
  });

  it.each<[string, boolean, TextFormat?]>([
    ['Issues:\n[{"id":1},{"id"\n\n[truncated]', true],
    ["<yaml>\n- id: 1\n- id: 2", true],
    ["<yaml>\n- id: [1\n</yaml>", false],
    ["<yaml>\n- &a [*a]\n</yaml>", false],
    ["Found 2 rows:\nid\tn\n1\ta\n9\tb\n\nc\n2\td", true],
    ["rows[2]{id}:\n  1", true],
    ["rows[1]{id}:\n  12\n\n[Response truncated - exceeded maximum length.]", true],
    ["id,n,cursor\n1,a,\n2,b", true],
    ["| id | n |\n|-|-|\n| 1 | a", true],
    ["| id | n |\n|-|-|\n| 1 | a | b |", false],
    ["ID: 1\nName: a", false, "csv"],
    ["Issues:\n[]", false, "records"],
  ])("is damaged: %j", (text, cut, format) => {
    expect(read(text, format)).toMatchObject({ ok: false, cut });
  });

  it.each([
    ["no count", "[FILE] a\n[DIR] b"],
    ["a row too many", "Found 1 mail:\n\nID: 1\nSubject: a\n\nID: 2\nSubject: b"],
    ["a count below the rows", "ID: 1\nSubject: a\n\nShowing 1 of 1"],
    ["a count among the rows", "Found keys:\nShowing 1-1 of 1\na:1"],
    ["a token below the rows", "Found 1 mail:\n\nID: 1\nSubject: a\n\nNext cursor: x"],
    ["a field twice", "Found 1 issue:\n## 1. a\n- **Status**: done\n- **Status**: open"],
    ["quotes that join two rows", 'Found 2 rows:\nid\tn\n1\t"a\n2\tb"\n9\tc'],
    ["a sentence where a row is due", "Showing 2 of 9\nBuy milk.\na/b\nc/d"],
    ["a second list", `Open:\n${json}\nClosed:\n${json}`],
    ["entries after JSON", "Found keys:\n[]\nb:1"],
  ])("is doubted for %s", (_, text) => {
    expect(list(text).doubt).toEqual(expect.any(String));
  });
});

it("takes no end from below the last row, and the last of two tokens", () => {
  const mail = "ID: 1\nSubject: a\n\nNo more results. Total: 1\n";
  expect(list(mail).notes).toEqual({});
  expect(list(`${mail}Next cursor: x\n\nNext cursor: y`).notes).toEqual({ next_cursor: "y" });
});

it("names the decoders where it needs one", () => {
  const found = readText({ structured: undefined, blocks: ["id,n\n1,2"] });
  expect(found).toMatchObject({ ok: false, message: expect.stringContaining("textFormats") });
});

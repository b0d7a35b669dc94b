import {
  appendFileSync,
  copyFileSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { Memory, Tables } from "../src/tables/index.js";
import { COMPLETE, PARTIAL, sharedTables } from "./support/tables.js";

const exportDir = mkdtempSync(join(tmpdir(), "saved-"));
afterAll(() => rmSync(exportDir, { recursive: true }));
const [shop, support] = [sharedTables({ exportDir }), sharedTables({ exportDir })];

const ORDERS = [
  { id: "1", customer: "7", total: "9.50", note: '=a,"b"\nc', tags: ["x"], paid: true, n: -1 },
  { id: "2", customer: "7", total: "100.00", note: null, tags: [], paid: false, n: null },
  {
    id: "9007199254740993",
    customer: "8",
    total: "1.25",
    note: "é",
    tags: null,
    paid: null,
    n: 0.5,
  },
];

let made = 0;
async function saved(extension, { items = ORDERS, outcome = COMPLETE, columns = "*" } = {}) {
  const name = `Orders ${++made}.${extension}`;
  await shop.tables.query(`select ${columns} from items`, {
    items: shop.fill(items, outcome).name,
    saveAs: name,
  });
  return name;
}
const read = (name, columns = "count(*) n") =>
  support.tables.query(`select ${columns} from "${name}"`);
const verdict = async (name) =>
  read(name).then(({ outcome }) => `${outcome.state}/${outcome.reason}`);
const change = (name, edit) =>
  writeFileSync(join(exportDir, name), edit(readFileSync(join(exportDir, name), "utf8")));

describe.each(["jsonl", "csv"])("a .%s file that another proxy saved", (extension) => {
  it("joins with this proxy's tables, and says when it was saved", async () => {
    const sql = `select c.name, sum(o.total) total from items c join "${await saved(extension)}" o on o.customer = c.id group by 1`;
    const items = support.fill([
      { id: 7, name: "Ann" },
      { id: 8, name: "Bo" },
    ]).name;
    expect(await support.tables.query(sql, { items })).toEqual({
      outcome: {
        ...COMPLETE,
        summary: expect.stringMatching(/\(3 rows, saved 2\d{3}-[\d-]+T[\d:.]+Z\)/),
      },
      rows: [
        { name: "Ann", total: 109.5 },
        { name: "Bo", total: 1.25 },
      ],
    });
  });

  it("gives back the values that were saved", async () => {
    const rows = ORDERS.map((order) => ({ ...order, _json: JSON.stringify(order) }));
    expect((await read(await saved(extension), "*")).rows).toEqual(rows);
    const versions = await saved(extension, {
      items: [{ version: "1.1" }, { version: "1.10" }],
      columns: "version v",
    });
    expect((await read(versions, "count(distinct v) n")).rows).toEqual([{ n: 2 }]);
  });

  it.each([
    ["1.250", "1.000,50"],
    ["1,250", "1,000.50"],
  ])("still reads %s as 1250, though %s was not saved", async (...values) => {
    const name = `Marks ${++made}.${extension}`;
    const items = shop.fill(values.map((v) => ({ v, lines: [{ price: v }] }))).name;
    await shop.tables.query("select v, lines from items where v = 1250", { items, saveAs: name });
    const { rows } = await read(name, "v, v + 0 a, lines[1].price + 0 b");
    expect(rows).toEqual([{ v: values[0], a: 1250, b: 1250 }]);
  });

  it.each([[[]], [[{ a: null }]], [[{ a: "" }, { a: "x;y" }]]])(
    "is whole with the rows %j",
    async (items) => {
      const name = await saved(extension, { items, columns: "a" });
      expect(await read(name, "a")).toMatchObject({ outcome: { state: "complete" }, rows: items });
    },
  );

  it("keeps the outcome that it was saved with", async () => {
    expect(await verdict(await saved(extension, { outcome: PARTIAL }))).toBe("partial/budget");
  });

  it.each([
    ["lost its last row", (text) => text.replace(/[^\n]*\n$/, ""), "partial/file_cut"],
    ["was cut in a row", (text) => text.slice(0, -30), "partial/file_cut"],
    ["was emptied", () => "", "partial/file_cut"],
    ["had a digit changed", (text) => text.replace("9.50", "9.51"), "unverified/file_changed"],
    ["gained a row", (text) => text + /[^\n]*\n$/.exec(text)[0], "unverified/file_changed"],
  ])("is not complete once it %s, though it was read before", async (_, edit, expected) => {
    const name = await saved(extension);
    expect(await verdict(name)).toBe("complete/end");
    change(name, edit);
    expect(await verdict(name)).toBe(expected);
  });

  it("is still read after an editor has saved it again", async () => {
    const name = await saved(extension, { columns: "id, total" });
    change(name, (text) => `\uFEFF${text.replaceAll("\n", "\r\n\r\n")}`);
    expect(await read(name, "sum(total) n")).toMatchObject({
      outcome: { reason: "file_changed" },
      rows: [{ n: 110.75 }],
    });
  });
});

it("does not vouch for CSV that cannot tell empty text from NULL", async () => {
  const items = [{ a: "" }, { a: null }];
  expect(await verdict(await saved("csv", { items }))).toBe("unverified/csv_inexact");
  expect(await verdict(await saved("jsonl", { items }))).toBe("complete/end");
});

it("loads nothing that no proxy saved", async () => {
  const real = join(exportDir, await saved("jsonl"));
  const path = (name) => join(exportDir, name);
  for (const name of ["bare.jsonl", "other.jsonl"]) copyFileSync(real, path(name));
  writeFileSync(path("other.jsonl.outcome.json"), JSON.stringify({ ...COMPLETE, items: 3 }));
  symlinkSync(real, path("link.jsonl"));
  copyFileSync(`${real}.outcome.json`, path("link.jsonl.outcome.json"));
  for (const name of ["bare.jsonl", "other.jsonl", "link.jsonl", "absent.csv"]) {
    await expect(read(name)).rejects.toThrow(`No proxy has saved ${name}`);
  }
  for (const name of [real, "../bare.jsonl", "bare.jsonl.outcome.json"]) {
    await expect(read(name)).rejects.toThrow("no such table");
  }
  await expect(support.tables.query("from bare.jsonl")).rejects.toThrow('quotes: "bare.jsonl"');
});

it("refuses a file past its memory, and any file without --export-dir", async () => {
  const name = await saved("jsonl");
  appendFileSync(join(exportDir, name), " ".repeat(9 * 2 ** 20));
  await expect(read(name)).rejects.toThrow("--memory-mb");
  const plain = new Tables({ memory: new Memory(2 ** 20) });
  await expect(plain.query(`from "${name}"`).finally(() => plain.close())).rejects.toThrow(
    "--export-dir",
  );
});

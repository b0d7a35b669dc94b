// Files that `saveAs` wrote in each format must load in every later release.
import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { sharedTables } from "../../packages/proxy/test/support/tables.js";
import { root } from "../support/programs.js";

const samples = `${root}tests/formats/exports`;

describe.each(readdirSync(samples))("saved exports of format %s", (version) => {
  const { tables } = sharedTables({ exportDir: `${samples}/${version}` });

  it.each(["orders.jsonl", "orders.csv"])("%s", async (name) => {
    const sql = `select id, total, note, _json ->> '$.tags[0]' tag from "${name}" order by total desc`;
    expect(await tables.query(sql)).toMatchObject({
      // Without a checksum, nothing shows that no value was edited.
      outcome:
        version === "1" ? { state: "unverified", reason: "no_checksum" } : { state: "complete" },
      rows: [
        { id: "2", total: "100.00", note: null, tag: null },
        { id: "1", total: "9.50", note: '=a,"b"\nc', tag: "x" },
      ],
    });
  });
});

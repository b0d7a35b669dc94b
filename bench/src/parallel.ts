// A tool that takes 100 ms a call: six requests at once, with overlap, beside a plain loop.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { collect, toolPages } from "@mcp-pagination/collector";
import { race } from "./measure/race.js";
import { printTable } from "./measure/table.js";

const SIZE = 100;
const all = Array.from({ length: Number(process.argv[2] ?? 14_950) }, (_, id) => ({ id }));

const table = [];
for (const by of ["offset", "page"] as const) {
  let requests = 0;
  const ask = async (at: number, size: number): Promise<typeof all> => {
    requests++;
    await sleep(100);
    const start = by === "page" ? (at - 1) * size : at;
    return all.slice(start, start + size);
  };

  const plain = async (): Promise<void> => {
    const items: typeof all = [];
    for (let page = 1; ; page++) {
      const rows = await ask(by === "page" ? page : items.length, SIZE);
      if (rows.length === 0) break;
      items.push(...rows);
    }
    assert.deepEqual(items, all);
  };

  const pages = toolPages(
    async ({ arguments: { at, size } }) => ({
      content: [],
      structuredContent: { rows: await ask(Number(at), Number(size)) },
    }),
    "rows",
    {},
    {
      profile: {
        items: "rows",
        key: "id",
        step: { by, argument: "at" },
        size: { argument: "size", default: SIZE },
      },
    },
  );
  const ours = async (): Promise<void> => {
    requests = 0;
    const { items, outcome } = await collect(pages, { concurrency: 6 });
    assert.equal(outcome.state, "complete");
    assert.deepEqual(items, all);
  };

  const ms = await race({ plain, ours }, { rounds: 1, warmUp: 0 });
  table.push([by, ms.plain, ms.ours, requests, ms.plain / ms.ours]);
}
printTable(
  `Reading ${all.length.toLocaleString("en-US")} rows at ${SIZE} a page and 100 ms a call`,
  ["Paged by", "Plain loop, ms", "Six at once, ms", "Its requests", "Times as fast"],
  table,
);

import assert from "node:assert/strict";
import type { Position, Source } from "@mcp-pagination/contract";
import { race } from "../measure/race.js";
import { printTable } from "../measure/table.js";

export const PAGE = 100;

export function rowsAsked(): number {
  const rows = Number(process.argv[2] ?? 1_000_000);
  if (Number.isSafeInteger(rows) && rows >= 10_000) return rows;
  throw new Error("ROWS must be 10000 or more.");
}

/** Rows are numbered from 1, in their order. */
export interface Numbered {
  readonly number: number;
}

interface Entrants {
  readonly title: string;
  readonly depth: number;
  /** The most that the deep page may cost, in first pages. */
  readonly target: number;
  /** A new source, over the rows from this number on, or over all. */
  source(from?: number): Source<Numbered>;
  skip(): Promise<Numbered[]>;
}

/** Times a page at a depth, beside the first page and beside `skip`. */
export async function atDepth(entrants: Entrants): Promise<void> {
  const { title, depth, target } = entrants;
  const { next: deep } = await entrants.source(depth).read({ limit: 1 });
  assert(deep);
  const read = async (after?: Position): Promise<Numbered[]> =>
    (await entrants.source().read({ after, limit: PAGE })).items;

  // A walk reads page after page, so each turn is several, and the fast ones are not timed cold.
  const TURN = 20;
  const pages = (count: number, from: number, page: () => Promise<Numbered[]>) => async () => {
    for (let turn = 0; turn < count; turn++) {
      const rows = await page();
      assert.deepEqual([rows[0]?.number, rows[PAGE - 1]?.number], [from + 1, from + PAGE]);
    }
  };
  const ms = await race(
    {
      first: pages(TURN, 0, read),
      deep: pages(TURN, depth, () => read(deep)),
      skip: pages(1, depth, () => entrants.skip()),
    },
    { rounds: 15, warmUp: 3 },
  );
  printTable(
    `${title}: a page of ${PAGE}, median ms`,
    ["Depth", "First page", "Deep page", "skip", "Deep ÷ first", "Target", "skip ÷ deep"],
    [
      [
        depth,
        ms.first / TURN,
        ms.deep / TURN,
        ms.skip,
        ms.deep / ms.first,
        `≤ ${target}`,
        (ms.skip * TURN) / ms.deep,
      ],
    ],
  );
}

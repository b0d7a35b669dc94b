import fc from "fast-check";
import { expect, it } from "vitest";
import { askMany, keepsValues } from "./support/questions.js";
import { sharedTables } from "./support/tables.js";

const shared = sharedTables({ mb: 2 });
const CASES = Number(process.env.TABLE_CASES ?? 10_000);
const LONG = { timeout: 1_800_000 };

it("answers none of 10,000 questions wrongly, and refuses no common spelling", LONG, async () => {
  const { wrong, unfair, right, refused } = await askMany(shared, CASES, 2);
  console.info({ right, refused, wrong: wrong.length, unfair: unfair.length });
  expect({ wrong: wrong.slice(0, 5), unfair: unfair.slice(0, 5) }).toEqual({
    wrong: [],
    unfair: [],
  });
  expect(right + refused).toBe(CASES);
});

it("changes no value and merges no two, whatever a column holds", LONG, () =>
  fc.assert(keepsValues(shared), { numRuns: CASES / 5 }),
);

import fc from "fast-check";
import { expect, it } from "vitest";
import { askMany, keepsValues } from "./support/questions.js";
import { sharedTables } from "./support/tables.js";

const shared = sharedTables();

it("answers generated questions rightly, or refuses them", async () => {
  const { wrong, unfair, right } = await askMany(shared, 120, 1);
  expect({ wrong, unfair }).toEqual({ wrong: [], unfair: [] });
  expect(right).toBeGreaterThan(60);
});

it("changes no value and merges no two", () => fc.assert(keepsValues(shared), { numRuns: 40 }));

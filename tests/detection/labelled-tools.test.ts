import { expect, it } from "vitest";
import { dataDir } from "../support/services.js";
import { scoreHalf } from "./labelled-tools.js";

it.skipIf(!dataDir).each([0, 1] as const)("finds how the tools of half %i page", (half) => {
  const { paging, right, others, takenToPage } = scoreHalf(dataDir!, half);
  expect(right / paging).toBeGreaterThanOrEqual(0.92);
  expect(takenToPage / others).toBeLessThanOrEqual(0.03);
});

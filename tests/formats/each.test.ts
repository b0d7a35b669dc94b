// When the checkpoint was made, A had failed on its second page, B had one result still to hand
// over, C had been stopped, and D had not begun.
import { expect, it } from "vitest";
import { readLogs } from "./each-tools.js";
import { checkpoint, handed } from "./each.json" with { type: "json" };

it("the checkpoint of a call for each row resumes, with each result once", async () => {
  const { ids, calls, outcome } = await readLogs({ resume: checkpoint });
  const all = [..."ABCD"].flatMap((key) => [1, 2, 3, 4].map((n) => key + n));
  expect([[...handed, ...ids].sort(), outcome.state]).toEqual([all, "complete"]);
  expect(outcome.itemsBefore).toBe(handed.length);
  expect(calls.map(({ issue }) => issue)).not.toContain("B");
});

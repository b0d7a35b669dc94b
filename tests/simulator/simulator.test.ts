// The long run is a benchmark. To see one walk: npx tsx bench/src/simulate.ts --seed SEED
import { expect, it } from "vitest";
import { THIS_CHECKOUT } from "./library.js";
import { PLANTED } from "./planted.js";
import { plainScenarioOf, scenarioOf } from "./scenario.js";
import { countOf, scoreSeeds, seedsFrom, TOOLS } from "./score.js";
import { simulatorOf } from "./simulator.js";
import { shortfalls } from "./targets.js";

const simulate = simulatorOf(THIS_CHECKOUT);

it("keeps the promise in 1,000 walks over changing data", async () => {
  const [score] = await scoreSeeds(seedsFrom(0, 1000), simulate);
  expect(shortfalls(score), JSON.stringify(score.faults, null, 1)).toEqual([]);
  for (const tool of TOOLS) {
    const share =
      countOf(score, "legal and truly complete", [tool]) / countOf(score, "legal", [tool]);
    expect(share, tool).toBeGreaterThan(0.6);
  }
}, 120_000);

// Kinds of loss that come about once in a million walks.
it.each([
  [165692, "a filtered row is deleted"],
  [338006, "a filtered row is deleted, by page number"],
  [592167, "the first window is empty and narrow"],
  [723141, "a fault stops the recount under a silent cap"],
  [888930, "a row moves between the probes of pages 0 and 1"],
  [1053019, "a row moves before the probe of page 1"],
  [523165, "both passes go back over the same rows"],
  [3158504, "a row moves unseen before the probe of page 1"],
])("keeps the promise in walk %i, where %s", async (seed) => {
  const [score] = await scoreSeeds(seedsFrom(seed, 1), simulate, { draw: plainScenarioOf });
  expect(shortfalls(score)).toEqual([]);
});

it.each([
  [20160469, "both passes go back, and the list then shrinks"],
  [20228754, "both passes go back over one row"],
  [20184698, "a page past an empty one is cut, and has nothing new after the resume"],
  [21109722, "a page past an empty one holds only a row that came out of turn"],
  [34385266, "a deletion draws the only row back onto an empty first page"],
  [37124104, "the second pass stops at an empty window that the first had crossed"],
  [60775297, "an insertion pushes the last row into an empty window"],
  [61430256, "plain pages overlap by chance, and their flag is wrong"],
  [58733957, "one server error meets the request for a larger page"],
  [22135894, "the last page's count of what remains matches by chance"],
  [22223003, "only pages that were set aside had crossed an empty window"],
  [22322393, "the only page is read again after the list has shifted"],
])("loses and repeats no row under complete in walk %i, where %s", async (seed) => {
  const { outcome, missing, repeated } = await simulate(scenarioOf(seed));
  expect(outcome.state === "complete" ? [...missing, ...repeated] : []).toEqual([]);
});

it.each(PLANTED)("catches the fault that $fault", async ({ library, finding, only }) => {
  const faulty = simulatorOf(library);
  for (const seed of seedsFrom(0, 5000)) {
    const scenario = scenarioOf(seed);
    if (!only(scenario) || (await faulty(scenario)).finding !== finding) continue;
    expect((await simulate(scenario)).finding).not.toBe(finding);
    return;
  }
  expect.fail(`No walk ended as a ${finding}.`);
});

it("replays a seed request for request", async () => {
  for (const seed of seedsFrom(0, 20)) {
    const traces = [[], []];
    for (const trace of traces) await simulate(scenarioOf(seed), (line) => trace.push(line));
    expect(traces[0].length).toBeGreaterThan(1);
    expect(traces[1]).toEqual(traces[0]);
  }
});

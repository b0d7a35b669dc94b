import { expect, it } from "vitest";
import { THIS_CHECKOUT } from "./library.js";
import { modelOf } from "./pages-alone.js";
import { scenarioOf } from "./scenario.js";
import { seedsFrom } from "./score.js";

/** The seeds of our own tool's walks, by how each ended. */
async function endings(library, count) {
  const walk = modelOf(library);
  const seeds = {};
  for (const seed of seedsFrom(0, count)) {
    const scenario = scenarioOf(seed);
    if (scenario.tool === "ours") (seeds[await walk(scenario)] ??= []).push(seed);
  }
  return seeds;
}

it("never tells a model complete with a stable row missing", async () => {
  const seeds = await endings(THIS_CHECKOUT, 1000);
  expect(seeds["false complete"]).toBeUndefined();
  expect(seeds["truly complete"].length).toBeGreaterThan(1.5 * seeds.unverified.length);
}, 60_000);

it("catches a source that trusts every token", async () => {
  const apiSource = (options) => THIS_CHECKOUT.apiSource({ ...options, consistency: "live" });
  expect(await endings({ ...THIS_CHECKOUT, apiSource }, 300)).toHaveProperty("false complete");
}, 60_000);

it.each([
  [10341, "a thin first page comes before an empty window"],
  [18760, "a flag that was wrong once is wrong again"],
  [19155, "a row that was read moves to the end of the page past a false flag"],
])("is not deceived in walk %i, where %s", async (seed) => {
  const ending = await modelOf(THIS_CHECKOUT)({ ...scenarioOf(seed), tool: "ours" });
  expect(["truly complete", "unverified"]).toContain(ending);
});

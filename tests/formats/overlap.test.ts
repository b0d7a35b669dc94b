// Checkpoints and tokens of the kinds that came after the samples in samples/1, each after 35 items.
import { expect, it, onTestFinished, vi } from "vitest";
import { READERS, TOOLS } from "./overlap-tools.js";
import { checkpoints, moment, tokens } from "./overlap.json" with { type: "json" };

const rest = Array.from({ length: 25 }, (_, at) => at + 36);

it.each(Object.keys(READERS))("the checkpoint of %s resumes", async (name) => {
  const { items, outcome } = await READERS[name]({ resume: checkpoints[name] });
  expect([items.map(({ id }) => id), outcome.state]).toEqual([rest, "complete"]);
});

it.each(Object.keys(TOOLS))("the token of %s opens", async (name) => {
  vi.useFakeTimers({ now: moment, toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const result = await TOOLS[name].call({ arguments: { continuation: tokens[name] } });
  const { items, coverage } = result.structuredContent;
  expect([items.map(({ id, line }) => id ?? line), coverage.state]).toEqual([rest, "complete"]);
});

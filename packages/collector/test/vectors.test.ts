import { expect, it } from "vitest";
import { vectors } from "../../contract/vectors.json" with { type: "json" };
import { collect, toolPages } from "../src/index.js";

it.each(vectors)("$name", async ({ calls, outcome, items }) => {
  const tool = async ({ arguments: { continuation = null } }) => {
    const { page } = calls.find((call) => call.continuation === continuation);
    return { content: [], structuredContent: page, isError: page.coverage.state === "failed" };
  };
  const collected = await collect(toolPages(tool, "list"));
  expect(collected.outcome).toMatchObject(outcome);
  expect(collected.items).toEqual(items);
});

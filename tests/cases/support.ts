import { expect } from "vitest";

export { walkTool } from "../../packages/collector/test/support/foreign.js";
export { text } from "../../packages/collector/test/support/scripts.js";

/** Ids that are no positions: 1000, 1007, 1014… */
export const rows = (count: number) =>
  Array.from({ length: count }, (_, n) => ({ id: 1000 + 7 * n, title: `Row ${n}` }));

export const refused = (words: string) => ({
  content: [{ type: "text", text: words }],
  isError: true,
});

/** An opaque token for the last row of a page, and the index after that row. */
export const tokenOf = (page) => `k${page.at(-1).id.toString(36)}zq`;
export const after = (all, token) =>
  token ? all.findIndex((row) => tokenOf([row]) === token) + 1 : 0;

const spelled = (items) => items.map((item) => JSON.stringify(item)).sort();

export function expectAll({ items }, all) {
  expect(items).toHaveLength(all.length);
  expect(spelled(items)).toEqual(spelled(all));
}

export function expectComplete(walk, all) {
  expect(walk.outcome.state, walk.outcome.summary).toBe("complete");
  expectAll(walk, all);
}

export function expectAllOrDoubt(walk, all) {
  if (walk.outcome.state === "complete") expectAll(walk, all);
  else expect(["unverified", "partial"]).toContain(walk.outcome.state);
}

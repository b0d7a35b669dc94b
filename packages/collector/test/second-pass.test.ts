import { describe, expect, it } from "vitest";
import { collect, toolPages, type Profile, type WalkOptions } from "../src/index.js";
import { walkTool, type Args } from "./support/foreign.js";
import { BY_OFFSET, rows, script, text, verdict } from "./support/scripts.js";

const profile = { ...BY_OFFSET, incomplete: "cut" };
const pass = (...lists: object[][]) => [...lists, []].map((each) => ({ rows: each, total: 4 }));
const whole = pass(rows(0, 2), rows(2, 4));

async function confirm(answers: object[], options: WalkOptions = {}) {
  const pages = toolPages(script(...answers.map(text)), "t", {}, { profile });
  return (await collect(pages, { confirm: true, retry: false, ...options })).outcome;
}

it("runs although the total agrees", async () => {
  expect(await confirm([...whole, ...whole])).toMatchObject({ state: "complete", pages: 6 });
});

it("outweighs a total that a deletion and an insertion left as it was", async () => {
  const outcome = await confirm([...pass(rows(0, 2), rows(3, 5)), ...pass(rows(1, 3), rows(3, 5))]);
  expect(verdict(outcome)).toBe("unverified/offset_paging");
  expect(outcome.summary).toContain("A second pass gave other items");
});

it.each<[string, object[], WalkOptions]>([
  ["failed/access_denied", [{ error: "forbidden", status: 403 }], {}],
  ["partial/budget", whole, { budget: { bytes: 50 } }],
  ["partial/gaps", [{ ...whole[0], cut: true }], {}],
  ["partial/no_progress", [whole[0]!], {}],
  ["partial/count_mismatch", pass(rows(0, 2)), {}],
])("ends %s for what it meets, with no checkpoint", async (expected, second, options) => {
  const outcome = await confirm([...whole, ...second], options);
  expect([verdict(outcome), outcome.items, outcome.checkpoint]).toEqual([expected, 4, undefined]);
  expect(outcome.summary).toContain("the second pass could not confirm them");
  expect(outcome.gaps).toHaveLength(Number(expected === "partial/gaps"));
});

it("is cancelled, not complete, when it is stopped", async () => {
  const controller = new AbortController();
  const outcome = await confirm([...whole, ...whole], {
    signal: controller.signal,
    onEvent: ({ type }) => type === "confirm" && controller.abort(),
  });
  expect([verdict(outcome), outcome.checkpoint]).toEqual(["partial/cancelled", undefined]);
});

it("confirms a pass that met a repeat, where both agree with the total", async () => {
  const repeating = pass(rows(0, 2), rows(1, 3), rows(3, 4));
  const outcome = await confirm([...repeating, ...whole], { overlap: false });
  expect(outcome).toMatchObject({ state: "complete", items: 4, duplicates: 1 });
});

it("does not excuse a shortfall by a total that has grown since", async () => {
  const capped = (total: number) => [
    { rows: rows(0, 2), total },
    { rows: rows(2, 4) },
    { rows: [] },
  ];
  const outcome = await confirm([...capped(8), ...capped(12)], { overlap: false });
  expect(verdict(outcome)).toBe("unverified/no_end_signal");
});

describe("two passes that give the same items", () => {
  const page = (id: number | undefined, more: boolean) => ({
    rows: id === undefined ? [] : [{ id }],
    more,
  });
  const stateOf = async (step: Profile["step"], answers: object[]) => {
    const profile = { items: "rows", key: "id", more: "more", step };
    const pages = toolPages(script(...answers.map(text)), "t", {}, { profile });
    return (await collect(pages, { confirm: true, overlap: false })).outcome.state;
  };

  it("must pass as many filtered positions", async () => {
    const step = { by: "token", argument: "at", next: "next", byOffset: true } as const;
    const over = (vacant: number) => [
      { ...page(1, true), next: 1 },
      ...rows(0, vacant).map((_, at) => ({ ...page(undefined, true), next: at + 2 })),
      page(undefined, false),
    ];
    expect(await stateOf(step, [...over(2), ...over(2)])).toBe("complete");
    expect(await stateOf(step, [...over(2), ...over(1)])).toBe("unverified");
  });

  it("must not each see another item move", async () => {
    const step = { by: "offset", argument: "at" } as const;
    const moving = (id: number) => [page(1, true), page(2, true), page(id, false)];
    expect(await stateOf(step, [...moving(2), ...moving(1)])).toBe("unverified");
  });

  it("must not both leap over windows of unknown width", async () => {
    const hollow = ({ offset = 0 }: Args) => ({ rows: [], more: offset < 900 });
    const profile = { ...BY_OFFSET, more: "more", size: { argument: "limit", default: 100 } };
    const walked = await walkTool("", hollow, { profile, walk: { confirm: true } });
    expect(walked.verdict).toBe("unverified/offset_paging");
  });

  const ours = (coverage: object, count = 2) => ({
    coverage: {
      state: "complete",
      walk: "w",
      key: ["id"],
      consistency: "best-effort",
      ...coverage,
    },
    items: rows(0, count),
  });

  it.each([
    ["complete", ours({ checksum: "a" })],
    ["unverified", ours({ checksum: "b" })],
    ["unverified", ours({})],
    ["complete", ours({ consistency: "live" }, 1)],
    ["unverified", ours({ consistency: "live" }, 3)],
  ])("of the contract end %s after %j", async (state, second) => {
    const pages = toolPages(script(...[ours({ checksum: "a" }), second].map(text)), "t");
    expect((await collect(pages)).outcome.state).toBe(state);
  });
});

it.each([
  [[120], "complete/end"],
  [[110, 120, 130], "unverified/offset_paging"],
  [[20, 140], "unverified/offset_paging"],
])("creeps over windows that are filtered down to %j", async (shown, expected) => {
  const sparse = ({ offset = 0, limit }: Args) => ({
    rows: rows(0, 150)
      .slice(offset, offset + limit)
      .filter(({ id }) => shown.includes(id)),
    more: offset + limit < 150,
  });
  const profile = { ...BY_OFFSET, more: "more", size: { argument: "limit", default: 100 } };
  const { ids, verdict: end } = await walkTool("", sparse, { profile, walk: { confirm: true } });
  expect([ids, end]).toEqual([shown, expected]);
});

it("does not take an offset that goes in a circle for one that creeps", async () => {
  const circle = ({ offset = 0 }: Args) => ({
    rows: rows(offset % 400, (offset % 400) + 50),
    more: true,
  });
  const profile = { ...BY_OFFSET, more: "more", size: { argument: "limit", default: 100 } };
  const walked = await walkTool("", circle, {
    profile,
    walk: { overlap: false, budget: { bytes: 1e6 } },
  });
  expect(walked.verdict).toBe("partial/no_progress");
});

import { STAND_FAULTS } from "@mcp-pagination/testkit";
import { describe, expect, it } from "vitest";
import { checkStand, found, withVerdict } from "./verdicts.js";

it.each(["v1", "v2"])("passes an honest server on every check, with %s", async (generation) => {
  const { checks, ok } = await checkStand({}, {}, generation);
  expect(checks.filter(({ verdict }) => verdict !== "pass")).toEqual([]);
  expect([ok, checks.length]).toEqual([true, 4 * 8 + 11]);
});

// The fault, the check that must fail, and whether a catalog can show it too.
const FAILURES = [
  ["loop", "ends", true],
  ["loop-fresh-tokens", "ends", true],
  ["endless", "ends", true],
  ["dropped-cursor", "ends", true],
  ["expiry", "ends", true],
  ["source-failure", "ends", true],
  ["cut-off", "ends", true],
  ["no-continuation", "ends"],
  ["invalid-page", "valid", true],
  ["duplicate-page", "repeats", true],
  ["boundary-repeat", "repeats", true],
  ["boundary-loss", "page-sizes"],
  ["small-page-ends", "page-sizes"],
  ["dropped-next-cursor", "page-sizes"],
  ["early-end", "totals"],
  ["page-total", "totals"],
  ["wrong-delivered", "totals"],
  ["single-use-token", "replay"],
  ["unstable-replay", "replay", true],
  ["junk-restarts", "junk-token", true],
  ["junk-restarts", "altered-token", true],
  ["junk-ends", "junk-token", true],
  ["junk-ends", "altered-token", true],
  ["unbound-arguments", "changed-arguments"],
  ["unbound-user", "second-identity", true],
];

describe.each(FAILURES)("with the fault %s, %s", (fault, id, inCatalogs) => {
  const subjects = [["rows", "list_rows"], ...(inCatalogs ? [["prompts", "prompts/list"]] : [])];
  it.each(subjects)("fails for %s", async (list, subject) => {
    const sizes = { tools: 15, resources: 0, templates: 0, prompts: 0, [list]: 45 };
    const report = await checkStand(
      { faults: [fault], faultyLists: [list], sizes },
      { maxPages: 150 },
    );
    expect(found(report, subject, id)).toMatchObject({ verdict: "fail", mend: expect.any(String) });
    expect(report.ok).toBe(false);
    expect(withVerdict(report, "fail").filter((name) => name.startsWith("tools/"))).toEqual([]);
  });
});

it("fails a null cursor in catalogs, and not in the tool", async () => {
  const failed = withVerdict(await checkStand({ faults: ["null-cursor"] }), "fail");
  expect(failed).toHaveLength(4);
  expect(failed.every((name) => name.endsWith("/list valid"))).toBe(true);
});

it('fails "" for ever', async () => {
  const report = await checkStand({ faults: ["empty-cursor-loop"] });
  expect(found(report, "tools/list", "ends").verdict).toBe("fail");
});

const legal = Object.keys(STAND_FAULTS).filter((fault) => STAND_FAULTS[fault].startsWith("Legal"));

it.each([...legal, "expiry-once", "rate-limit"])("fails nothing on %s", async (fault) => {
  const { checks } = await checkStand({ faults: [fault] });
  expect(checks.filter(({ verdict }) => verdict === "fail")).toEqual([]);
});

it.each([
  ["oversized-page", "host-limits", "warn"],
  ["constant-token", "replay", "warn"],
  ["offset-tokens", "second-identity", "warn"],
  ["offset-tokens", "changed-arguments", "warn"],
  ["ignored-page-size", "page-sizes", "skip"],
  ["changing-data", "page-sizes", "warn"],
  ["gap", "ends", "warn"],
  ["expiry-once", "ends", "warn"],
  ["rate-limit", "ends", "warn"],
  ["rate-limit", "repeats", "skip"],
  ["rate-limit-once", "ends", "pass"],
])("on %s, gives %s the verdict %s", async (fault, id, verdict) => {
  expect(found(await checkStand({ faults: [fault] }), "list_rows", id).verdict).toBe(verdict);
});

it.each(["changing-data", "no-key"])("finds a loss in spite of %s", async (fault) => {
  const report = await checkStand({ faults: [fault, "boundary-loss"] });
  expect(found(report, "list_rows", "page-sizes").verdict).toBe("fail");
});

it("fails a page that stdio cannot carry, and warns of a catalog of over 64 pages", async () => {
  const huge = { faults: ["oversized-page"], faultyLists: ["prompts"], sizes: { prompts: 700 } };
  const report = await checkStand({ ...huge, pageSize: 700 }, { second: undefined });
  expect(withVerdict(report, "fail")).toEqual(["prompts/list host-limits"]);
  const long = await checkStand({ sizes: { prompts: 700 } });
  expect(withVerdict(long, "warn")).toEqual(["prompts/list host-limits"]);
});

describe("a walk cut by the bound", () => {
  it("proves nothing, and keeps the requests bounded", async () => {
    const report = await checkStand({ sizes: { rows: 50_000 } }, { maxPages: 8 });
    const verdicts = ["ends", "repeats", "page-sizes", "totals"].map(
      (id) => found(report, "list_rows", id).verdict,
    );
    expect(verdicts).toEqual(["warn", "skip", "skip", "skip"]);
    expect(report.requests).toBe(report.stand.requests.length - 2);
    expect(report.requests).toBeLessThan(200);
  });

  it("still shows a loss in the part that was read", async () => {
    const options = { sizes: { rows: 50_000 }, faults: ["boundary-loss"] };
    const report = await checkStand(options, { maxPages: 8 });
    expect(found(report, "list_rows", "page-sizes").verdict).toBe("fail");
  });
});

it("calls no tool that was not named", async () => {
  const called = ({ stand }) => [
    ...new Set(
      stand.requests.filter((at) => at.method === "tools/call").map((at) => at.params.name),
    ),
  ];
  expect(called(await checkStand({}))).toEqual(["list_rows"]);
  expect(called(await checkStand({}, { tool: undefined }))).toEqual([]);
});

import { describe, expect, it } from "vitest";
import { PaginationError } from "../../src/index.js";
import { byId, code, ids, range, rows, secrets, setUp, user } from "./harness.js";

const source = () => byId(rows(5));

describe.each([
  ["handles", {}],
  ["sealed tokens", { secrets }],
])("with %s", (_, options) => {
  it("refuses another user, another tenant, no user and another tool, all alike", async () => {
    const { call, pager } = setUp({ source }, options);
    const { continuation } = await call({ pageSize: 2 }, user("u1"));
    const junk = await call({ continuation: "junk" }, user("u1"));
    for (const context of [user("u2"), user("u1", "globex"), {}]) {
      expect(await call({ continuation }, context)).toEqual(junk);
    }
    const other = setUp({ source }, { pager }, "other");
    expect(code(await other.call({ continuation }, user("u1")))).toBe("invalid_continuation");
    expect(ids([await call({ continuation }, user("u1"))])).toEqual([3, 4, 5]);
  });
});

it("refuses an authenticated call that has no subject", async () => {
  for (const sub of [undefined, null, "", {}]) {
    expect(code(await setUp({ source }).call({}, user(sub)))).toBe("access_denied");
  }
  const { call } = setUp({ source }, { identify: undefined });
  expect(code(await call({}, user("u1")))).toBe("access_denied");
});

describe("authorize", () => {
  function withRights(initial) {
    const rights = { readable: initial };
    const authorize = () => ({
      scope: { projects: rights.readable },
      denied: ["a", "b", "c"].filter((project) => !rights.readable.includes(project)),
    });
    const { pages } = setUp({ source, authorize });
    return (later = initial) => pages({ pageSize: 2 }, {}, () => (rights.readable = later));
  }

  it("shows a denied project from page 1 to the last", async () => {
    const pages = await withRights(["a", "b"])();
    expect(ids(pages)).toEqual(range(5));
    for (const { coverage } of pages) {
      expect(coverage).toMatchObject({
        state: "partial",
        scope: { projects: ["a", "b"] },
        gaps: [{ reason: "access_denied", detail: "c" }],
      });
    }
  });

  it.each([[["a"]], [["a", "b", "c"]], [["a", "c"]], [[]]])(
    "ends the walk when the rights become %j",
    async (later) => {
      expect((await withRights(["a", "b"])(later)).map(code)).toEqual([
        undefined,
        "access_changed",
      ]);
    },
  );

  it("does not mind the order of the rights", async () => {
    const pages = await withRights(["a", "b", "c"])(["c", "a", "b"]);
    expect(pages.at(-1).coverage.state).toBe("complete");
  });

  it("fails where nothing is readable", async () => {
    expect((await withRights([])()).map(code)).toEqual(["access_denied"]);
    const authorize = () => Promise.reject(new PaginationError("access_denied"));
    expect(code(await setUp({ source, authorize }).call())).toBe("access_denied");
  });

  it.each([[false], [undefined], [null], [[]], [{ allowed: false }]])(
    "sends nothing when it returns %j",
    async (answer) => {
      expect(code(await setUp({ source, authorize: () => answer }).call())).toBe("source_failed");
    },
  );

  it("does not take an empty list beside another grant for a refusal", async () => {
    const authorize = () => ({ scope: { project: "a", labels: [] }, denied: ["b"] });
    expect(ids([await setUp({ source, authorize }).call()])).toEqual(range(5));
  });

  it("keeps a long list of denials from filling the page", async () => {
    const denied = range(5000).map((n) => `project-${n}`);
    const { coverage, items } = await setUp({ source, authorize: () => ({ denied }) }).call();
    expect(items).toHaveLength(5);
    expect(coverage.gaps.at(-1).detail).toBe("and 4980 more");
  });
});

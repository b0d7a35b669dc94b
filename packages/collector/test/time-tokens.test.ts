// The token is the last row's time. Two rows of one time may meet at the edge of a page.
import { describe, expect, it } from "vitest";
import { walkTool } from "./support/foreign.js";
import { refused } from "./support/list.js";

const START = 1_700_000_000_000;
const SPELLINGS = {
  ISO: (ms: number) => new Date(ms).toISOString(),
  seconds: (ms: number) => ms / 1000,
  "milliseconds as text": String,
};

describe.each(Object.entries(SPELLINGS))("in %s", (_, spell) => {
  const rowsOf = (count: number, tiedAt = -1) =>
    Array.from({ length: count }, (_, at) => ({
      id: `r${at}`,
      created: spell(START + 60_000 * (at === tiedAt ? at - 1 : at)),
    }));

  function server(all, { inclusive = false, alwaysToken = false } = {}) {
    return ({ cursor }) => {
      const rest = all.filter(({ created }) => !cursor || created > cursor || (inclusive && String(created) === String(cursor))); // prettier-ignore
      const rows = rest.slice(0, 10);
      const more = alwaysToken ? rows.length > 0 : rest.length > 10;
      return { rows, nextCursor: more ? rows.at(-1).created : null };
    };
  }

  it("is never complete without a row, wherever the one tie lies", async () => {
    for (let tiedAt = 1; tiedAt < 47; tiedAt++) {
      const { items, verdict } = await walkTool("cursor:s", server(rowsOf(47, tiedAt)));
      if (verdict === "complete/end") expect(items, `tie at ${tiedAt}`).toHaveLength(47);
      else expect(verdict).toBe("unverified/no_key");
    }
  });

  it.each([{}, { inclusive: true }, { alwaysToken: true }])(
    "is complete with no tie, at any length, with %j",
    async (options) => {
      for (let count = 11; count < 42; count++) {
        const all = rowsOf(count);
        const { items, verdict, outcome } = await walkTool("cursor:s", server(all, options));
        expect([verdict, items], outcome.summary).toEqual(["complete/end", all]);
        if (!options.inclusive) expect(outcome.duplicates).toBe(0);
      }
    },
  );

  it("resumes from any stop with each row once", async () => {
    const all = rowsOf(35);
    for (let items = 1; items < 35; items++) {
      const first = await walkTool("cursor:s", server(all), { walk: { budget: { items } } });
      const walk = { resume: first.outcome.checkpoint };
      const rest = await walkTool("cursor:s", server(all), { walk });
      expect([rest.verdict, [...first.items, ...rest.items]]).toEqual(["complete/end", all]);
    }
  });

  it("sends the server's own token where it refuses any other", async () => {
    const all = rowsOf(35);
    const issued = new Set<string>();
    const { items, verdict } = await walkTool("cursor:s", ({ cursor }) => {
      if (cursor && !issued.has(String(cursor))) return refused("400 Invalid cursor");
      const page = server(all)({ cursor });
      issued.add(String(page.nextCursor));
      return page;
    });
    expect([verdict, items]).toEqual(["complete/end", all]);
  });
});

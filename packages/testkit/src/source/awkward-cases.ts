import assert from "node:assert/strict";
import { inspect } from "node:util";
import type { Cases, LoadedFixture } from "./options.js";
import { assertSame, batches, drain } from "./reading.js";

/** What every walk must give. One read that takes in all the rows has no position to get wrong. */
export async function wholeOf<Item>(fixture: LoadedFixture<Item>, count: number): Promise<Item[]> {
  const source = (): ReturnType<typeof fixture.source> => fixture.source();
  const items = fixture.expected ?? (await drain({ source, expected: [] }, [count + 1]));
  const distinct = new Set(items.map((item) => inspect(item, { depth: null }))).size;
  assert(
    items.length === count && distinct === count,
    `${count} rows were to be loaded, but the whole set has ${items.length} items, ${distinct} of them distinct. Store every row, with its id.`,
  );
  return [...items];
}

/** Added to `live` where the rows are the suite's own. */
export const anchorCases: Cases = {
  async "loses nothing when the last item of every page is deleted"(fixture) {
    assert(
      fixture.remove !== undefined,
      "This case deletes items: give the fixture a remove method.",
    );
    const read = [];
    for await (const { items } of batches(fixture, [2, 1])) {
      read.push(...items);
      for (const last of items.slice(-1)) await fixture.remove(last);
    }
    assertSame(read, fixture.expected, "With each anchor deleted");
  },
};

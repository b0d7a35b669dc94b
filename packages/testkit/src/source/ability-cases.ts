import assert from "node:assert/strict";
import type { ItemKey, Position } from "@mcp-pagination/contract";
import type { Cases, SourceAbility, SourceFixture } from "./options.js";
import { assertSame, batches, carried, drain } from "./reading.js";

async function remove<Item>(fixture: SourceFixture<Item>, items: readonly Item[]): Promise<void> {
  assert(
    fixture.remove !== undefined,
    "This case deletes items: give the fixture a remove method.",
  );
  for (const item of items) await fixture.remove(item);
}

/** The position after the fifth item, which is in the middle of a batch. */
async function afterFive<Item>(fixture: SourceFixture<Item>): Promise<Position> {
  let index = 4;
  for await (const batch of batches(fixture, [3])) {
    if (index < batch.items.length) return carried(batch.positionAfter(index), "positionAfter");
    index -= batch.items.length;
  }
  assert.fail("The walk ends before its fifth item.");
}

const survives =
  (from: number, to: number): Cases[string] =>
  async (fixture) => {
    const after = await afterFive(fixture);
    await remove(fixture, fixture.expected.slice(from, to));
    const rest = fixture.expected.slice(Math.max(5, to));
    assertSame(await drain(fixture, [3], after), rest, 'A source that is not "best-effort"');
  };

async function readAll<Item>(fixture: SourceFixture<Item>, limit: number, withItems: boolean) {
  const whole = await fixture.source().readAll?.({ limit, withItems });
  assert(whole, "The source has no readAll, which is also where a lookup's keys come from.");
  return { ...whole, keys: whole.keys.map((key) => carried(key, "A key") as ItemKey) };
}

export const abilityCases: Record<SourceAbility, Cases> = {
  live: {
    "loses nothing when an item already read is deleted": survives(1, 2),
    "loses nothing when the last item read is deleted": survives(4, 5),
    "loses nothing else when the next item is deleted": survives(5, 6),
  },

  readAll: {
    async "reads the whole set at once, with one distinct key for each item"(fixture) {
      const { length } = fixture.expected;
      const { keys, items } = await readAll(fixture, length + 1, true);
      assertSame(items, fixture.expected, "readAll's items");
      assertSame(keys.length, length, "The number of keys");
      assertSame(new Set(keys.map((key) => JSON.stringify(key))).size, length, "Distinct keys");
      assertSame((await readAll(fixture, length, false)).keys, keys, "The keys without items");
    },

    async "says whether the set goes on past readAll's limit"(fixture) {
      const { length } = fixture.expected;
      for (const limit of [1, length - 1, length, length + 1]) {
        const { keys, more } = await readAll(fixture, limit, false);
        const expected = { count: Math.min(limit, length), more: limit < length };
        assertSame({ count: keys.length, more }, expected, `readAll at limit ${limit}`);
      }
    },
  },

  lookup: {
    async "looks items up in the order of the keys, with a hole for a deleted one"(fixture) {
      const { keys } = await readAll(fixture, fixture.expected.length, false);
      await remove(fixture, fixture.expected.slice(2, 3));
      const found = await fixture.source().lookup?.({ keys: keys.toReversed() });
      const expected = fixture.expected.map((item, at) => (at === 2 ? undefined : item));
      assertSame(found, expected.reverse(), "The lookup");
    },
  },
};

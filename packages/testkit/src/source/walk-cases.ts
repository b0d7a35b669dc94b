import assert from "node:assert/strict";
import type { Position } from "@mcp-pagination/contract";
import type { Cases } from "./options.js";
import { assertSame, batches, carried, drain } from "./reading.js";

/** Each cut is read to the end, so on a large fixture only this many are tried. */
const MAX_CUTS = 40;

export const walkCases: Cases = {
  async "gives every item once and in order, at any limit"(fixture) {
    const { length } = fixture.expected;
    for (const limit of [1, 2, 3, 7, length - 1, length, length + 1]) {
      assertSame(await drain(fixture, [limit]), fixture.expected, `At limit ${limit}`);
    }
  },

  async "lets the limit change from read to read"(fixture) {
    assertSame(await drain(fixture, [2, 5, 1, 3]), fixture.expected, "At limits 2, 5, 1, 3");
  },

  async "resumes after any item of a batch"(fixture) {
    const cuts: Position[] = [];
    for await (const batch of batches(fixture, [4])) {
      for (const at of batch.items.keys()) {
        cuts.push(carried(batch.positionAfter(at), "positionAfter"));
      }
    }
    assert.equal(cuts.length, fixture.expected.length, "The walk has the wrong length.");
    const step = Math.ceil(cuts.length / MAX_CUTS);
    for (const [at, cut] of cuts.entries()) {
      if (at % step !== 0 && at !== cuts.length - 1) continue;
      const rest = await drain(fixture, [cuts.length], cut);
      assertSame(rest, fixture.expected.slice(at + 1), `Cut after item ${at + 1}`);
    }
  },

  async "gives the same items when a position is read again"(fixture) {
    const reads: { after: Position | undefined; items: unknown[] }[] = [];
    let after: Position | undefined;
    for await (const { items, next } of batches(fixture, [3])) {
      reads.push({ after, items });
      after = next ?? undefined;
    }
    for (const read of reads.reverse()) {
      const again = await fixture.source().read({ after: read.after, limit: 3 });
      assertSame(again.items, read.items, "Reading a position again");
    }
  },

  async "states no false total and no false gap"(fixture) {
    for await (const { total, gaps = [] } of batches(fixture, [3])) {
      if (total?.exact) assertSame(total.count, fixture.expected.length, "An exact total");
      assertSame(gaps, [], "The gaps of a whole walk");
    }
  },

  async "keeps its fingerprint"(fixture) {
    const source = fixture.source();
    const before = source.fingerprint;
    await source.read({ limit: 1 });
    assertSame(fixture.source().fingerprint, before, "The fingerprint of a second source");
  },
};

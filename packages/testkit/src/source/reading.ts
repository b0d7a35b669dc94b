import assert from "node:assert/strict";
import type { Batch, Position } from "@mcp-pagination/contract";
import type { SourceFixture } from "./options.js";

/** Empty batches are legal, so a walk gets this many reads beyond one for each item. */
const SPARE_READS = 1000;

/** A position as a server gets it back: through JSON. */
export function carried(position: unknown, from: string): Position {
  const plain = (part: unknown): boolean =>
    part === null || typeof part === "string" || Number.isFinite(part);
  assert(
    Array.isArray(position) && position.every(plain),
    `${from} must be an array of strings, finite numbers and nulls.`,
  );
  return JSON.parse(JSON.stringify(position)) as Position;
}

/** The batches from a position to the end, each from a new source, the limits taken in turn. */
export async function* batches<Item>(
  fixture: SourceFixture<Item>,
  limits: readonly number[],
  after?: Position,
): AsyncGenerator<Batch<Item>> {
  for (let reads = 0; reads < fixture.expected.length + SPARE_READS; reads++) {
    const limit = limits[reads % limits.length] ?? 1;
    const batch = await fixture.source().read({ after, limit });
    const next = batch.next === null ? null : carried(batch.next, "next, unless null at the end,");
    if (next) assert.notDeepEqual(next, after, "next is the position that the read was given.");
    yield batch;
    if (!next) return;
    after = next;
  }
  assert.fail("The walk does not end: next is never null.");
}

export async function drain<Item>(
  fixture: SourceFixture<Item>,
  limits: readonly number[],
  after?: Position,
): Promise<Item[]> {
  const read: Item[][] = [];
  for await (const { items } of batches(fixture, limits, after)) read.push(items);
  return read.flat();
}

/** Without the prototypes that drivers give their rows. What cannot be copied, such as a Decimal, stays. */
function plain(value: unknown): unknown {
  try {
    return structuredClone(value);
  } catch {
    return value;
  }
}

/** Lets the assertion show its difference, and says first what was being tried. */
export function assertSame(actual: unknown, expected: unknown, trying: string): void {
  try {
    assert.deepEqual(plain(actual), plain(expected));
  } catch (error) {
    assert.fail(`${trying}: ${(error as Error).message}`);
  }
}

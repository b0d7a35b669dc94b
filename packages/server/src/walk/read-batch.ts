import type { Batch, Position, ReadRequest, Source } from "@mcp-pagination/contract";

/** A source as the core sees it. */
export interface CoreSource<Item = unknown> extends Source<Item> {
  /** It tells its items apart by their places alone, so the keys of `readAll` name no field. */
  readonly keyless?: true;
}

/** Above this, neighbouring whole numbers are one JavaScript number. */
export const isExact = (value: number): boolean => Math.abs(value) <= Number.MAX_SAFE_INTEGER;

function checkPosition(position: unknown, from: string, after: Position | undefined): Position {
  const valid =
    Array.isArray(position) &&
    position.every((part) => part === null || typeof part === "string" || Number.isFinite(part));
  if (!valid) {
    throw new TypeError(`A source's ${from} must be an array of strings, numbers and nulls.`);
  }
  if (position.some((part) => typeof part === "number" && !isExact(part))) {
    throw new TypeError(
      `A source's ${from} holds a number above 2^53, which may have been rounded past other rows. Give it as a string.`,
    );
  }
  if (after?.length === position.length && after.every((part, at) => part === position[at])) {
    throw new Error(`The source does not advance: its ${from} is the position that it was given.`);
  }
  return position as Position;
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;

/** Reads a batch, and refuses one that could end a walk early or keep it going for ever. */
export async function readBatch<Item>(
  source: Source<Item>,
  request: ReadRequest,
): Promise<Batch<Item>> {
  request.signal?.throwIfAborted();
  const batch = await source.read(request);
  const { items, next, total, gaps = [], checksum } = batch as Partial<Batch<Item>>;
  if (!Array.isArray(items)) throw new TypeError("A source's batch must have an items array.");
  if (next === undefined) {
    throw new TypeError("A source's batch must have next: a position, or null at the end.");
  }
  if (total && !(isCount(total.count) && typeof total.exact === "boolean")) {
    throw new TypeError("A source's total must be { count: a whole number, exact: a boolean }.");
  }
  if (!gaps.every(({ reason, count = 0 }) => typeof reason === "string" && isCount(count))) {
    throw new TypeError("A source's gap must be { reason: a string, count?: a whole number }.");
  }
  if (checksum !== undefined && typeof checksum !== "string") {
    throw new TypeError("A source's checksum must be a string.");
  }
  return {
    items,
    next: next === null ? null : checkPosition(next, "next", request.after),
    positionAfter: (index) =>
      checkPosition(batch.positionAfter(index), "positionAfter", request.after),
    total: total ? { count: total.count, exact: total.exact } : undefined,
    gaps,
    consistency: batch.consistency ?? source.consistency,
    checksum,
    doubt: batch.doubt,
  };
}

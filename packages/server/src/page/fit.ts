import { byteLength } from "@mcp-pagination/lib";

export interface Room {
  /** The most items, and the bytes that the page has for them. */
  readonly items: number;
  readonly bytes: number;
  /** An item above this is left out. */
  readonly itemBytes: number;
  /** What remains of the cap on the whole walk. */
  readonly walkBytes: number;
}

export interface Cut {
  /** How many of the batch's items are dealt with: sent, or left out as too large. */
  readonly end: number;
  readonly tooLarge: readonly number[];
  /** Of the items sent, each with the comma after it. Without a cap on the walk, it may be too high. */
  readonly bytes: number;
  /** Whether the next item would pass the cap on the whole walk. */
  readonly capped: boolean;
}

export function jsonBytes(value: unknown): number {
  return byteLength(JSON.stringify(value));
}

const texts = new WeakMap<readonly unknown[], string>();

/** Written once for a batch, which is first measured and then sent. */
export function itemsJson(items: readonly unknown[]): string {
  const text = texts.get(items) ?? JSON.stringify(items);
  texts.set(items, text);
  return text;
}

// The longest spellings: a control character's escape, and -1.2345678901234567e-6 written out.
const PER_CHARACTER = 6;
const PER_NUMBER = 25;

/** Never less than `jsonBytes`, and far cheaper. It is Infinity for anything but plain data. */
export function jsonCeiling(value: unknown): number {
  if (typeof value === "string") return 2 + value.length * PER_CHARACTER;
  if (typeof value === "number") return PER_NUMBER;
  if (value == null || typeof value === "boolean") return "false".length;
  let bytes = 2;
  if (Array.isArray(value)) {
    for (const part of value) bytes += jsonCeiling(part) + 1;
    return bytes;
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) return Infinity;
  for (const name in value) {
    bytes +=
      name.length * PER_CHARACTER + 4 + jsonCeiling((value as Record<string, unknown>)[name]);
  }
  return bytes;
}

/** Decides where a batch is cut, given the size of each item. The first that may be sent always is. */
export function fit(sizes: readonly number[], room: Room): Cut {
  const tooLarge: number[] = [];
  let bytes = 0;
  for (const [index, size] of sizes.entries()) {
    if (index >= room.items) return { end: index, tooLarge, bytes, capped: false };
    if (size > room.itemBytes) {
      tooLarge.push(index);
      continue;
    }
    const grown = bytes + size + 1;
    const capped = grown > room.walkBytes;
    if (capped || (bytes > 0 && grown > room.bytes)) return { end: index, tooLarge, bytes, capped };
    bytes = grown;
  }
  return { end: sizes.length, tooLarge, bytes, capped: false };
}

/** Returns a function that cuts these items, and measures them no more exactly than it must. */
export function cutter(items: readonly unknown[]): (room: Room) => Cut {
  const ceiling = jsonCeiling(items);
  let exact: number | undefined;
  let sizes: number[] | undefined;
  return (room) => {
    const most = Math.min(room.bytes, room.itemBytes, room.walkBytes);
    // A cap on the walk adds pages' bytes up, so there they must be exact.
    const roomy = ceiling <= most && room.walkBytes === Infinity;
    const bytes = roomy
      ? ceiling
      : (exact ??= items.length === 0 ? 0 : byteLength(itemsJson(items)) - 1);
    return items.length <= room.items && bytes <= most
      ? { end: items.length, tooLarge: [], bytes, capped: false }
      : fit((sizes ??= items.map(jsonBytes)), room);
  };
}

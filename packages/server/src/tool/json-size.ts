export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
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

import type { Part } from "./dialect.js";
import { invalidPosition } from "./refusals.js";

/** A number where that is exact, since it packs smaller than its digits. */
export function integerPart(cell: unknown): Part {
  const number = Number(cell);
  return Number.isSafeInteger(number) ? number : BigInt(cell as string).toString();
}

/** The text of a part, which must have the form that its codec writes. */
export function spelled(part: Part, form: RegExp): string {
  const text = String(part);
  if (form.test(text)) return text;
  throw invalidPosition();
}

export const INTEGER = /^-?\d+$/;
export const HEX = /^[\da-f]*$/i;

export const differ = (a: unknown, b: unknown): boolean => a !== b;
export const unproven = (): boolean => false;

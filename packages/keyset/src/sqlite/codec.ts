import type { Codec, Part } from "../core/dialect.js";
import { HEX, INTEGER, integerPart, spelled } from "../core/parts.js";
import { invalidPosition } from "../core/refusals.js";

// Any column may hold any class of value. What JSON lacks is spelled as this mark and a letter.
const MARK = "~";

const ofText = (text: string): Part => (text.startsWith(MARK) ? `${MARK}t${text}` : text);
const ofReal = (real: number): Part => (Number.isFinite(real) ? real : `${MARK}r${real}`);

function ofInteger(digits: unknown): Part {
  const part = integerPart(digits);
  return typeof part === "number" ? part : `${MARK}i${part}`;
}

function ofValue(value: unknown): Part {
  if (typeof value === "number") return ofReal(value);
  if (typeof value === "string") return ofText(value);
  if (typeof value === "bigint") return ofInteger(value);
  return `${MARK}b${Buffer.from(value as Uint8Array).toString("hex")}`;
}

function ofCell(cell: unknown): Part {
  if (typeof cell === "number") return ofReal(cell);
  const text = cell as string;
  const rest = text.slice(1);
  if (text.startsWith("t")) return ofText(rest);
  return text.startsWith("i") ? ofInteger(rest) : `${MARK}b${rest.toLowerCase()}`;
}

function valueOf(part: Part): unknown {
  if (typeof part === "number" || !part.startsWith(MARK)) return part;
  const [letter, rest] = [part[1], part.slice(2)];
  if (letter === "t") return rest;
  if (letter === "i") return BigInt(spelled(rest, INTEGER));
  if (letter === "r") return Number(spelled(rest, /^-?Infinity$/));
  if (letter === "b") return Buffer.from(spelled(rest, HEX), "hex");
  throw invalidPosition();
}

/** Only the database knows which texts its collation takes as equal. */
function apart(a: unknown, b: unknown): boolean {
  if (typeof a === "number" && typeof b === "number") return a !== b;
  if (typeof a === "string" && typeof b === "string") return false;
  if (typeof a === "object" || typeof b === "object") return ofValue(a) !== ofValue(b);
  // An integer equals the real of the same value.
  return (
    typeof a === "string" ||
    typeof b === "string" ||
    (a as bigint) < (b as bigint) ||
    (a as bigint) > (b as bigint)
  );
}

export const codec: Codec = {
  render: (column) =>
    `case typeof(${column}) when 'integer' then 'i' || ${column} when 'text' then 't' || ${column} when 'blob' then 'b' || hex(${column}) else ${column} end`,
  part: ofCell,
  operand: (part, bind) => bind(valueOf(part)),
  apart: (a, b) => apart(valueOf(ofCell(a)), valueOf(ofCell(b))),
  direct: {
    part: ofValue,
    apart,
    // A large number may be an integer that the driver rounded.
    exact: (value) => typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER,
  },
};

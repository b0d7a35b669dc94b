import type { Value } from "../dialect.js";
import { integerValue, isModest } from "../position.js";
import type { Fields } from "./options.js";

/** How the values of one Prisma type go into a position, and come back as filters. */
export interface FieldType {
  /** Undefined for a value that cannot be resumed from, such as a list. */
  encode(value: unknown): Value | undefined;
  /** Each gives a `where` on the field. */
  at(field: string, value: Value): Fields;
  above(field: string, value: Value): Fields;
  below(field: string, value: Value): Fields;
  /** A key's value as a filter takes it. Types that may read inexactly have none. */
  readonly asKey?: (value: Value) => unknown;
  /** Whether values that Prisma reads as equal may differ in the database. */
  readonly coarse?: boolean;
}

const comparable = (encode: FieldType["encode"], decode: (value: Value) => unknown): FieldType => ({
  encode,
  at: (field, value) => ({ [field]: { equals: decode(value) } }),
  above: (field, value) => ({ [field]: { gt: decode(value) } }),
  below: (field, value) => ({ [field]: { lt: decode(value) } }),
});

const exact = (encode: FieldType["encode"], decode: (value: Value) => unknown): FieldType => ({
  ...comparable(encode, decode),
  asKey: decode,
});

function finite(value: unknown): Value | undefined {
  if (typeof value !== "number" || !Number.isFinite(value)) return undefined;
  return isModest(value) ? value : String(value);
}

/** A Decimal may be NaN or infinite, which no filter takes. */
function digits(value: unknown): Value | undefined {
  const text = (value as { toFixed?(): string }).toFixed?.();
  return text !== undefined && /\d/.test(text) ? text : undefined;
}

/** The last millisecond of a time of day, after which the next would wrap round to midnight. */
const END_OF_DAY = 86_399_999;

/**
 * Prisma cuts a time to milliseconds, on its way out and in a filter, so a value stands for that
 * whole millisecond. A DATE column cuts both of its ends to the same day, so each is also tested
 * against the value itself.
 */
const time: FieldType = {
  coarse: true,
  encode: (value) =>
    value instanceof Date && value.getTime() !== END_OF_DAY ? finite(value.getTime()) : undefined,
  at(field, value) {
    const [start, end] = [new Date(value), new Date(Number(value) + 1)];
    const within = [{ [field]: { lt: end } }, { [field]: { equals: start } }];
    return { [field]: { gte: start, lte: end }, OR: within };
  },
  above: (field, value) => ({ [field]: { gt: new Date(value), gte: new Date(Number(value) + 1) } }),
  below: (field, value) => ({ [field]: { lt: new Date(value) } }),
};

/** Prisma drops an empty OR from within another filter, so "no row" is a contradiction. */
const nothing = (field: string): Fields => ({ AND: [{ [field]: true }, { [field]: false }] });

const flag: FieldType = {
  encode: (value) => (typeof value === "boolean" ? Number(value) : undefined),
  at: (field, value) => ({ [field]: value === 1 }),
  above: (field, value) => (value === 1 ? nothing(field) : { [field]: true }),
  below: (field, value) => (value === 1 ? { [field]: false } : nothing(field)),
};

export const TYPES: Readonly<Record<string, FieldType>> = {
  Int: exact(finite, Number),
  BigInt: exact((value) => (typeof value === "bigint" ? integerValue(value) : undefined), BigInt),
  String: exact((value) => (typeof value === "string" ? value : undefined), String),
  Float: comparable(finite, Number),
  Decimal: comparable(digits, String),
  DateTime: time,
  Boolean: flag,
};

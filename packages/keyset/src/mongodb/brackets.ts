// A sort orders values across BSON types, but `$gt` matches within one type alone.
import { BSON, type Document } from "mongodb";
import type { Sort } from "./options.js";

/** A stretch of the sort order within which comparisons work: one value, or all from the least up. */
type Bracket = { readonly only: unknown } | { readonly least: unknown };

/** In the server's order. A missing field sorts and matches as null, and NaN is in no range. */
const BRACKETS = {
  minKey: { only: new BSON.MinKey() },
  null: { only: null },
  nan: { only: NaN },
  number: { least: -Infinity },
  string: { least: "" },
  object: { least: {} },
  binary: { least: new BSON.Binary(new Uint8Array()) },
  objectId: { least: BSON.ObjectId.createFromHexString("0".repeat(24)) },
  boolean: { least: false },
  date: { least: new Date(-8.64e15) },
  timestamp: { least: new BSON.Timestamp(0n) },
  maxKey: { only: new BSON.MaxKey() },
} satisfies Record<string, Bracket>;

type Name = keyof typeof BRACKETS;

const NAMES = Object.keys(BRACKETS) as Name[];

const BY_TYPE: Readonly<Record<string, Name>> = {
  string: "string",
  boolean: "boolean",
  number: "number",
  bigint: "number",
  Int32: "number",
  Long: "number",
  Double: "number",
  Decimal128: "number",
  BSONSymbol: "string",
  Binary: "binary",
  ObjectId: "objectId",
  Timestamp: "timestamp",
  MinKey: "minKey",
  MaxKey: "maxKey",
};

const exactWithin = (value: unknown): boolean =>
  Array.isArray(value) ? value.every(exactWithin) : bracketOf(value) !== undefined;

/** Undefined for a value that has no one place, or that cannot be sent back as it is stored. */
export function bracketOf(value: unknown): Name | undefined {
  if (value === null) return "null";
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? undefined : "date";
  if (typeof value === "object" && Object.getPrototypeOf(value) === Object.prototype) {
    // Documents compare field by field, and JavaScript moves numeric names to the front.
    const names = Object.keys(value);
    const reordered = names.length > 1 && /^\d+$/.test(names[0] ?? "");
    return !reordered && Object.values(value).every(exactWithin) ? "object" : undefined;
  }
  const tagged: { _bsontype?: string } | undefined = value;
  const name = BY_TYPE[tagged?._bsontype ?? typeof value];
  return name === "number" && (value as number).toString() === "NaN" ? "nan" : name;
}

/**
 * Conditions that a field is past a value, or at it if that is the key. They rule out what came
 * before, and do not list what follows. So an array, or a type that we do not know, is met and
 * refused, where a list would pass over it. An index seeks on either.
 */
function past({ field, descending, isKey }: Sort, value: unknown): Document[] {
  const at = NAMES.indexOf(bracketOf(value) as Name);
  const before = descending ? NAMES.slice(at + 1) : NAMES.slice(0, at);
  const tests: Document[] = before.map((name) => {
    const bracket: Bracket = BRACKETS[name];
    return "only" in bracket ? { $ne: bracket.only } : { $not: { $gte: bracket.least } };
  });
  if ("least" in BRACKETS[NAMES[at] as Name]) {
    tests.push({ $not: { [(descending ? "$gt" : "$lt") + (isKey ? "" : "e")]: value } });
  } else if (!isKey) {
    tests.push({ $ne: value });
  }
  return tests.map((test) => ({ [field]: test }));
}

/** The documents from these sort values on. */
export function from(order: readonly Sort[], values: readonly unknown[]): Document {
  const ties = order.map(({ field }, at) => ({ [field]: { $eq: values[at] } }));
  return {
    $or: order.map((sort, at) => ({ $and: [{}, ...ties.slice(0, at), ...past(sort, values[at])] })),
  };
}

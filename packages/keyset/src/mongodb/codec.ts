import type { Position } from "@mcp-pagination/contract";
import { fromBase64Url, toBase64Url } from "@mcp-pagination/lib";
import { BSON } from "mongodb";
import { invalidPosition, KeysetError } from "../error.js";
import { isModest } from "../position.js";
import { bracketOf } from "./brackets.js";
import type { Sort } from "./options.js";

function unordered(field: string, value: unknown): KeysetError {
  const what = Array.isArray(value)
    ? "is an array, or lies inside one, so that it has no single place in the order"
    : "is a regular expression, code or another value that a walk cannot resume from";
  return new KeysetError(
    "unsupported_type",
    `Cannot page by "${field}": in one document it ${what}. Order by a field that holds one plain value, or filter such documents out.`,
  );
}

/** Null, numbers and most text stand for themselves. The rest starts with "~" and a letter. */
export function encode({ field, isKey }: Sort, value: unknown): Position[number] {
  if (value === null && !isKey) return null;
  if (typeof value === "number" && isModest(value)) return value;
  if (typeof value === "string" && !value.startsWith("~")) return value;
  switch (bracketOf(value)) {
    case undefined:
      throw unordered(field, value);
    case "objectId":
      return `~o${(value as BSON.ObjectId).toHexString()}`;
    case "date":
      return `~d${(value as Date).getTime()}`;
    default:
      return `~b${toBase64Url(BSON.serialize({ v: value }))}`;
  }
}

function parse(part: string): unknown {
  const rest = part.slice(2);
  if (part[1] === "o") return BSON.ObjectId.createFromHexString(rest);
  if (part[1] === "d") return new Date(Number(rest));
  return BSON.deserialize(fromBase64Url(rest)).v;
}

export function decode(part: Position[number]): unknown {
  if (typeof part !== "string" || !part.startsWith("~")) return part;
  try {
    const value = parse(part);
    if (bracketOf(value)) return value;
  } catch {
    // Reported below, as any other part that we did not write.
  }
  throw invalidPosition();
}

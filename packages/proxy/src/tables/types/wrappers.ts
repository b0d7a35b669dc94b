import { isRecord } from "@mcp-pagination/lib";

const WRAPPER = /^\$(?:oid|uuid|date|number(?:Decimal|Long|Int|Double))$/;

/** The value inside MongoDB's extended JSON, such as {"$numberDecimal": "9.50"}. Others pass. */
export function unwrap(value: unknown): unknown {
  if (!isRecord(value)) return value;
  let only: string | undefined;
  for (const key in value) {
    if (only !== undefined || !key.startsWith("$")) return value;
    only = key;
  }
  if (only === undefined || !WRAPPER.test(only)) return value;
  const inner = value[only];
  if (only === "$date" && typeof inner !== "string") {
    const ms = isRecord(inner) ? inner.$numberLong : inner;
    const date = new Date(typeof ms === "string" || typeof ms === "number" ? Number(ms) : NaN);
    return Number.isNaN(date.getTime()) ? value : date.toISOString();
  }
  return typeof inner === "string" || typeof inner === "number" ? inner : value;
}

// A value's way into the engine, and back.
import { isRecord } from "@mcp-pagination/lib";
import { plainAmount, readAmount, spellAmount } from "./amounts.js";
import type { ColumnType, TimeType } from "./column-type.js";
import { isoInstant, microsecondOf, readInstant } from "./instants.js";
import { isBlank } from "./scalars.js";
import type { Column } from "./shape.js";
import { unwrap } from "./wrappers.js";

function member(object: unknown, spellings: readonly string[]): unknown {
  if (!isRecord(object)) return null;
  for (const key of spellings) if (Object.hasOwn(object, key)) return object[key];
  return null;
}

export function valueIn(item: unknown, { steps }: Column): unknown {
  let value = item;
  for (const spellings of steps) value = member(value, spellings);
  return unwrap(value);
}

/** The JSON value from which the engine reads one of this type. */
export function stored(value: unknown, type: ColumnType): unknown {
  if (value === null) return null;
  if (type.kind === "text") return typeof value === "string" ? value : JSON.stringify(value);
  if (type.kind === "null" || isBlank(value)) return null;
  switch (type.kind) {
    case "number": {
      if (typeof value !== "string") return type.sql === "DECIMAL" ? JSON.stringify(value) : value;
      const amount = readAmount(value, type.mark);
      return amount ? plainAmount(amount) : value;
    }
    case "time": {
      const instant = readInstant(value as string, type.order);
      return instant
        ? microsecondOf(instant).slice(0, type.sql === "DATE" ? 10 : undefined)
        : value;
    }
    case "boolean":
      return value === true || value === 1 || /^(?:true|1)$/i.test(value as string);
    case "list":
      return (value as unknown[]).map((each) => stored(unwrap(each), type.element));
    case "struct":
      return Object.fromEntries(
        type.members.map((each) => [
          each.key,
          stored(unwrap(member(value, each.spellings)), each.type),
        ]),
      );
    case "json":
    case "item":
      return value;
  }
}

function spellInstant(iso: string, { decimals, nanoseconds }: TimeType): string {
  const instant = readInstant(iso, "day first");
  if (!instant || instant.dateOnly) return iso;
  const digits = instant.fraction.padEnd(6, "0") + (nanoseconds?.get(microsecondOf(instant)) ?? "");
  return isoInstant(instant.seconds, digits.replace(/0+$/, "").padEnd(decimals, "0"));
}

/** A value that a query passed on unchanged, or a list of such, written as the column wrote it. */
export function restored(value: unknown, type: ColumnType): unknown {
  if (type.kind === "list") return restored(value, type.element);
  if (Array.isArray(value)) return value.map((each) => restored(each, type));
  if (type.kind === "time" && typeof value === "string") return spellInstant(value, type);
  if (type.kind === "number" && type.spelling) {
    const numeric = typeof value === "number" || typeof value === "string";
    return numeric ? spellAmount(String(value), type.spelling) : value;
  }
  if (type.kind !== "struct" || !isRecord(value)) return value;
  const present = type.members.filter(({ key, nullable }) => nullable || value[key] != null);
  return Object.fromEntries(
    present.map((each) => [each.key, restored(value[each.key], each.type)]),
  );
}

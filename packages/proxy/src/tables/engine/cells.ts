import type { DuckDBValueConverter } from "@duckdb/node-api";
import type * as DuckDB from "@duckdb/node-api";
import { quoteLargeIntegers } from "@mcp-pagination/lib";

type Converter = DuckDBValueConverter<unknown>;

/** A number where JSON has one for it, and otherwise its digits. */
function exact(digits: string): number | string {
  const shortest = digits.includes(".") ? digits.replace(/\.?0*$/, "") : digits;
  const number = Number(shortest);
  return String(number) === shortest && Math.abs(number) <= Number.MAX_SAFE_INTEGER
    ? number
    : shortest;
}

const iso = (text: string): string =>
  text.replace(/^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d(?:\.\d+)?)$/, "$1T$2Z");

/** Turns the engine's values into JSON's. */
export function cellConverter(duckdb: typeof DuckDB): Converter {
  return (value, type, convert) => {
    if (value === null || typeof value === "boolean") return value;
    if (typeof value === "string") {
      return type.alias === "JSON"
        ? (JSON.parse(quoteLargeIntegers(value) ?? value) as unknown)
        : value;
    }
    if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
    if (typeof value === "bigint" || value instanceof duckdb.DuckDBDecimalValue) {
      return exact(value.toString());
    }
    // Its own text would be in this machine's time zone.
    if (value instanceof duckdb.DuckDBTimestampTZValue) {
      return iso(new duckdb.DuckDBTimestampValue(value.micros).toString());
    }
    if (value instanceof duckdb.DuckDBTimestampValue) return iso(value.toString());
    if (value instanceof duckdb.DuckDBIntervalValue) return value.toString();
    return duckdb.JsonDuckDBValueConverter(value, type, convert as never);
  };
}

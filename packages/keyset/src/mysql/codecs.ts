import type { Codec, Part } from "../core/dialect.js";
import type { Field } from "../core/driver.js";
import { differ, HEX, INTEGER, integerPart, spelled, unproven } from "../core/parts.js";
import { unsupportedType, unsupportedValue } from "../core/refusals.js";
import type { Bind } from "../plan/writer.js";

// mysql2 escapes parameters in the client. Ours are digits, times and hex, which no sql_mode misreads.
const DECIMAL = /^-?\d+(\.\d+)?$/;

const asChar = (sql: string): string => `cast(${sql} as char)`;

const integer: Codec = {
  render: (column) => asChar(`${column} + 0`),
  part: integerPart,
  operand: (part, bind) =>
    typeof part === "number"
      ? bind(part)
      : `cast(${bind(spelled(part, INTEGER))} as ${part.startsWith("-") ? "signed" : "unsigned"})`,
  apart: differ,
};

/** ENUM and SET sort by number but compare with text by label. MariaDB's UNION keeps the label. */
const ordinal: Codec = {
  ...integer,
  render: (column) => asChar(`cast(${column} as unsigned)`),
  resort: (cell) => `cast(${cell} as unsigned)`,
};

function exactNumber(part: Part, bind: Bind): string {
  const text = spelled(part, DECIMAL);
  return `cast(${bind(text)} as decimal(65, ${text.split(".")[1]?.length ?? 0}))`;
}

const decimal: Codec = {
  render: asChar,
  part: String,
  operand: exactNumber,
  apart: (a, b) => Number(a) !== Number(b),
};

// FLOAT is rounded on its way to text, unless it goes through DOUBLE.
const float: Codec = {
  render: (column) => asChar(`${column} + 0e0`),
  part: Number,
  operand: (part, bind) => `(${bind(spelled(part, /^[\d.e+-]+$/))} + 0e0)`,
  apart: (a, b) => Number(a) !== Number(b),
};

const spelledOut = (type?: string): Codec => ({
  render: asChar,
  part: String,
  operand(part, bind) {
    const value = bind(spelled(part, /^[\da-f:. -]+$/));
    return type ? `cast(${value} as ${type})` : value;
  },
  apart: differ,
});

/** IS NULL matches a zero date too, so a position on one would repeat or lose rows. */
function withoutZero(name: string, codec: Codec, zero: RegExp): Codec {
  return {
    ...codec,
    part(cell) {
      if (!zero.test(cell as string)) return codec.part(cell);
      throw unsupportedValue(
        name,
        "holds a zero date. Store NULL in its place, or filter such rows out.",
      );
    },
  };
}

/**
 * TIMESTAMP sorts as an instant but compares as local time, which repeats when clocks go back. The
 * instant decides; local bounds, widened only near such a change, let the index seek.
 */
const timestamp: Codec = {
  ...decimal,
  render: (column) => asChar(`unix_timestamp(${column})`),
  apart: differ,
  compare(column, operator, part, bind) {
    const instant = (): string => `cast(${bind(spelled(part, DECIMAL))} as decimal(20, 6))`;
    const local = (): string => `from_unixtime(${instant()})`;
    const bound = (pick: string, there: string, back: string): string =>
      `coalesce(${pick}(${local()}, from_unixtime(${instant()} ${there} 10800) ${back} interval 3 hour), ${local()})`;
    const low = (): string => bound("least", "+", "-");
    const high = (): string => bound("greatest", "-", "+");
    const near =
      operator === "="
        ? `between ${low()} and ${high()}`
        : `${operator} ${operator === ">" ? low() : high()}`;
    return `${column} ${near} and unix_timestamp(${column}) ${operator} ${instant()}`;
  },
};

/** A sort looks at no more than max_sort_length bytes, and a comparison at all of them. */
function withSortLimit(name: string, codec: Codec): Codec {
  const seen = "(@@max_sort_length div 4 - 4)";
  const piece = (cell: unknown, at: number): string | undefined => (cell as string).split(":")[at];
  return {
    ...codec,
    render: (column) =>
      `concat(${codec.render(column)}, if(char_length(${column}) < ${seen}, '', concat(':', hex(weight_string(left(${column}, ${seen}))))))`,
    part: (cell) => codec.part(piece(cell, 0)),
    checkOrder(a, b) {
      if (piece(a, 1) === undefined || piece(a, 1) !== piece(b, 1)) return;
      throw unsupportedValue(
        name,
        "has values that start alike for longer than the server sorts by. Raise max_sort_length, or sort by a shorter column such as LEFT(…, 200).",
      );
    },
  };
}

const binary: Codec = {
  render: (column) => `hex(${column})`,
  part: String,
  operand: (part, bind) => `unhex(${bind(spelled(part, HEX))})`,
  apart: differ,
};

/** Hex passes through a connection of any character set. */
const text = (collation: string): Codec => ({
  render: (column) => `hex(convert(${column} using utf8mb4))`,
  part: (cell) => Buffer.from(cell as string, "hex").toString(),
  operand(part, bind) {
    const value = `convert(unhex(${bind(Buffer.from(String(part)).toString("hex"))}) using utf8mb4)`;
    return `convert(${value} using ${collation.replace(/_.*/, "")}) collate ${collation}`;
  },
  apart: unproven,
});

// The protocol's numbers for types and flags.
const TYPES = {
  integer: [1, 2, 3, 8, 9, 13, 16],
  decimal: [0, 246],
  float: [4, 5],
  timestamp: [7],
  date: [10, 12, 14],
  time: [11],
  string: [6, 15, 249, 250, 251, 252, 253, 254],
};
const JSON_TYPE = 245;
const ENUM_OR_SET = 256 | 2048;
/** A value of up to this many bytes fits the default max_sort_length. */
const SHORT = 1020;

export function codecFor(name: string, field: Field, collation: string): Codec {
  const { columnType = -1, columnLength = Infinity, flags, extendedTypeName = "" } = field;
  const is = (kind: keyof typeof TYPES): boolean => TYPES[kind].includes(columnType);
  if (Number(flags) & ENUM_OR_SET) return ordinal;
  if (["uuid", "inet4", "inet6"].includes(extendedTypeName)) return spelledOut();
  if (is("integer")) return integer;
  if (is("decimal")) return decimal;
  if (is("float")) return float;
  if (is("timestamp")) return withoutZero(name, timestamp, /^0(\.0*)?$/);
  if (is("date")) return withoutZero(name, spelledOut(), /^0000-00-00/);
  if (is("time")) return spelledOut("time(6)");
  if (!is("string"))
    throw unsupportedType(name, columnType === JSON_TYPE ? "JSON" : "GEOMETRY or VECTOR");
  const codec = collation === "binary" ? binary : text(collation);
  return columnLength > SHORT ? withSortLimit(name, codec) : codec;
}

import type { Codec } from "../core/dialect.js";
import { differ, HEX, INTEGER, integerPart, spelled, unproven } from "../core/parts.js";

export interface ColumnType {
  /** As a cast spells it, after any domains. */
  readonly name: string;
  /** Its `typcategory`. */
  readonly category: string;
}

// Every value is bound as text, which no driver's serializer changes.
const asText = (type: string, apart: Codec["apart"]): Codec => ({
  render: (column) => `${column}::text`,
  part: String,
  operand: (part, bind) => `${bind(String(part))}::text::${type}`,
  apart,
});

const integer: Codec = {
  ...asText("int8", differ),
  part: integerPart,
  operand: (part, bind) => `${bind(spelled(part, INTEGER))}::int8`,
};

// JSON spells times in ISO 8601 under every DateStyle.
const time = (type: string): Codec => ({
  ...asText(type, differ),
  render: (column) => `to_json(${column})::text`,
  part: (cell) => (cell as string).slice(1, -1),
});

const instant: Codec = {
  ...time("timestamp"),
  render: (column) => `to_json(${column} at time zone 'UTC')::text`,
  operand: (part, bind) =>
    `${bind(`${part}+00`.replace(/(infinity)\+00$/, "$1"))}::text::timestamptz`,
};

const floatOf = (cell: unknown): number => Buffer.from(cell as string, "hex").readDoubleBE();

// Text is rounded where extra_float_digits is 0; the bits never are.
const float: Codec = {
  ...asText("float8", (a, b) => String(floatOf(a)) !== String(floatOf(b))),
  render: (column) => `encode(float8send(${column}), 'hex')`,
  part: (cell) => (Number.isFinite(floatOf(cell)) ? floatOf(cell) : String(floatOf(cell))),
};

const binary: Codec = {
  ...asText("bytea", differ),
  render: (column) => `encode(${column}, 'hex')`,
  operand: (part, bind) => `decode(${bind(spelled(part, HEX))}::text, 'hex')`,
};

const BY_NAME: Readonly<Record<string, Codec>> = {
  smallint: integer,
  integer,
  bigint: integer,
  real: float,
  "double precision": float,
  numeric: asText("numeric", (a, b) => String(Number(a)) !== String(Number(b))),
  boolean: asText("boolean", differ),
  uuid: asText("uuid", differ),
  bytea: binary,
  date: time("date"),
  "time without time zone": time("time"),
  "time with time zone": time("timetz"),
  "timestamp without time zone": time("timestamp"),
  "timestamp with time zone": instant,
};

const TEXTUAL = ["oid", "macaddr", "macaddr8", "pg_lsn", "tid", "ltree"];

export function codecFor({ name, category }: ColumnType): Codec | undefined {
  if (Object.hasOwn(BY_NAME, name)) return BY_NAME[name];
  if (category === "E") return asText(name, differ);
  // Strings, network addresses and bit strings.
  return "SIV".includes(category) || TEXTUAL.includes(name) ? asText(name, unproven) : undefined;
}

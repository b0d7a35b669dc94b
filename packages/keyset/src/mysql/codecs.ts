import { fromHex, fromUtf8 } from "@mcp-pagination/lib";
import type { Codec } from "../dialect.js";
import { KeysetError, unsupportedType } from "../error.js";
import { integerValue } from "../position.js";
import type { Field } from "./driver.js";
import { timestampCodec } from "./timestamp.js";

// The protocol's column types and flags.
const INTEGERS = [1, 2, 3, 8, 9, 13, 16];
const DECIMALS = [0, 246];
const FLOATS = [4, 5];
const TIMESTAMP = 7;
const DATES = [10, 12, 14];
const TIME = 11;
const STRINGS = [15, 249, 250, 251, 252, 253, 254];
const BINARY_CHARSET = 63;
const ENUM_FLAG = 256;
const SET_FLAG = 2048;

/** The types that a union of unlike arms is given. */
export const isCatchAll = ({ columnType }: Field): boolean =>
  STRINGS.includes(columnType) || FLOATS.includes(columnType);
export const isEnum = ({ flags }: Field): boolean => (flags & ENUM_FLAG) !== 0;

export const isDecimal = ({ columnType }: Field): boolean => DECIMALS.includes(columnType);

const chars = (value: string): string => `cast(${value} as char)`;

/** As hex, so that the connection's character set cannot change it. */
const text: Codec = {
  render: (value) => `hex(convert(${value} using utf8mb4))`,
  parse: (rendered) => fromUtf8(fromHex(String(rendered))),
  literal: (value, bind) => bind(String(value)),
};

/** A computed text has no collation that outranks a literal's, so the literal is given the same. */
const collated = (collation: string): Codec => ({
  ...text,
  loose: true,
  literal: (value, bind) =>
    `convert(${bind(String(value))} using ${collation.replace(/_.*/, "")}) collate ${collation}`,
});

const binary: Codec = {
  render: (value) => `hex(${value})`,
  parse: String,
  literal: (value, bind) => bind(fromHex(String(value))),
};

const castTo = (type: string, render = chars): Codec => ({
  render,
  parse: String,
  literal: (value, bind) => `cast(${bind(String(value))} as ${type})`,
});

/** An ENUM sorts by its labels' places but compares by their text, so the later ones are listed. */
export function enumCodec(labels: readonly string[]): Codec {
  return {
    ...text,
    sortKey: (column) => `${column} + 0`,
    compare(column, operator, value, bind) {
      const at = labels.indexOf(String(value));
      if (at < 0)
        throw new KeysetError("invalid_position", `${column} no longer has this position's label.`);
      const wanted = { "=": [String(value)], ">": labels.slice(at + 1), "<": labels.slice(0, at) }[
        operator
      ];
      return wanted.length > 0
        ? `${column} in (${wanted.map((label) => bind(label)).join(", ")})`
        : "1 = 0";
    },
  };
}

const collator = new Intl.Collator("und", { sensitivity: "base" });

/** `hex` gives NULL where its result is above `max_allowed_packet`, which would pass for a NULL. */
const UNSPELT = "unspelt";

/** A sort reads only `max_sort_length` bytes of a value: by default 1,024, or 256 characters. */
function sortedByPrefix(column: string, codec: Codec, length: number): Codec {
  const long = (value: unknown): value is string =>
    typeof value === "string" && value.length > length;
  return {
    ...codec,
    render: (value) => `ifnull(${codec.render(value)}, if(${value} is null, null, '${UNSPELT}'))`,
    parse(rendered) {
      if (String(rendered) !== UNSPELT) return codec.parse(rendered);
      throw unsupportedType(
        column,
        "too long to sort: a value is above half of max_allowed_packet",
      );
    },
    checkNeighbours(a, b) {
      if (long(a) && long(b) && collator.compare(a.slice(0, length), b.slice(0, length)) === 0) {
        throw unsupportedType(
          column,
          "too long to sort: two values differ only past max_sort_length, if at all",
        );
      }
    },
  };
}

export function codecFor(
  { name, columnType: type, characterSet, flags, decimals }: Field,
  collation: string,
  { mariadb, sortBytes }: { readonly mariadb: boolean; readonly sortBytes: number },
): Codec {
  if (INTEGERS.includes(type)) {
    return {
      render: (value) => chars(`${value} + 0`),
      parse: integerValue,
      literal: (value, bind) => bind(BigInt(value)),
    };
  }
  if (DECIMALS.includes(type)) return castTo(`decimal(65, ${Math.min(decimals, 30)})`);
  // A FLOAT prints rounded unless it is first widened.
  if (FLOATS.includes(type))
    return { ...castTo("double", (value) => chars(`${value} + 0e0`)), loose: true };
  if (type === TIMESTAMP) return timestampCodec(name, mariadb);
  if (DATES.includes(type)) return { ...text, render: chars, parse: String };
  if (type === TIME) return castTo("time(6)");
  if (!STRINGS.includes(type) || flags & SET_FLAG)
    throw unsupportedType(
      name,
      "of a type with no usable order, such as JSON, a SET or an expression over an ENUM",
    );
  // Bytes are spelt as two digits each, and a sort spends some of its room on their length.
  return characterSet === BINARY_CHARSET
    ? sortedByPrefix(name, binary, Math.max(0, 2 * (sortBytes - 24)))
    : sortedByPrefix(name, collation === "binary" ? text : collated(collation), sortBytes / 4 - 1);
}

import { fromHex } from "@mcp-pagination/lib";
import type { Codec } from "../dialect.js";
import { unsupportedType } from "../error.js";
import { integerValue } from "../position.js";
import { isIsoText, timestampText, utcText } from "./timestamp.js";

export interface PostgresType {
  readonly name: string;
  /** As SQL writes it, quoted by the server. */
  readonly sql: string;
  readonly category: string;
}

const INTEGERS = ["int8", "oid"];
const TIMES = ["date", "time", "timetz"];
const PLAIN = ["bool", "uuid", "macaddr", "macaddr8", "pg_lsn", "bit", "varbit"];
const LOOSE = ["numeric", "inet", "cidr", "ltree"];

// Values go in as text and are cast there, since PGlite would encode them by the column's type.
export function codecFor(column: string, { name, sql, category }: PostgresType): Codec {
  const text: Codec = {
    render: (value) => `${value}::text`,
    parse: String,
    literal: (value, bind) => `${bind(String(value))}::text::${sql}`,
  };
  // JSON's form of a time is ISO 8601 with microseconds, whatever the session's DateStyle.
  const time: Codec = {
    ...text,
    render: (value) => `to_json(${value})::text`,
    parse: (rendered) => (rendered as string).slice(1, -1),
  };

  if (name === "int2" || name === "int4") {
    return {
      ...text,
      parse: integerValue,
      direct: {
        exact: (value) => typeof value === "string" || Number.isSafeInteger(value),
        parse: Number,
      },
    };
  }
  if (INTEGERS.includes(name)) return { ...text, parse: integerValue };
  if (TIMES.includes(name)) return time;
  if (PLAIN.includes(name) || category === "E") return text;
  if (LOOSE.includes(name) || category === "S") return { ...text, loose: true };
  if (name === "timestamp" || name === "timestamptz") {
    const zone = name === "timestamptz" ? " at time zone 'UTC'" : "";
    return {
      direct: { exact: isIsoText, parse: utcText },
      render: (value) => `encode(${name}_send(${value}), 'hex')`,
      parse: (rendered) => timestampText(rendered as string),
      literal: (value, bind) => `(${bind(value)}::text::timestamp${zone})`,
    };
  }
  if (name === "float4" || name === "float8") {
    return {
      // The bits, since text is rounded where extra_float_digits is 0.
      render: (value) => `encode(float8send(${value}::float8), 'hex')`,
      parse: (rendered) => String(new DataView(fromHex(rendered as string).buffer).getFloat64(0)),
      literal: (value, bind) => `${bind(value)}::text::float8`,
    };
  }
  if (name === "interval") {
    // ISO 8601 reads the same under every IntervalStyle; the session's own spelling does not.
    const render = (value: string): string => {
      const part = (unit: string): string => `extract(${unit} from ${value})`;
      const iso = `concat('P', ${part("year")}, 'Y', ${part("month")}, 'M', ${part("day")}, 'DT', ${part("hour")}, 'H', ${part("minute")}, 'M', ${part("second")}::numeric(8, 6), 'S')`;
      return `case when isfinite(${value}) then ${iso} else ${value}::text end`;
    };
    return { ...text, render, loose: true };
  }
  if (name === "bytea") {
    return {
      render: (value) => `encode(${value}, 'hex')`,
      parse: String,
      literal: (value, bind) => `decode(${bind(value)}, 'hex')`,
    };
  }
  throw unsupportedType(column, `of the type ${sql}`);
}

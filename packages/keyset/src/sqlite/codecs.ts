import { fromHex, fromUtf8, toHex, toUtf8 } from "@mcp-pagination/lib";
import type { Codec, Dialect, Value } from "../dialect.js";
import { integerValue, isModest } from "../position.js";

// A SQLite column can hold any type. In a position, numbers and most text stand for themselves,
// and the rest starts with "~" and a letter.
const textValue = (text: string): Value => (text.startsWith("~") ? `~t${text}` : text);

/** SQLite stores any bytes as text. Those that are not UTF-8 stay bytes, since decoding changes them. */
function storedTextValue(hex: string): Value {
  const text = fromUtf8(fromHex(hex));
  return toHex(toUtf8(text)) === hex.toLowerCase() ? textValue(text) : `~u${hex}`;
}

function bigValue(digits: string): Value {
  const value = integerValue(digits);
  return typeof value === "number" ? value : `~i${digits}`;
}

function decode(value: Value): unknown {
  if (typeof value === "number" || !value.startsWith("~")) return value;
  const rest = value.slice(2);
  if (value[1] === "i") return BigInt(rest);
  if (value[1] === "b" || value[1] === "u") return fromHex(rest);
  return value[1] === "f" ? Number(rest) : rest;
}

export const codec: Codec = {
  loose: true,
  direct: {
    // A large number may have been rounded, and a text key needs the engine to say which are equal.
    exact: (value, isKey) =>
      typeof value === "number"
        ? isModest(value)
        : typeof value === "bigint" || (typeof value === "string" && !isKey),
    parse(value) {
      if (typeof value === "number") return value;
      return typeof value === "string" ? textValue(value) : bigValue(String(value));
    },
  },
  // D1 sends its rows as JSON, where an infinity would be null. A database may be in UTF-16.
  render: (value) =>
    `case typeof(${value}) when 'integer' then 'i' || ${value} when 'text' then case hex('a') when '61' then 'u' || hex(${value}) else 't' || json_quote('' || ${value}) end when 'blob' then 'b' || hex(${value}) else case ${value} when 9e999 then 'fInfinity' when -9e999 then 'f-Infinity' else ${value} end end`,
  parse(rendered) {
    if (typeof rendered === "number") return isModest(rendered) ? rendered : `~f${rendered}`;
    const text = rendered as string;
    if (text.startsWith("i")) return bigValue(text.slice(1));
    if (text.startsWith("u")) return storedTextValue(text.slice(1));
    return text.startsWith("t") ? textValue(JSON.parse(text.slice(1)) as string) : `~${text}`;
  },
  literal(value, bind) {
    const decoded = decode(value);
    if (String(value).startsWith("~u")) return `(${bind(decoded)} || '')`;
    // Some drivers bind text only up to a NUL.
    const cut = typeof decoded === "string" && decoded.includes("\0");
    return cut ? `(${bind(JSON.stringify(decoded))} ->> '$')` : bind(decoded);
  },
};

/**
 * Drivers end a text at a NUL, drop a BOM, or replace what is not UTF-8, so only ASCII is trusted.
 * A select has no RAISE, so bad JSON stands in.
 */
export const directGuard: Dialect["directGuard"] = {
  condition: (value) =>
    `case when ${value} glob '*[^' || char(1) || '-~]*' or instr(${value}, char(0)) then json('x' || ${value}) else 1 end`,
  error: /malformed JSON/,
};

import { toHex, toUtf8 } from "@mcp-pagination/lib";
import { positional, QUERY, type Dialect } from "../dialect.js";
import { tokensWith } from "../plan/sql-text.js";

export const dialect: Dialect = {
  name: "mysql",
  quote: (name) => `\`${name.replaceAll("`", "``")}\``,
  tokens: tokensWith(/(?:--(?=\s|$)|#).*|'(?:[^'\\]|\\[\s\S])*'/),
  nullsLow: true,
  seeksOn: "disjunctions",
  // IS NULL is also true of a zero date.
  isNull: (column) => `${column} <=> null`,
  placeNulls: (column, term, first) => `${column} <=> null${first ? " desc" : ""}, ${term}`,
  // Taken as a constant, the column has its whole run read from the start, or sorted.
  // On an ENUM, `<` would cost the index.
  unpin: (column, codec) => (codec.sortKey ? undefined : `${column} < null`),
  builder({ sql, params: given }) {
    const params: unknown[] = [];
    return {
      bind(value) {
        // As hex, text needs no escaping, and so is safe under every SQL mode.
        if (typeof value === "string") return `_utf8mb4 x'${toHex(toUtf8(value))}'`;
        if (value instanceof Uint8Array) return `x'${toHex(value)}'`;
        params.push(value);
        return "?";
      },
      table() {
        params.push(...positional(given));
        return `(${sql}) as ${QUERY}`;
      },
      finish: (statement) => ({ sql: statement, params }),
    };
  },
};

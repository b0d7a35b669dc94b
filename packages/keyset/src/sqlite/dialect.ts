import { toHex, toUtf8 } from "@mcp-pagination/lib";
import { doubleQuote, QUERY, type Builder, type Dialect, type Statement } from "../dialect.js";
import { tokensWith } from "../plan/sql-text.js";
import { directGuard } from "./codecs.js";

/** The names of our own parameters, where the user's are named. */
export const OUR_PARAMETER = "keyset_";

/** Values that some driver cannot bind. libsql ends the process when it is given a boolean. */
function unbindable(value: unknown): string | undefined {
  if (typeof value === "bigint" || typeof value === "boolean") return String(BigInt(value));
  if (value instanceof Uint8Array) return `x'${toHex(value)}'`;
  return value === Infinity ? "9e999" : value === -Infinity ? "-9e999" : undefined;
}

/** As hex, text needs no escaping. A fraction is always bound, since SQLite may round its digits. */
function spelled(value: unknown): string | undefined {
  if (typeof value === "string") return `(x'${toHex(toUtf8(value))}' || '')`;
  return Number.isSafeInteger(value) ? String(value) : undefined;
}

/** Once a statement has `bound` parameters, further values are written into its text. */
function builder({ sql, params: given }: Statement, bound = Infinity): Builder {
  const ours: unknown[] = [];
  const list = Array.isArray(given) ? (given as unknown[]) : undefined;
  return {
    bind(value) {
      const full = (list?.length ?? 0) + ours.length >= bound;
      const literal = unbindable(value) ?? (full ? spelled(value) : undefined);
      if (literal !== undefined) return literal;
      const count = ours.push(value);
      return list ? "?" : `:${OUR_PARAMETER}${count}`;
    },
    table: () => QUERY,
    // Written once, and first, the user's query keeps the numbers of its parameters.
    finish: (statement) => ({
      sql: `with ${QUERY} as not materialized (${sql}) ${statement}`,
      params: list
        ? [...list, ...ours]
        : {
            ...(given as Record<string, unknown>),
            ...Object.fromEntries(ours.map((value, at) => [`${OUR_PARAMETER}${at + 1}`, value])),
          },
    }),
  };
}

export const dialect: Dialect = {
  name: "sqlite",
  quote: doubleQuote,
  tokens: tokensWith(/--.*|'[^']*'|\[[^\]]*\]/),
  nullsLow: true,
  seeksOn: "single ranges",
  // After ANALYZE, SQLite may scan for a NULL that it takes to be common.
  seekNull: (column) => `unlikely(${column} is null)`,
  directGuard,
  builder,
};

/** A statement on D1 may have 100 parameters, 100 levels in an expression, 5 terms in a union and 100 KB. */
export const d1Dialect: Dialect = {
  ...dialect,
  limits: { keys: 80, branches: 25, unionTerms: 5 },
  builder: (query) => builder(query, 20),
};

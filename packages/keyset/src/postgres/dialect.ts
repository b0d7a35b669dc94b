import { doubleQuote, positional, QUERY, type Dialect } from "../dialect.js";
import { tokensWith } from "../plan/sql-text.js";

export const dialect: Dialect = {
  name: "postgres",
  quote: doubleQuote,
  tokens: tokensWith(/--.*|\b[eE]'(?:[^'\\]|\\[\s\S])*'|'[^']*'|\$([A-Za-z_]*)\$[\s\S]*?\$\1\$/),
  nullsLow: false,
  indexesPlaceNulls: true,
  seeksOn: "row values",
  // Given `=`, the planner drops the column from the order, and on skewed data then scans another index.
  // Only the last tie is written so, because an index scan ends by the first column that is a range.
  lastTie: (column, literal) => `${column} >= ${literal} and ${column} <= ${literal}`,
  // The planner sorts what is left of the primary key if it can see that little is. A subquery hides that.
  boundAfterTie: (literal) => `(select ${literal})`,
  builder({ sql, params: given }) {
    const params = [...positional(given)];
    return {
      bind: (value) => `$${params.push(value)}`,
      table: () => `(${sql}) as ${QUERY}`,
      finish: (statement) => ({ sql: statement, params }),
    };
  },
};

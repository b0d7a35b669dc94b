// As text, PROJ-9 comes after PROJ-10. A sort by such a column is mended, and the rest is refused.
import { spell } from "../names.js";
import { TableError } from "../table-error.js";
import type { ColumnType } from "../types/column-type.js";
import type { Edit } from "./edits.js";
import type { Lineage } from "./lineage.js";
import { textOf } from "./plan.js";
import { ordered } from "./review.js";
import type { Syntax } from "./syntax.js";
import type { Trace } from "./trace.js";

const numberedIn = ({ same, sources }: Lineage): ColumnType[] =>
  same ? sources.filter((type) => type.kind === "text" && type.numbered) : [];

export function numberedSorts({ sorted }: Trace, { sortKeys }: Syntax): Edit[] {
  const labels = new Set(sorted.flatMap(numberedIn).map(({ label }) => label.toLowerCase()));
  return sortKeys
    .filter(({ column }) => labels.has(spell(column).toLowerCase()))
    .map(({ at, length, sql }) => {
      const to = `natural_order(${sql.replaceAll("$", "$$$$")})`;
      return { at, length, from: /^.+$/s, to };
    });
}

/** Any steady order will do to break a tie, or to list each pair once with `a.key < b.key`. */
export function refuseNumberedOrder({ sortedFirst, uses }: Trace): void {
  const compared = uses.flatMap((use) => {
    const operands = ordered(use);
    const bounded = operands.some(({ expression }) => textOf(expression));
    return bounded || !use.expression.type.startsWith("COMPARE_") ? operands : [];
  });
  const [column] = [...sortedFirst, ...compared.map(({ lineage }) => lineage)].flatMap(numberedIn);
  if (!column) return;
  const key = `natural_order(${column.label})`;
  throw new TableError(
    `As text, 'A-9' is above 'A-10', so this order of ${column.label} would be wrong. Write ORDER BY ${key}, arg_max(${column.label}, ${key}) or ${key} > natural_order('A-9').`,
  );
}

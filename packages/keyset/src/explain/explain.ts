import type { Position } from "@mcp-pagination/contract";
import type { KeysetDatabase } from "../database.js";
import type { Plan } from "../dialect.js";
import type { KeysetOptions } from "../options.js";
import { planRanges, type Range } from "../plan/ranges.js";
import { branchesOf } from "../plan/split.js";
import { pageSelect } from "../plan/statements.js";
import { fetchRows, type Reading } from "../read/fetch-rows.js";
import { prepare } from "../read/prepare.js";
import { suggestIndex } from "./suggest-index.js";

export interface Explanation {
  /** Whether a page costs the same at any depth. */
  readonly seeks: boolean;
  /** The engine's own words for each kind of statement that a walk runs. */
  readonly plans: readonly string[];
  /** Where it scans: a CREATE INDEX, if the query's text shows which table needs one. */
  readonly index?: string | undefined;
  /** All of this, to print. */
  readonly summary: string;
}

const PAGE = 100;

/** Real positions to ask about: the first column's first value, and its first NULL. */
async function samples(reading: Reading): Promise<Position[]> {
  const positions: Position[] = [];
  for (const kind of ["not null", "null"] as const) {
    const { values } = await fetchRows(reading, reading.shape.columns, (target) =>
      pageSelect(target, [], [{ at: 0, kind }], 1),
    );
    positions.push(...values);
  }
  return positions;
}

async function plansOf(reading: Reading): Promise<Plan[]> {
  const { engine, dialect, shape } = reading;
  // The outer select sorts only what its branches found, so one bare branch tells all.
  const columns = shape.columns.map((column) => ({
    ...column,
    codec: { ...column.codec, loose: false },
  }));
  const splitValues = branchesOf(reading.splitValues)[0]?.values ?? [];
  const target = { ...reading, splitValues, shape: { ...shape, columns, keys: [] } };
  // A search for NULL keys finds nothing, at once, however it is planned.
  const matters = (ranges: Range[]): boolean =>
    ranges.length === 0 || ranges.some(({ at, kind }) => kind !== "null" || !columns[at]?.isKey);

  const plans: Plan[] = [];
  for (const position of [undefined, ...(await samples(reading))]) {
    for (const ranges of planRanges(dialect, columns, position).filter(matters)) {
      const bounded = ranges.some(({ kind }) => kind === "beyond");
      plans.push(
        await engine.explain(pageSelect(target, position ?? [], ranges, PAGE + 1), bounded),
      );
    }
  }
  return plans;
}

/** Asks the engine how it would page this order. Ask on data of a real size, with statistics. */
export function explain(
  database: KeysetDatabase,
  options: KeysetOptions<unknown>,
): Promise<Explanation> {
  return prepare(database, options).use(undefined, async (reading) => {
    const found = await plansOf(reading);
    const plans = [...new Set(found.map(({ text }) => text))];
    if (found.every(({ seeks }) => seeks)) {
      return {
        seeks: true,
        plans,
        summary: "This order seeks: a page costs the same at any depth.",
      };
    }
    const index = suggestIndex(reading.dialect, reading.shape);
    const advice = index
      ? `If it does not exist yet, this index should mend that:\n${index}`
      : "No one index serves it: order by columns of one table, without DISTINCT, GROUP BY or UNION.";
    return {
      seeks: false,
      plans,
      index,
      summary: `This order scans: a page reads more rows than it returns. ${advice}`,
    };
  });
}

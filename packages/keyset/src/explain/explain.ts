import type { Position } from "@mcp-pagination/contract";
import type { KeysetDatabase } from "../database.js";
import type { Plan } from "../dialect.js";
import { prepare } from "../keyset.js";
import type { KeysetOptions } from "../options.js";
import { pageSelect } from "../plan/page-select.js";
import { planRanges, type Range } from "../plan/ranges.js";
import { sampleSelect } from "../plan/set-selects.js";
import { branchesOf } from "../plan/split.js";
import { fetchRows } from "../read/fetch-rows.js";
import { countRows, valuesOf } from "../read/read-keys.js";
import type { ReadContext } from "../read/run.js";
import { suggestIndex } from "./suggest-index.js";

export interface Explanation {
  /** `seeks`: a page costs the same at any depth. `unknown`: there are too few rows to tell. */
  readonly verdict: "seeks" | "scans" | "unknown";
  /** The most rows that a statement read from one table for a page of 100. SQLite does not say. */
  readonly examined: number | undefined;
  /** The engine's own account of the costliest statement. */
  readonly plan: string;
  /** Unless it seeks: a CREATE INDEX, if the query's text shows which table needs one. */
  readonly index: string | undefined;
  /** The verdict and its mend, to print. */
  readonly summary: string;
}

const PAGE = 100;
const FEW_ROWS = 7 * PAGE;
const DEPTHS = [0, 0.1, 0.5, 0.9];
const SPLITS_TRIED = 4;

const weight = ({ cost }: Plan): number =>
  typeof cost === "number" ? cost : cost === "scans" ? Infinity : 0;

async function samples(context: ReadContext, size: number): Promise<Position[]> {
  const positions: Position[] = [];
  // Near the end, a planner may prefer to sort what is left.
  const offsets = [
    ...DEPTHS.map((depth) => Math.floor(size * depth)),
    Math.max(size - FEW_ROWS, 0),
  ];
  for (const offset of new Set(offsets)) {
    const found = await fetchRows(context, context.shape.columns, (target) =>
      sampleSelect(target, offset),
    );
    positions.push(...valuesOf(found));
  }
  return positions;
}

async function plansOf(context: ReadContext, positions: readonly Position[]): Promise<Plan[]> {
  const { engine, dialect, shape } = context;
  // A search for NULL keys finds nothing, at once, however it is planned.
  const matters = (ranges: Range[]): boolean =>
    ranges.length === 0 ||
    ranges.some(({ at, kind }) => kind !== "null" || !shape.columns[at]?.isKey);

  const plans: Plan[] = [];
  for (const { values } of branchesOf(dialect, context.splitValues).slice(0, SPLITS_TRIED)) {
    // An outer select sorts only what its branches found, so the bare branches tell all.
    const target = { ...context, splitValues: values, shape: { ...shape, keys: [] } };
    for (const position of [undefined, ...positions]) {
      for (const ranges of planRanges(dialect, shape.columns, position).filter(matters)) {
        const bounded = ranges.some(({ kind }) => kind === "beyond");
        const select = pageSelect(target, position ?? [], ranges, PAGE + 1);
        plans.push(await engine.explain(select, bounded));
      }
    }
  }
  return plans;
}

function adviceOf(index: string | undefined): string {
  return index
    ? `This index matches the order:\n${index}\nIf it exists already, refresh the table's statistics; if the order scans even then, this engine cannot seek on it.`
    : "No one index serves it: order by columns of one table, with the engine's own place for NULLs, and without DISTINCT, GROUP BY or UNION.";
}

/**
 * Asks the engine what a page costs at the start and at several depths. It reads through the whole
 * set to find those, so it is for development, on data of a real size.
 */
export function explain(
  database: KeysetDatabase,
  options: KeysetOptions<unknown>,
): Promise<Explanation> {
  return prepare("explain", database, options).use({ starts: true }, async (context) => {
    const size = await countRows(context);
    const plans = await plansOf(context, await samples(context, size));
    const worst = plans.reduce((a, b) => (weight(b) >= weight(a) ? b : a));
    const examined = typeof worst.cost === "number" ? worst.cost : undefined;
    const enough = examined === undefined ? 0 : 2 * FEW_ROWS * (context.splitValues.length || 1);
    const verdict = weight(worst) > FEW_ROWS ? "scans" : size > enough ? "seeks" : "unknown";

    const cost = examined === undefined ? "" : `: a page of ${PAGE} read up to ${examined} rows`;
    const finding =
      verdict === "unknown"
        ? `With ${size} rows, a seek cannot be told from a scan.`
        : `This order ${verdict}${cost}.`;
    const index = verdict === "seeks" ? undefined : suggestIndex(context.dialect, context.shape);
    const summary = verdict === "seeks" ? finding : `${finding} ${adviceOf(index)}`;
    return { verdict, examined, plan: worst.text, index, summary };
  });
}

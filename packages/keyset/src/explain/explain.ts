import type { Position } from "@mcp-pagination/contract";
import type { Inspection } from "../core/dialect.js";
import type { KeysetDatabase, KeysetOptions } from "../core/options.js";
import { invalidOptions } from "../core/refusals.js";
import { orderList, splitFilter, where } from "../plan/clauses.js";
import { subjectOf, withPlan, type Plan, type Subject } from "../plan/plan.js";
import { cells } from "../plan/writer.js";
import { positionAt, valuesOf } from "../read/values.js";
import { count } from "../read/whole-set.js";
import { suggestIndex } from "./suggest-index.js";

export interface Explanation {
  /** `unknown` where the set is too small to tell a seek from a scan. */
  readonly verdict: "seeks" | "scans" | "unknown";
  /** The verdict and its mend, to print. */
  readonly summary: string;
  /** The most rows that a page of 100 read from one table. SQLite does not count them. */
  readonly examined: number | undefined;
  /** A CREATE INDEX for this order, unless it seeks already or no one index could serve. */
  readonly index: string | undefined;
  /** The engine's own account of the costliest page. */
  readonly plan: string;
}

const PAGE = 100;
const SEEK_FACTOR = 7;
const DEPTHS = [0.1, 0.5, 0.9];

async function positionOf(plan: Plan, subject: Subject, offset: number): Promise<Position[]> {
  const { session, split } = subject;
  const writer = plan.dialect.writer(plan.sql, session.params);
  const { list, hidden } = cells(plan.terms.map(({ codec, ref }) => codec.render(ref)));
  const select = `select ${list.join(", ")} from ${writer.from()}`;
  const filter = where(splitFilter(plan, split?.values)(writer.bind));
  const sql = `${select}${filter} order by ${orderList(plan)} limit 1 offset ${offset}`;
  const rows = await session.run(writer.finish(sql, { withItems: false, hidden }));
  const values = valuesOf(plan.terms, rows, "rendered");
  return values && rows.length > 0 ? [positionAt(values, 0)] : [];
}

const weight = ({ cost }: Inspection): number =>
  typeof cost === "number" ? cost : cost === "scans" ? Infinity : 0;

/**
 * Asks the engine what a page costs, at the start and at three depths. It reads through the whole
 * set to find those, so it is for development and not for a request.
 */
export async function explain(db: KeysetDatabase, options: KeysetOptions): Promise<Explanation> {
  const subject = subjectOf(db, options);
  const split = subject.split?.values;
  if (split?.length === 0) throw invalidOptions("explain needs at least one splitBy value.");
  return withPlan(subject, async (plan) => {
    const size = await count(plan, subject);
    const page = { limit: PAGE + 1, split, rendered: true, ranked: false, overlapping: false };
    let worst = await plan.dialect.inspect(plan, subject.session, { ...page, after: undefined });
    for (const depth of DEPTHS) {
      for (const after of await positionOf(plan, subject, Math.floor(size * depth))) {
        const next = await plan.dialect.inspect(plan, subject.session, { ...page, after });
        if (weight(next) >= weight(worst)) worst = next;
      }
    }

    const allowed = SEEK_FACTOR * PAGE * (split?.length ?? 1);
    const examined = typeof worst.cost === "number" ? worst.cost : undefined;
    const telling = size > (examined === undefined ? 0 : 2 * allowed);
    const verdict = weight(worst) > allowed ? "scans" : telling ? "seeks" : "unknown";
    const { index, advice } =
      verdict === "seeks" ? { index: undefined, advice: "" } : suggestIndex(plan, subject);
    const cost = examined === undefined ? "" : `: a page of ${PAGE} read up to ${examined} rows`;
    const finding =
      verdict === "unknown"
        ? `With ${size} rows, a seek cannot be told from a scan.`
        : `This order ${verdict}${cost}.`;
    return { verdict, summary: `${finding} ${advice}`.trim(), examined, index, plan: worst.plan };
  });
}

import type { Batch, Lookup, ReadAllRequest, Source, WholeSet } from "@mcp-pagination/contract";
import { abortable } from "./core/abort.js";
import type { KeysetDatabase, KeysetOptions } from "./core/options.js";
import { invalidOptions } from "./core/refusals.js";
import { subjectOf, withPlan, type Plan } from "./plan/plan.js";
import { lookUp } from "./read/lookup.js";
import { readPage } from "./read/page.js";
import { count, readAll } from "./read/whole-set.js";

export interface Keyset<Row> extends Source<Row>, Lookup<Row> {
  readAll(request: ReadAllRequest): Promise<WholeSet<Row>>;
  readonly fingerprint: string;
}

function checkLimit(limit: number, least: number): void {
  if (Number.isSafeInteger(limit) && limit >= least) return;
  throw invalidOptions(`limit must be a whole number, ${least} or more.`);
}

const NOTHING: Omit<Batch<never>, "items"> = {
  next: null,
  positionAfter(index) {
    throw new RangeError(`The batch has no item ${index}.`);
  },
};

/** Pages a query by its sort values. It is cheap to call for every page. */
export function keyset<Row = Record<string, unknown>>(
  db: KeysetDatabase,
  options: KeysetOptions<Row>,
): Keyset<Row> {
  const subject = subjectOf(db, options);
  const empty = subject.split?.values.length === 0;
  const planned = <Value>(
    signal: AbortSignal | undefined,
    work: (plan: Plan) => Promise<Value>,
  ): Promise<Value> => abortable(signal, () => withPlan(subject, work));

  const source: Keyset<unknown> = {
    fingerprint: subject.fingerprint,
    consistency: "live",
    read: (request) =>
      planned(request.signal, async (plan) => {
        checkLimit(request.limit, 1);
        const batch = empty ? { ...NOTHING, items: [] } : await readPage(plan, subject, request);
        if (!options.total) return batch;
        const size = empty ? 0 : await count(plan, subject, request.signal);
        return { ...batch, total: { count: size, exact: true } };
      }),
    readAll: (request) =>
      planned(request.signal, async (plan) => {
        checkLimit(request.limit, 0);
        if (!empty) return readAll(plan, subject, request);
        return { keys: [], ...(request.withItems && { items: [] }), more: false };
      }),
    lookup: (request) =>
      planned(request.signal, async (plan) =>
        empty ? request.keys.map(() => undefined) : lookUp(plan, subject, request),
      ),
  };
  return source as Keyset<Row>;
}

import { createHash } from "node:crypto";
import { insideOf, type Database } from "../core/database.js";
import type { Codec, Dialect, Named } from "../core/dialect.js";
import type { Session } from "../core/driver.js";
import { Lru } from "../core/lru.js";
import type { KeysetDatabase, KeysetOptions, SplitBy } from "../core/options.js";
import { duplicateColumn, missingColumn } from "../core/refusals.js";
import { orderOf, splitValues, type Order, type Sort } from "./order.js";
import { subquery } from "./sql-text.js";

export interface Term extends Sort, Named {
  /** The column, quoted and qualified. */
  readonly ref: string;
  readonly codec: Codec;
  readonly isKey: boolean;
}

/** What is known of a query and its order, whatever its parameters. */
export interface Plan {
  readonly dialect: Dialect;
  readonly sql: string;
  readonly terms: readonly Term[];
  readonly key: readonly Term[];
  readonly splitRef: string | undefined;
  /** What earlier pages proved to need, so that later ones are not read twice. */
  readonly needs: { rendered: boolean; ranked: boolean };
}

/** One keyset's options, checked. */
export interface Subject {
  readonly database: Database;
  readonly session: Session;
  readonly order: Order;
  readonly split: SplitBy | undefined;
  readonly sql: string;
  readonly fingerprint: string;
}

// A migration may change a column's type under a running process.
const PLAN_LIFE_MS = 60_000;
const texts = new Lru<{ sql: string; fingerprint: string }>(500);

export function subjectOf(db: KeysetDatabase, options: KeysetOptions): Subject {
  const database = insideOf(db);
  const { engine, nullsHigh, opaque } = database.dialect;
  const order = orderOf(options, nullsHigh);
  const values = splitValues(options);
  const split = values && options.splitBy && { column: options.splitBy.column, values };
  const session = database.open(options.query);
  const sorts = order.sorts.map(({ name, descending, nullsLast }) => [name, descending, nullsLast]);
  const identity = JSON.stringify([engine, session.sql, sorts, order.key, split?.column]);
  const text =
    texts.get(identity) ??
    texts.set(identity, {
      sql: subquery(session.sql, opaque),
      fingerprint: createHash("sha256").update(identity).digest("base64url").slice(0, 22),
    });
  return { database, session, order, split, ...text };
}

export function checkColumns(present: readonly string[], wanted: readonly Named[]): void {
  const twice = present.find((name, at) => present.indexOf(name) !== at);
  if (twice !== undefined) throw duplicateColumn(twice);
  const missing = wanted.find(({ column }) => !present.includes(column));
  if (missing) throw missingColumn(missing.name, present);
}

async function makePlan({ database, session, order, split, sql }: Subject): Promise<Plan> {
  const { dialect } = database;
  const named = (name: string): Named => ({ name, column: session.column(name) });
  const ref = ({ column }: Named): string => `q.${dialect.quote(column)}`;
  const sorted = order.sorts.map((sort) => ({ ...sort, ...named(sort.name) }));
  const others = split ? [named(split.column)] : [];
  const codecs = await dialect.describe(session, sql, sorted, others);
  const terms = sorted.map((sort, at) => ({
    ...sort,
    ref: ref(sort),
    codec: codecs[at] as Codec,
    isKey: order.key.includes(sort.name),
  }));
  return {
    dialect,
    sql,
    terms,
    key: order.key.flatMap((name) => terms.filter((term) => term.name === name)),
    splitRef: others.map(ref)[0],
    needs: { rendered: !session.plain || terms.some(({ codec }) => !codec.direct), ranked: false },
  };
}

/** Does some work with the cached plan, and forgets a plan under which work failed. */
export async function withPlan<Value>(
  subject: Subject,
  work: (plan: Plan) => Promise<Value>,
): Promise<Value> {
  const { plans } = subject.database;
  const now = Date.now();
  let entry = plans.get(subject.fingerprint);
  const shared = entry !== undefined && entry.expires > now;
  if (!entry || !shared) {
    entry = plans.set(subject.fingerprint, {
      plan: makePlan(subject),
      expires: now + PLAN_LIFE_MS,
    });
  }
  try {
    // A probe runs with its first caller's parameters, whose faults are not this caller's.
    return await work(await (shared ? entry.plan.catch(() => makePlan(subject)) : entry.plan));
  } catch (error) {
    plans.delete(subject.fingerprint);
    throw error;
  }
}

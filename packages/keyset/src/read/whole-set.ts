import type { ItemKey, ReadAllRequest, WholeSet } from "@mcp-pagination/contract";
import { keyNotUnique } from "../core/refusals.js";
import { orderList, splitFilter, where } from "../plan/clauses.js";
import type { Plan, Subject } from "../plan/plan.js";
import { cells, type Bind } from "../plan/writer.js";
import { identityOf, keysOf, valuesOf } from "./values.js";

export interface KeyedRequest {
  readonly withItems: boolean;
  readonly signal: AbortSignal | undefined;
  readonly condition?: (bind: Bind) => string;
  readonly tail?: string;
}

/** Keys that rise, as ids in time order mostly do, are distinct without the cost of a Set. */
function distinct(keys: readonly ItemKey[]): boolean {
  const rising = keys.every(
    ([id], at) => typeof id === "number" && (at === 0 || id > (keys[at - 1]?.[0] as number)),
  );
  return rising || new Set(keys.map(identityOf)).size === keys.length;
}

/** Reads rows of the set with their keys, in one statement. */
export async function readKeyed(
  plan: Plan,
  subject: Subject,
  request: KeyedRequest,
): Promise<{ keys: ItemKey[]; items: unknown[] }> {
  const { withItems, signal, condition, tail = "" } = request;
  const { session, split, order } = subject;
  const { rendered } = plan.needs;
  const source = rendered ? "rendered" : withItems ? "items" : "cells";
  const writer = plan.dialect.writer(plan.sql, session.params);
  const { list, hidden } = cells(
    source === "items"
      ? []
      : plan.key.map(({ codec, ref }) => (rendered ? codec.render(ref) : ref)),
  );
  const select = `select ${[...(withItems ? ["q.*"] : []), ...list].join(", ")} from ${writer.from()}`;
  const conditions = splitFilter(plan, split?.values)(writer.bind);
  if (condition) conditions.push(condition(writer.bind));

  signal?.throwIfAborted();
  const statement = writer.finish(select + where(conditions) + tail, { withItems, hidden });
  const rows = await session.run(statement, signal);
  const values = valuesOf(plan.key, rows, source);
  if (!values) {
    plan.needs.rendered = true;
    return readKeyed(plan, subject, request);
  }
  const keys = keysOf(values, rows.length);
  if (!distinct(keys)) throw keyNotUnique(order.key);
  return { keys, items: rows.items };
}

/** One statement sees one instant, on every engine. */
export async function readAll(
  plan: Plan,
  subject: Subject,
  { limit, withItems, signal }: ReadAllRequest,
): Promise<WholeSet<unknown>> {
  const tail = ` order by ${orderList(plan)} limit ${limit + 1}`;
  const { keys, items } = await readKeyed(plan, subject, { withItems, signal, tail });
  const more = keys.length > limit;
  if (more) keys.pop();
  return withItems ? { keys, items: items.slice(0, limit), more } : { keys, more };
}

export async function count(plan: Plan, subject: Subject, signal?: AbortSignal): Promise<number> {
  const { session, split } = subject;
  const writer = plan.dialect.writer(plan.sql, session.params);
  const { list, hidden } = cells(["count(*)"]);
  const select = `select ${list.join()} from ${writer.from()}`;
  const sql = select + where(splitFilter(plan, split?.values)(writer.bind));
  signal?.throwIfAborted();
  const rows = await session.run(writer.finish(sql, { withItems: false, hidden }), signal);
  return Number(rows.cell(0, 0));
}

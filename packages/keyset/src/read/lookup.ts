import type { ItemKey, LookupRequest } from "@mcp-pagination/contract";
import type { Part } from "../core/dialect.js";
import { compare } from "../plan/clauses.js";
import type { Plan, Subject } from "../plan/plan.js";
import type { Bind } from "../plan/writer.js";
import { checkPosition, identityOf } from "./values.js";
import { readKeyed } from "./whole-set.js";

// Planners give up on an index where a list grows too long, and sooner for OR than for IN.
const KEYS_IN_A_LIST = 1000;
const KEYS_IN_AN_OR = 100;

export async function lookUp(
  plan: Plan,
  subject: Subject,
  { keys, signal }: LookupRequest,
): Promise<unknown[]> {
  for (const key of keys) checkPosition(plan.key, key);
  const [first] = plan.key;
  const listed = plan.key.length === 1 && !first?.codec.compare ? first : undefined;
  const matches = (some: readonly ItemKey[], bind: Bind): string => {
    if (listed) {
      const operands = some.map(([part]) => listed.codec.operand(part as Part, bind));
      return `${listed.ref} in (${operands.join(", ")})`;
    }
    const each = some.map((key) =>
      plan.key.map((term, at) => compare(term, "=", key[at] as Part, bind)).join(" and "),
    );
    return `(${each.join(" or ")})`;
  };

  const found = new Map<Part, unknown>();
  const step = listed ? KEYS_IN_A_LIST : KEYS_IN_AN_OR;
  for (let start = 0; start < keys.length; start += step) {
    const condition = (bind: Bind): string => matches(keys.slice(start, start + step), bind);
    const rows = await readKeyed(plan, subject, { withItems: true, signal, condition });
    for (const [at, key] of rows.keys.entries()) found.set(identityOf(key), rows.items[at]);
  }
  return keys.map((key) => found.get(identityOf(key)));
}

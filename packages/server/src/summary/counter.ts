import { PaginationError, type Page } from "@mcp-pagination/contract";
import {
  addend,
  clip,
  Counts,
  digest,
  groupKeys,
  LONGEST_GROUP_KEY,
  type Amount,
} from "@mcp-pagination/lib";
import { keyText, type Item } from "../page/items.js";
import { stepsOf, valuesAt } from "./field-path.js";
import { SeenKeys } from "./seen-keys.js";

export interface Chosen {
  readonly groupBy: string | undefined;
  readonly sum: string | undefined;
}

/** A long text would fill the memory and the result. Its digest keeps it apart from others. */
function shortened(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(shortened);
  const long = typeof value === "string" && value.length > LONGEST_GROUP_KEY;
  return long ? `${clip(value, LONGEST_GROUP_KEY)} ${digest(value)}` : value;
}

const groupsOf = (value: unknown): ReturnType<typeof groupKeys> => groupKeys(shortened(value));

function amountIn(value: unknown): Amount | undefined {
  if (!Array.isArray(value)) return addend(value);
  const amounts = value.flatMap((each) => addend(each) ?? []);
  return amounts.length > 0 ? amounts.reduce((sum, amount) => sum.plus(amount)) : undefined;
}

function reader<Value>(
  field: string | undefined,
  as: (value: unknown) => Value,
  kind: string,
): ((item: Item) => Value) | undefined {
  if (field === undefined) return undefined;
  const steps = stepsOf(field);
  return (item) => {
    try {
      return as(valuesAt(item, steps));
    } catch (cause) {
      const problem = `${field} holds a value that is not ${kind}`;
      throw new PaginationError("invalid_arguments", problem, { cause });
    }
  };
}

/** Counts the items of a walk's pages, and never one twice. */
export class Counter {
  readonly counts: Counts;
  /** Items that were left out because they may have been counted already. */
  unsure = 0;
  readonly #groups: ((item: Item) => ReturnType<typeof groupKeys>) | undefined;
  readonly #amount: ((item: Item) => Amount | undefined) | undefined;
  #seen: SeenKeys | undefined;

  constructor(
    { groupBy, sum }: Chosen,
    private readonly maxGroups: number,
  ) {
    this.counts = new Counts(sum !== undefined);
    this.#groups = reader(groupBy, groupsOf, "text, a number or a boolean");
    this.#amount = reader(sum, amountIn, "a number");
  }

  /** False where it stopped at the limit on groups. */
  add({ items, coverage: { key, consistency } }: Page): boolean {
    const frozen = consistency === "snapshot" || consistency === "frozen-ids";
    for (const item of items as Item[]) {
      const met = key && !frozen ? (this.#seen ??= new SeenKeys()).add(keyText(key, item)) : "new";
      if (met === "unsure") this.unsure++;
      if (met !== "new") continue;
      this.counts.add(this.#groups?.(item) ?? [], this.#amount?.(item));
      if (this.counts.groupCount > this.maxGroups) return false;
    }
    return true;
  }
}

import { PaginationError, type Page } from "@mcp-pagination/contract";
import { addend, clip, Counts, digest, groupKeys, valueAt } from "@mcp-pagination/lib";
import { keyText, type Item } from "../page/items.js";
import { SeenKeys } from "./seen-keys.js";

export interface Chosen {
  readonly groupBy: string | undefined;
  readonly sum: string | undefined;
}

const LONGEST_KEY = 200;

/** A long text would fill the memory and the result. Its digest keeps it apart from others. */
function shortened(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(shortened);
  const long = typeof value === "string" && value.length > LONGEST_KEY;
  return long ? `${clip(value, LONGEST_KEY)} ${digest(value)}` : value;
}

const groupsOf = (value: unknown): ReturnType<typeof groupKeys> => groupKeys(shortened(value));

function read<Value>(
  item: Item,
  field: string,
  as: (value: unknown) => Value,
  kind: string,
): Value {
  try {
    return as(valueAt(item, field));
  } catch (cause) {
    const problem = `${field} holds a value that is not ${kind}`;
    throw new PaginationError("invalid_arguments", problem, { cause });
  }
}

/** Counts the items of a walk's pages, each once. */
export class Counter {
  readonly counts: Counts;
  #seen: SeenKeys | undefined;

  constructor(
    private readonly chosen: Chosen,
    private readonly maxGroups: number,
  ) {
    this.counts = new Counts(chosen.sum !== undefined);
  }

  /** False where it stopped at the limit on groups. */
  add({ items, coverage: { key, consistency } }: Page): boolean {
    const { groupBy, sum } = this.chosen;
    const frozen = consistency === "snapshot" || consistency === "frozen-ids";
    for (const item of items as Item[]) {
      if (key && !frozen && !(this.#seen ??= new SeenKeys()).add(keyText(key, item))) continue;
      this.counts.add(
        groupBy === undefined ? [] : read(item, groupBy, groupsOf, "text, a number or a boolean"),
        sum === undefined ? undefined : read(item, sum, addend, "a number"),
      );
      if (this.counts.groupCount > this.maxGroups) return false;
    }
    return true;
  }
}

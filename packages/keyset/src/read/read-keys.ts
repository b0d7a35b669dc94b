import type { ItemKey, Position, WholeSet } from "@mcp-pagination/contract";
import type { Row } from "../dialect.js";
import { KeysetError } from "../error.js";
import { countSelect, lookupSelect, wholeSelect } from "../plan/statements.js";
import { duplicateKey, fetchRows, valuesOf } from "./fetch-rows.js";
import { run, type Reading } from "./run.js";

/** Under SQLite's limit on the depth of an expression. */
const KEYS_PER_STATEMENT = 500;

export const identity = (key: Position): unknown =>
  key.length === 1 ? key[0] : JSON.stringify(key);

/** Ids that rise, as they mostly do in time order, are distinct without the cost of a Set. */
function distinct(keys: readonly ItemKey[]): boolean {
  let last = -Infinity;
  for (const key of keys) {
    const id = key[0];
    if (typeof id !== "number" || id <= last)
      return new Set(keys.map(identity)).size === keys.length;
    last = id;
  }
  return true;
}

export async function countRows(reading: Reading): Promise<number> {
  const select = countSelect(reading);
  const rows = await run(reading, select, false);
  return Number(rows.column(select.hidden[0] as string)(0));
}

/** One statement sees one instant, on every engine. */
export async function readWhole(
  reading: Reading,
  withItems: boolean,
  limit: number,
): Promise<WholeSet<Row>> {
  const { keys: columns } = reading.shape;
  const found = await fetchRows(
    reading,
    columns,
    (target) => wholeSelect(target, withItems, limit + 1),
    withItems,
  );
  const keys = valuesOf({ ...found, length: Math.min(found.length, limit) }) as ItemKey[];
  if (!distinct(keys)) throw duplicateKey(columns);
  return {
    keys,
    items: withItems ? found.items.slice(0, limit) : undefined,
    more: found.length > limit,
  };
}

export async function lookUp(
  reading: Reading,
  keys: readonly ItemKey[],
): Promise<(Row | undefined)[]> {
  const { keys: columns } = reading.shape;
  if (keys.some((key) => key.length !== columns.length)) {
    throw new KeysetError(
      "invalid_position",
      "A lookup needs the same key as the source that was frozen.",
    );
  }
  const answers: (Row | undefined)[] = [];
  for (let at = 0; at < keys.length; at += KEYS_PER_STATEMENT) {
    const some = keys.slice(at, at + KEYS_PER_STATEMENT);
    const fetched = await fetchRows(reading, columns, (target) => lookupSelect(target, some));
    const { items } = fetched;
    const values = valuesOf(fetched);
    const found = new Map(items.map((item, row) => [identity(values[row] as ItemKey), item]));
    if (found.size < items.length) throw duplicateKey(columns);
    answers.push(...some.map((key) => found.get(identity(key))));
  }
  return answers;
}

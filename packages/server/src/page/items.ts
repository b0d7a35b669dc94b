import { issuePath, type Validate } from "@mcp-pagination/lib";
import { isExact } from "../walk/read-batch.js";

export type Item = Readonly<Record<string, unknown>>;

export interface ItemRules {
  /** The tool's, for the author's log. */
  readonly name: string;
  readonly key: readonly string[] | undefined;
  readonly parseItem: Validate;
}

/** mysql2 and most SQLite drivers read the id 9007199254740993 as 9007199254740992, another row's. */
const mayBeRounded = (value: unknown): boolean => typeof value === "number" && !isExact(value);

function checkKey({ name, key = [] }: ItemRules, row: unknown, item: Item | undefined): void {
  for (const field of key) {
    if (item?.[field] == null) {
      throw new TypeError(`An item of ${name} has no value for its key field "${field}".`);
    }
    if (mayBeRounded(item[field]) || mayBeRounded((row as Item | undefined)?.[field])) {
      throw new TypeError(
        `The key "${field}" of an item of ${name} is a number above 2^53, which may have been rounded. Read it as text or a bigint, and declare it as z.coerce.string().`,
      );
    }
  }
}

/** Parses rows by the item schema, and so drops whatever that drops. */
export async function parseItems(rules: ItemRules, rows: readonly unknown[]): Promise<Item[]> {
  const { name, parseItem } = rules;
  const items: Item[] = [];
  for (const row of rows) {
    const pending = parseItem(row);
    const result = pending instanceof Promise ? await pending : pending;
    if (result.issues) {
      // The codes alone: a message may quote the row.
      const faults = Array.from(
        result.issues,
        (issue) => `${issuePath(issue) || "its root"} (${issue.code ?? "invalid"})`,
      );
      throw new TypeError(`An item of ${name} fails its schema at ${faults.join(", ")}.`);
    }
    const item = result.value as Item;
    checkKey(rules, row, item);
    items.push(item);
  }
  return items;
}

export function keyText(key: readonly string[], item: Item): string {
  return JSON.stringify(key.map((field) => item[field]));
}

/** Readers remove duplicates by key, so two different items with one key would lose one. */
export function checkDistinct({ name, key }: ItemRules, items: readonly Item[]): void {
  if (!key) return;
  const only = key.length === 1 ? key[0] : undefined;
  const seen = new Map<unknown, Item>();
  for (const item of items) {
    const id =
      only === undefined || typeof item[only] === "object" ? keyText(key, item) : item[only];
    const twin = seen.get(id);
    if (twin && JSON.stringify(twin) !== JSON.stringify(item)) {
      throw new TypeError(
        `Two different items of ${name} share a key. Add a field to key: ${JSON.stringify(key)}.`,
      );
    }
    seen.set(id, item);
  }
}

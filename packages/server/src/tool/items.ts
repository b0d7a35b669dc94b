import type { Definition } from "./definition.js";
import { pathOf, validate } from "./validate.js";

export type Item = Readonly<Record<string, unknown>>;

/** Parses rows by the item schema, which drops the fields that it does not declare. */
export async function parseItems(tool: Definition, rows: readonly unknown[]): Promise<Item[]> {
  const items: Item[] = [];
  for (const row of rows) {
    const pending = validate(tool.options.item, row);
    const result = pending instanceof Promise ? await pending : pending;
    if (result.issues) {
      // The codes alone: zod's messages may quote the row.
      const faults = result.issues.map((issue) => `${pathOf(issue)} (${issue.code ?? "invalid"})`);
      throw new TypeError(`An item of ${tool.name} fails its schema at ${faults.join(", ")}.`);
    }
    const item = result.value as Item | null | undefined;
    for (const field of tool.key) {
      if (item?.[field] == null) {
        throw new TypeError(`An item of ${tool.name} has no value for its key field "${field}".`);
      }
    }
    items.push(item as Item);
  }
  return items;
}

export function keyText(key: readonly string[], item: Item): string {
  return JSON.stringify(key.map((field) => item[field]));
}

/** Readers remove duplicates by key, so two different items with one key would lose one. */
export function checkDistinct({ name, key }: Definition, items: readonly Item[]): void {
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

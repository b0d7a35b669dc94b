import type { Inspection } from "@mcp-pagination/collector";
import { TableError, type TableOutcome, type Tables } from "../tables/index.js";

/** Past this, the arrays are a record's fields, and no lists that anyone asked for. */
const MOST_TABLES = 8;

function outcomeOf({ whole, more, gaps }: Inspection, count: number): TableOutcome {
  const read = `${count} items from one result`;
  if (whole) return { state: "complete", reason: "end", summary: `Complete: ${read}.` };
  if (more || gaps.length > 0) {
    const summary = `Partial: ${read}, which shows that ${more ? "more exists" : "a part is missing"}. This is not the whole set.`;
    return { state: "partial", reason: more ? "one_page" : "gaps", summary };
  }
  const summary = `Unverified: ${read}, which does not show that it is all. It may not be the whole set.`;
  return { state: "unverified", reason: "no_end_signal", summary };
}

/** Makes a table of each list in a long result, and gives the names and sizes of those that fitted. */
export function tabulate(tables: Tables, tool: string, list: Inspection): [string, number][] {
  const lists = list.lists?.slice(0, MOST_TABLES) ?? [{ path: "", items: list.items }];
  return lists.flatMap(({ path, items }): [string, number][] => {
    try {
      const table = tables.create(`${path} ${tool}`);
      let whole = false;
      try {
        whole = items.every((item) => table.add(item));
      } finally {
        table.finish(outcomeOf(whole ? list : { ...list, whole, more: true }, items.length));
      }
      return whole ? [[table.name, items.length]] : [];
    } catch (thrown) {
      // The text is the result. A table is a help, which memory or depth may not allow.
      if (thrown instanceof TableError || thrown instanceof RangeError) return [];
      throw thrown;
    }
  });
}

import { isRecord, refuseUnknown } from "@mcp-pagination/lib";
import type { Grid } from "./formats.js";
import { Memory } from "./memory.js";
import { Table } from "./table.js";
import { Tables } from "./tables.js";

/** One table, called `items`. Whether it is whole is for the walk that fills it to say. */
export interface ItemTable {
  /** False where the item did not fit. No later one is taken. */
  add(item: unknown): boolean;
  /** Every item, one column for each field. It needs no engine. */
  all(): Grid;
  /** Runs one SELECT. A mistake in it throws an error named `TableError`. */
  select(sql: string): Promise<Grid>;
  close(): Promise<void>;
}

const valueAt = (item: unknown, path: readonly string[]): unknown =>
  path.reduce((part, key) => (isRecord(part) && Object.hasOwn(part, key) ? part[key] : null), item);

/** The proxy's tables without the proxy. An item costs twice the size of its JSON. */
export function itemTable(options: { readonly memoryBytes: number }): ItemTable {
  refuseUnknown("itemTable", options, ["memoryBytes"]);
  const memory = new Memory(options.memoryBytes);
  const tables = new Tables({ memory });
  const table = new Table("items", memory);
  return {
    add: (item) => table.add(item),
    all() {
      const columns = table.shape.columns();
      function* rows(): Generator<unknown[]> {
        for (const item of table.lines.items())
          yield columns.map(({ path }) => valueAt(item, path));
      }
      return { columns: columns.map(({ name }) => name), rows: { [Symbol.iterator]: rows } };
    },
    async select(sql) {
      const maxBytes = Math.max(options.memoryBytes, 2 ** 22);
      const { columns, rows } = await tables.select({ sql, items: undefined, maxBytes });
      return { columns, rows };
    },
    close: () => tables.close(),
  };
}

import type { Grid } from "./formats.js";
import { Memory } from "./memory.js";
import { LastingError, TableError } from "./table-error.js";
import { Table } from "./table.js";
import { Tables } from "./tables.js";
import { valueIn } from "./types/values.js";

/** One table, called `items`. Whether it is whole is for the walk that fills it to say. */
export interface ItemTable {
  /** False where the item did not fit. No later one is taken. */
  add(item: unknown): boolean;
  /** Every item, one column for each field. It needs no engine. */
  all(): Grid;
  /** Throws the mistakes in a query that no items could mend, so that a slip costs no walk. */
  rehearse(sql: string): Promise<void>;
  /** Runs one SELECT. A mistake in it throws a `TableError`. */
  select(sql: string): Promise<Grid>;
  close(): Promise<void>;
}

/** The proxy's tables without the proxy. An item costs twice the size of its JSON. */
export function itemTable(memoryBytes: number): ItemTable {
  const memory = new Memory(memoryBytes);
  const tables = new Tables({ memory });
  const table = new Table("items", memory);
  const select = (sql: string): Promise<Grid> => tables.select({ sql, maxBytes: memoryBytes });
  return {
    add: (item) => table.add(item),
    all() {
      const columns = table.snapshot().columns.filter(({ redundant }) => !redundant);
      function* rows(): Generator<unknown[]> {
        for (const item of table.lines.items())
          yield columns.map((column) => valueIn(item, column));
      }
      return { columns: columns.map(({ name }) => name), rows: { [Symbol.iterator]: rows } };
    },
    async rehearse(sql) {
      try {
        await select(sql);
      } catch (error) {
        if (error instanceof LastingError || !(error instanceof TableError)) throw error;
      }
    },
    select,
    close: () => tables.close(),
  };
}

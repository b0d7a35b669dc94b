import { clip, placeholdersIn } from "@mcp-pagination/lib";
import type { QueryAnswer, Table, Tables } from "../tables/index.js";
import type { Job } from "./job.js";
import { Mistake } from "./mistake.js";

function visit(value: unknown, see: (text: string) => void): void {
  if (typeof value === "string") see(value);
  else if (typeof value === "number" || typeof value === "boolean") see(String(value));
  else if (typeof value === "object" && value)
    for (const at of Object.values(value)) visit(at, see);
}

/**
 * The rows for `each`. A host's rule against `project: "secret"` cannot see them, so a value that
 * goes into a call must be one that the server sent, and never one that a model wrote or computed.
 */
export class EachRows {
  /** The tables that hold a query's columns beside the server's own. */
  private readonly made = new WeakMap<Table, { sql: string; columns: readonly string[] }>();

  constructor(
    private readonly tables: Tables,
    private readonly allow: readonly string[],
  ) {}

  async of({ tool, args, each }: Job, signal: AbortSignal): Promise<QueryAnswer | undefined> {
    if (each === undefined) return undefined;
    const input = await this.tables.query(each, { signal });
    if (this.allow.includes(tool)) return input;
    const unseen = new Set<string>();
    visit(args, (text) => {
      for (const column of placeholdersIn(text)) {
        for (const row of input.rows) visit(row[column], (value) => value && unseen.add(value));
      }
    });
    this.strikeOff(unseen, each);
    const [value] = unseen;
    if (value === undefined) return input;
    throw new Mistake(
      `"each" takes only values that this server sent, unchanged, in a table that the query reads, and "${clip(value, 60)}" is not one. Select the column as it is, or call ${tool} yourself for each value. The user can lift this with --allow ${tool}.`,
    );
  }

  /** To be told of each new table, before it has a row. */
  note(table: Table, { each, input }: Job): void {
    if (each === undefined) return;
    this.made.set(table, { sql: each, columns: Object.keys(input?.rows[0] ?? {}) });
  }

  /** A saved file is never among the tables: any query could have written it. */
  private strikeOff(unseen: Set<string>, sql: string): void {
    const words = (text: string): string[] => text.toLowerCase().match(/\w+/g) ?? [];
    const names = new Set(words(sql));
    for (const name of names) {
      if (!this.tables.has(name)) continue;
      const table = this.tables.get(name);
      const made = this.made.get(table);
      for (const word of words(made?.sql ?? "")) names.add(word);
      for (const item of table.lines.items()) {
        if (unseen.size === 0) return;
        for (const column of made?.columns ?? []) Reflect.deleteProperty(item as object, column);
        visit(item, (value) => unseen.delete(value));
      }
    }
  }
}

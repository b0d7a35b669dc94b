import type { Output } from "../collect/output.js";
import type { Sink } from "../collect/sink.js";
import { say } from "../terminal.js";
import { UsageError } from "../usage.js";
import { alignedLines } from "./aligned.js";
import type { TableFlags } from "./flags.js";
import { csvLines, itemTable, jsonLines, TableError } from "./proxy-tables.js";

const PRINTERS = { jsonl: jsonLines, csv: csvLines, table: alignedLines };
const MAX_ITEMS_MB = 512;

function mistake(error: unknown): never {
  throw error instanceof TableError ? new UsageError(`--sql: ${error.message}`) : error;
}

/** Keeps the items as a table, and prints it, or the answer to a query, when the walk has ended. */
export async function tableSink({ sql, format = "jsonl" }: TableFlags, out: Output): Promise<Sink> {
  const table = itemTable(2 * MAX_ITEMS_MB * 2 ** 20);
  if (sql !== undefined) await table.rehearse(sql).catch(mistake);
  return {
    add(item) {
      if (table.add(item)) return undefined;
      throw new Error(`--sql and --format hold at most ${MAX_ITEMS_MB} MB of items`);
    },
    async end({ state, items, lists }) {
      try {
        // Where nothing was read, a count of 0 would be no answer at all.
        if (out.failure || (items === 0 && (state === "failed" || lists))) return;
        for (const line of PRINTERS[format](
          sql === undefined ? table.all() : await table.select(sql),
        )) {
          const waiting = out.write(`${line}\n`);
          if (waiting) await waiting;
        }
        await out.flush();
        if (state !== "complete" && sql !== undefined) {
          say("Counts are not final, and absence proves nothing.");
        }
      } catch (error) {
        mistake(error);
      } finally {
        await table.close();
      }
    },
  };
}

import { messageOf } from "@mcp-pagination/lib";
import { csvLines, itemTable, jsonLines, type ItemTable } from "@mcp-pagination/proxy/tables";
import type { Output } from "../collect/output.js";
import type { Sink } from "../collect/sink.js";
import { say } from "../terminal.js";
import { UsageError } from "../usage.js";
import { alignedLines } from "./aligned.js";
import type { TableFlags } from "./flags.js";

const PRINTERS = { jsonl: jsonLines, csv: csvLines, table: alignedLines };
const MAX_ITEMS_MB = 512;
/** The mistakes that do not depend on which columns the items turn out to have. */
const WRONG_ANYWAY =
  /syntax error|incomplete input|unrecognized token|no such (table|function)|^Only/;

function mistake(error: unknown): unknown {
  const mendable = error instanceof Error && error.name === "TableError";
  return mendable ? new UsageError(`--sql: ${error.message}`) : error;
}

/** Tries the query on no rows, so that a slip in it does not cost a whole walk. */
async function rehearse(table: ItemTable, sql: string): Promise<void> {
  try {
    await table.select(sql);
  } catch (error) {
    if (WRONG_ANYWAY.test(messageOf(error))) throw mistake(error);
  }
}

/** Keeps the items as a table, and prints it, or the answer to a query, when the walk has ended. */
export async function tableSink({ sql, format = "jsonl" }: TableFlags, out: Output): Promise<Sink> {
  const table = itemTable({ memoryBytes: 2 * MAX_ITEMS_MB * 2 ** 20 });
  if (sql !== undefined) await rehearse(table, sql);
  return {
    add(item) {
      if (table.add(item)) return undefined;
      throw new Error(`--sql and --format hold at most ${MAX_ITEMS_MB} MB of items`);
    },
    async end({ state, items }) {
      try {
        // A count of 0 would be no answer at all.
        if (out.failure || (state === "failed" && items === 0)) return;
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
        throw mistake(error);
      } finally {
        await table.close();
      }
    },
  };
}

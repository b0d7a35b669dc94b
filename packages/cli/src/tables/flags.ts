import { Option, type Command } from "commander";
import { UsageError } from "../usage.js";

export interface TableFlags {
  readonly sql?: string;
  readonly format?: "jsonl" | "csv" | "table";
}

export function addTableOptions(command: Command): Command {
  return command
    .hook("preAction", () => {
      const flags = command.opts<TableFlags & { resume?: unknown }>();
      if (flags.resume === undefined || !wantsTable(flags)) return;
      throw new UsageError(
        "--sql and --format need all the items in one run, so they cannot go with --resume.",
      );
    })
    .option("--sql <select>", 'print the answer to one DuckDB SELECT over the table "items"')
    .addOption(
      new Option("--format <name>", "how to print the rows; jsonl by default").choices([
        "jsonl",
        "csv",
        "table",
      ]),
    );
}

/** Whether the items are kept until the walk ends, and printed only then. */
export const wantsTable = ({ sql, format = "jsonl" }: TableFlags): boolean =>
  sql !== undefined || format !== "jsonl";

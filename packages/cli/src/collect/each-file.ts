import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import type { EachQuery } from "@mcp-pagination/collector";
import {
  doubtSince,
  isRecord,
  OUTCOME_STATES,
  outcomePath,
  placeholdersIn,
  quoteLargeIntegers,
  valueAt,
} from "@mcp-pagination/lib";
import { z } from "zod";
import { readJsonFile, readTextFile } from "../json-file.js";
import { say } from "../terminal.js";
import { UsageError } from "../usage.js";
import type { CollectFlags } from "./command.js";

export type Input = Pick<EachQuery, "rows" | "input">;

/** Beside a file that `collect --output` or a proxy wrote. */
const Beside = z.object({
  state: z.enum(OUTCOME_STATES),
  reason: z.string(),
  rows: z.number().optional(),
  sha256: z.string().optional(),
  output: z.object({ sha256: z.string() }).optional(),
});

function itemsIn(path: string): Record<string, unknown>[] {
  return readTextFile(path)
    .split(/\r\n?|\n/)
    .flatMap((line, at) => {
      if (line.trim() === "") return [];
      try {
        const item: unknown = JSON.parse(quoteLargeIntegers(line, "") ?? line);
        if (!Array.isArray(item)) return [isRecord(item) ? item : { value: item }];
      } catch {
        // Refused below.
      }
      throw new UsageError(
        `Line ${at + 1} of ${path} is no JSON object. --each takes one on each line, as collect writes them.`,
      );
    });
}

function outcomeBeside(path: string, lines: number): Input["input"] {
  const beside = outcomePath(path);
  if (!existsSync(beside)) {
    // An export that failed leaves such a file too.
    if (lines === 0) return { state: "unverified", reason: "input_empty" };
    say(`note: ${path} has no outcome beside it, so its rows are taken to be all that you mean.`);
    return undefined;
  }
  const { data } = Beside.safeParse(readJsonFile(beside));
  if (!data) throw new UsageError(`${beside} is not an outcome that collect or a proxy wrote.`);
  const { state, reason, rows, sha256 = data.output?.sha256 } = data;
  const now = {
    rows: lines,
    sha256: createHash("sha256").update(readFileSync(path)).digest("hex"),
  };
  return doubtSince({ state, rows, sha256 }, now) ?? { state, reason };
}

/** The rows for --each. Each keeps only the fields that --args names, so equal calls are made once. */
export function rowsFor({ each: path, args = "" }: CollectFlags): Input | undefined {
  if (path === undefined) return undefined;
  const items = itemsIn(path);
  const named = placeholdersIn(args);
  const fields = named.filter((name) => items.some((item) => valueAt(item, name) !== undefined));
  const row = (item: object): Record<string, unknown> =>
    Object.fromEntries(fields.map((name) => [name, valueAt(item, name) ?? null]));
  // Where none fits, the walk's refusal lists the fields that the items do have.
  const rows = fields.length > 0 ? items.map(row) : items;
  return { rows, input: outcomeBeside(path, items.length) };
}

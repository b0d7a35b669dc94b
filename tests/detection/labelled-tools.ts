// Scores detection on definitions of real tools, whose paging a model has labelled.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { detectArguments, type ToolDefinition } from "@mcp-pagination/collector";

interface Labelled extends ToolDefinition {
  readonly server: string;
  readonly label: {
    readonly style: string;
    readonly param: string | null;
    readonly size: string | null;
  };
}

export interface Score {
  readonly paging: number;
  /** Tools that page, and whose argument and style were both found. */
  readonly right: number;
  readonly rightSize: number;
  readonly others: number;
  readonly takenToPage: number;
}

/** The word lists are tuned on half 0. Half 1 is held out, so do not tune on its misses. */
export function scoreHalf(dataDir: string, half: 0 | 1): Score {
  const tools = readFileSync(join(dataDir, "mcp-tools", "tools.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Labelled)
    .filter(({ server }) => (createHash("sha1").update(server).digest().readUInt8() & 1) === half)
    .map((tool) => ({ label: tool.label, found: detectArguments(tool) }));
  const paging = tools.filter(({ label }) => label.style !== "none");
  const others = tools.filter(({ label }) => label.style === "none");
  return {
    paging: paging.length,
    right: paging.filter(
      ({ label, found }) => found.style === label.style && found.argument === label.param,
    ).length,
    rightSize: paging.filter(({ label, found }) => (found.size ?? null) === label.size).length,
    others: others.length,
    takenToPage: others.filter(({ found }) => found.style !== "none").length,
  };
}

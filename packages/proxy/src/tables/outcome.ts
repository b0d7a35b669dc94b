import type { Outcome } from "@mcp-pagination/collector";
import { WORST_FIRST } from "@mcp-pagination/lib";

/** Whether a table, or an answer drawn from tables, is whole. */
export interface TableOutcome {
  readonly state: Outcome["state"];
  readonly reason: string;
  readonly summary: string;
}

/** A table as it stood when a query read it. */
export interface TableRead {
  readonly name: string;
  readonly rows: number;
  readonly outcome: TableOutcome;
  /** For a table that was loaded from a file. */
  readonly savedAt?: string | undefined;
}

const sized = ({ name, rows, savedAt }: TableRead): string =>
  `${name} (${rows} row${rows === 1 ? "" : "s"}${savedAt ? `, saved ${savedAt}` : ""})`;

function doubt(table: TableRead): string {
  const { state, reason } = table.outcome;
  return `${sized(table)} ${state === "unverified" ? "may not be" : "is not"} the whole set (${reason})`;
}

/** An answer is only as whole as the worst table that it read. */
export function worstOutcome(tables: readonly TableRead[]): TableOutcome {
  const doubtful = WORST_FIRST.flatMap((state) =>
    tables.filter(({ outcome }) => outcome.state === state),
  );
  const [worst] = doubtful;
  if (!worst) {
    const read =
      tables.length > 0 ? `ran over all of ${tables.map(sized).join(", ")}` : "read no table";
    return { state: "complete", reason: "end", summary: `Complete: the query ${read}.` };
  }
  const { state, reason } = worst.outcome;
  const word = state.charAt(0).toUpperCase() + state.slice(1);
  const files = tables.filter((table) => table.savedAt && !doubtful.includes(table));
  const facts = [...doubtful.map(doubt), ...files.map((file) => `${sized(file)} is whole`)];
  const summary = `${word}: ${facts.join("; ")}. Counts are not final, and absence proves nothing.`;
  return { state, reason, summary };
}

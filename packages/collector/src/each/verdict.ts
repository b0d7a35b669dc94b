import { quote } from "../quote.js";
import type { Outcome, Verdict } from "../walk/outcome.js";
import { beforeCheckpoint, counted, noted } from "../walk/summary.js";
import type { Row } from "./fill.js";
import type { Flaw, Ledger } from "./ledger.js";

/** How a list ended, in the words of whatever read it. */
export interface InputOutcome {
  readonly state: Outcome["state"];
  readonly reason: string;
}

/** Why a run ended before its rows did. */
export interface Stop {
  readonly reason: "budget" | "cancelled";
  readonly why: string;
}

export interface Facts {
  readonly rows: readonly Row[];
  readonly columns: readonly string[];
  readonly ledger: Ledger;
  readonly input: InputOutcome | undefined;
  readonly stop: Stop | undefined;
  /** Items handed over in this run. */
  readonly items: number;
  readonly renamed: ReadonlySet<string>;
  readonly notes: ReadonlySet<string>;
}

type Finding = InputOutcome & { readonly says: string };

const WORST_FIRST = ["failed", "partial", "unverified"] as const;
const MOST_NAMED = 10;

function named({ rows, columns }: Facts, some: readonly number[]): string {
  const names = some.slice(0, MOST_NAMED).map((at) => {
    const values = columns.map((column) => rows[at]?.[column] ?? null);
    return quote(JSON.stringify(values.length > 1 ? values : values[0]), [], 60);
  });
  return names.join(", ") + (some.length > MOST_NAMED ? ", …" : "");
}

function aboutCalls(facts: Facts, { state, reason, summary, rows }: Flaw): Finding {
  const how = state === "failed" ? "failed" : `ended ${state}`;
  // A doubt about a tool is one doubt, whichever rows it was asked about.
  const which =
    state === "unverified" && rows.length > MOST_NAMED ? "" : ` (${named(facts, rows)})`;
  const lead = rows.length > 1 ? "The first said" : "It said";
  const final = reason === "no_end_signal" ? " Calling again cannot settle this." : "";
  const says = `${counted(rows.length, "call")} ${how}${which}. ${lead}: ${summary}${final}`;
  return { state, reason, says };
}

function findings(facts: Facts): Finding[] {
  const { rows, ledger, input, stop } = facts;
  const found: Finding[] = [];
  const left = rows.filter((_, at) => !ledger.ended.has(at) && !ledger.hasFailed(at)).length;
  if (stop && (left > 0 || ledger.owing > 0)) {
    const rest = left > 0 ? `${counted(left, "call")} still to do` : "results still to hand over";
    found.push({
      state: "partial",
      reason: stop.reason,
      says: `It stopped with ${rest}: ${stop.why}.`,
    });
  }
  if (input && input.state !== "complete") {
    const verb = input.state === "unverified" ? "may not be" : "are not";
    found.push({
      ...input,
      says: `The rows that it was called for ${verb} the whole set (${input.reason}).`,
    });
  }
  found.push(...ledger.grouped().map((flaw) => aboutCalls(facts, flaw)));
  if (ledger.records > 0 && ledger.lists > 0) {
    const says = `${counted(ledger.records, "call")} gave one object where the others gave a list, and it may be an error.`;
    found.push({ state: "unverified", reason: "no_end_signal", says });
  }
  return WORST_FIRST.flatMap((state) => found.filter((each) => each.state === state));
}

/** The worst of the input, the calls and a stop. */
export function verdictOf(facts: Facts): Verdict & { readonly summary: string } {
  const { rows, ledger, items, renamed, notes } = facts;
  const found = findings(facts);
  const { state = "complete", reason = "end" } = found[0] ?? {};
  const summary = [
    `${state.charAt(0).toUpperCase()}${state.slice(1)}: ${counted(items, "item")} for ${counted(rows.length, "call")}.`,
    beforeCheckpoint(ledger.handed - items),
    state === "unverified" && "This may not be the whole set.",
    (state === "partial" || state === "failed") && "This is not the whole set.",
    ...found.map(({ says }) => says),
    renamed.size > 0 &&
      `Beside the rows' columns, a result's own ${quote([...renamed].join(", "))}.`,
    noted([...notes].filter((note) => !found.some(({ says }) => says.includes(note)))),
  ];
  return { ...({ state, reason } as Verdict), summary: summary.filter(Boolean).join(" ") };
}

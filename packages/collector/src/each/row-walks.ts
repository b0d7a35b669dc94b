import type { Gap } from "@mcp-pagination/contract";
import { MOST_NOTES } from "../check/remarks.js";
import type { Pages } from "../pages.js";
import { MOST_GAPS } from "../quote.js";
import type { WalkOptions } from "../walk/options.js";
import type { Outcome } from "../walk/outcome.js";
import { walk, type Collected } from "../walk/walk.js";
import { beside, filled, UnfitValue, type Row } from "./fill.js";
import type { Ledger } from "./ledger.js";
import { takingRecords } from "./lone-record.js";
import { Pace } from "./pace.js";

export interface Plan {
  readonly args: Row;
  readonly rows: readonly Row[];
  /** The columns that the arguments take. */
  readonly columns: readonly string[];
  readonly pages: (args: Record<string, unknown>) => Pages;
}

/** Like `collect`, but it asks after each page whether to go on, and so stops with no call under way. */
async function readRow(
  pages: Pages,
  options: WalkOptions,
  mayGoOn: () => boolean,
): Promise<Collected> {
  const read = { items: 0, more: false };
  const watched: Pages = {
    ...pages,
    async read(request) {
      const reading = await pages.read(request);
      read.more = reading.ok && reading.next !== undefined;
      return reading;
    },
  };
  const rowWalk = walk(watched, {
    ...options,
    onEvent(event) {
      if (event.type === "page") read.items = event.items;
      options.onEvent?.(event);
    },
  });
  const items: unknown[] = [];
  for await (const item of rowWalk) {
    const endsPage = items.push(item) === read.items;
    if (endsPage && !mayGoOn() && read.more && rowWalk.checkpoint() !== undefined) break;
  }
  return { items, outcome: await rowWalk.outcome };
}

/** Walks single rows, and enters each in the ledger in one step, so that a checkpoint is always true. */
export class RowWalks {
  readonly counts = { pages: 0, duplicates: 0, retries: 0, restarts: 0, bytes: 0 };
  readonly gaps: Gap[] = [];
  readonly notes = new Set<string>();
  readonly renamed = new Set<string>();
  error: Outcome["error"];
  failuresInARow = 0;
  private readonly pace = new Pace();

  constructor(
    private readonly plan: Plan,
    private readonly ledger: Ledger,
  ) {}

  async walk(at: number, options: WalkOptions, mayGoOn: () => boolean): Promise<void> {
    const { plan, ledger } = this;
    const row = plan.rows[at] ?? {};
    let args: Record<string, unknown>;
    try {
      args = filled(plan.args, plan.columns, row);
    } catch (thrown) {
      if (!(thrown instanceof UnfitValue)) throw thrown;
      const summary = `No call was made. ${thrown.message}`;
      ledger.mark(at, { state: "failed", reason: "invalid_arguments", summary });
      ledger.ended.add(at);
      return;
    }
    const took = { record: false };
    const pages = takingRecords(this.pace.over(plan.pages(args)), args, () => (took.record = true));
    const collected = await readRow(pages, { ...options, resume: ledger.paused.get(at) }, mayGoOn);
    this.count(collected.outcome);
    if (!this.enter(at, collected)) return;
    for (const item of collected.items) ledger.owe(beside(row, item, this.renamed));
    if (collected.items.length > 0) ledger[took.record ? "records" : "lists"]++;
  }

  /** False where the row must start again, so that its items would come twice. */
  private enter(at: number, { outcome }: Collected): boolean {
    const { ledger } = this;
    const { state, reason, checkpoint } = outcome;
    const stopped = reason === "budget" || reason === "cancelled";
    const unfinished = stopped || state === "failed";
    const wasPaused = ledger.paused.delete(at);
    const ends = !unfinished || (wasPaused && checkpoint === undefined);
    ledger.mark(at, ends || !stopped ? outcome : undefined);
    if (ends) ledger.ended.add(at);
    else if (checkpoint !== undefined) ledger.paused.set(at, checkpoint);
    return ends || checkpoint !== undefined;
  }

  private count(outcome: Outcome): void {
    const { counts, gaps, notes } = this;
    for (const name of Object.keys(counts) as (keyof typeof counts)[])
      counts[name] += outcome[name];
    gaps.push(...outcome.gaps.slice(0, MOST_GAPS - gaps.length));
    for (const note of outcome.notes ?? []) {
      if (notes.size < MOST_NOTES) notes.add(note);
    }
    this.failuresInARow = outcome.state === "failed" ? this.failuresInARow + 1 : 0;
    if (!this.error?.retryable) this.error = outcome.error ?? this.error;
  }
}

import type { Ending } from "../check/check.js";
import { MOST_NOTES } from "../check/remarks.js";
import type { Pages } from "../pages.js";
import type { Profile } from "../profiles/profile.js";
import { emptyLedger, type Ledger } from "../walk/fetcher.js";
import type { Settings } from "../walk/options.js";
import type { Emit } from "../walk/walker.js";
import { Gate } from "./gate.js";
import { PartRun } from "./part-run.js";
import { isWide, type Part } from "./parts.js";
import type { PartResult, RangePlan, Task } from "./plan.js";

const SPENT = ["pages", "bytes", "duplicates", "retries"] as const;

/** Starts the runs of a range's parts, a few ahead of their turn, and charges them to one budget. */
export class PartRuns<Item> {
  profile: Profile | undefined;
  notes: readonly string[] = [];
  readonly warnings = new Set<string>();
  readonly #open = new Map<Task, PartRun<Item>>();
  readonly #closed = emptyLedger();
  readonly #gate: Gate;
  #deadline: number | undefined;

  /** `atOnce` parts may be read side by side. */
  constructor(
    private readonly pagesOf: (part: Part) => Pages<Item>,
    private readonly settings: Settings,
    private readonly atOnce: number,
    private readonly emit: Emit,
  ) {
    this.#gate = new Gate(settings.concurrency);
  }

  get spent(): Pick<Ledger, (typeof SPENT)[number]> {
    const sum = { ...this.#closed };
    for (const { run } of this.#open.values())
      for (const name of SPENT) sum[name] += run.ledger[name];
    const { pages, bytes, duplicates, retries } = sum;
    return { pages, bytes, duplicates, retries };
  }

  /** The run of the plan's first part. */
  open(plan: RangePlan, task: Task, resume: string | undefined): PartRun<Item> {
    const first = this.#open.get(task) ?? this.#start(plan, task, resume);
    for (const later of plan.pending.filter(({ audit }) => !audit).slice(1, this.atOnce)) {
      if (!this.#open.has(later)) this.#start(plan, later, undefined).readAhead();
    }
    return first;
  }

  close(task: Task, part: PartRun<Item>, ending: Ending): PartResult {
    const finding = part.close(ending);
    const { outcome } = finding;
    if (this.#open.delete(task)) for (const name of SPENT) this.#closed[name] += outcome[name];
    this.profile ??= outcome.profile;
    this.notes = [...new Set([...this.notes, ...(outcome.notes ?? [])])].slice(0, MOST_NOTES);
    for (const warning of outcome.warnings ?? []) this.warnings.add(warning);
    return finding;
  }

  /** The part's total as it is now, by one request. */
  async totalOf(part: Part): Promise<number | undefined> {
    const task = { ...part };
    const run = this.#start({ capped: false, most: 0 }, task, undefined);
    await run.advance();
    return this.close(task, run, { by: "cancelled" }).total;
  }

  stop(): void {
    for (const [task, part] of this.#open) this.close(task, part, { by: "cancelled" });
  }

  #start(
    { capped, most }: Pick<RangePlan, "capped" | "most">,
    task: Task,
    resume: string | undefined,
  ): PartRun<Item> {
    const { settings, profile } = this;
    const { pages, bytes } = this.spent;
    this.#deadline ??= performance.now() + settings.budget.timeMs;
    const budget = {
      pages: Math.max(0, settings.budget.pages - pages),
      bytes: Math.max(0, settings.budget.bytes - bytes),
      timeMs: Math.max(0, this.#deadline - performance.now()),
      items: Infinity,
    };
    const emit: Emit = (event) => {
      if (event.type === "retry" && event.code === "rate_limited") this.#gate.pause(event.waitMs);
      this.emit(event);
    };
    const part = new PartRun(this.pagesOf(task), {
      ...settings,
      of: "part of a range",
      revisable: false,
      resume,
      budget,
      emit,
      profile,
      gate: this.#gate,
      cap: capped && most > 0 && isWide(task) ? most : Infinity,
    });
    this.#open.set(task, part);
    return part;
  }
}

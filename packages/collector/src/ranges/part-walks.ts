import type { Pages } from "../pages.js";
import type { Profile } from "../profiles/profile.js";
import { settingsOf, type Settings, type WalkEvent, type WalkOptions } from "../walk/options.js";
import { Gate } from "./gate.js";
import { PartWalk } from "./part-walk.js";
import { isWide, type Part } from "./parts.js";
import type { PartResult, RangePlan, Task } from "./plan.js";

export interface Spent {
  pages: number;
  bytes: number;
  duplicates: number;
  retries: number;
}

/** Starts the walks of a range's parts, a few ahead of their turn, and charges them to one budget. */
export class PartWalks<Item> {
  readonly budget: Settings["budget"];
  profile: Profile | undefined;
  readonly warnings = new Set<string>();
  readonly #open = new Map<Task, PartWalk<Item>>();
  readonly #closed: Spent = { pages: 0, bytes: 0, duplicates: 0, retries: 0 };
  readonly #gate: Gate;
  readonly #atOnce: number;
  #deadline: number | undefined;

  constructor(
    private readonly pagesOf: (part: Part) => Pages<Item>,
    private readonly options: WalkOptions,
    private readonly onEvent: (event: WalkEvent) => void,
  ) {
    const { concurrency, budget } = settingsOf("walkRange", options);
    this.budget = budget;
    this.#gate = new Gate(concurrency);
    // Parts that ran side by side would each spend all that is left.
    const tight = [options.budget?.pages, options.budget?.bytes].some(Number.isFinite);
    this.#atOnce = tight ? 1 : concurrency;
  }

  get spent(): Spent {
    const sum = { ...this.#closed };
    for (const { spent } of this.#open.values()) {
      for (const name of ["pages", "bytes", "duplicates"] as const) sum[name] += spent[name];
    }
    return sum;
  }

  /** The walk of the plan's first part. */
  open(plan: RangePlan, task: Task, resume: string | undefined): PartWalk<Item> {
    const first = this.#open.get(task) ?? this.#start(plan, task, resume);
    for (const later of plan.pending.filter(({ audit }) => !audit).slice(1, this.#atOnce)) {
      if (!this.#open.has(later)) void this.#start(plan, later, undefined).readAhead();
    }
    return first;
  }

  #start(
    { capped, most }: Pick<RangePlan, "capped" | "most">,
    task: Task,
    resume: string | undefined,
  ): PartWalk<Item> {
    const { pages, bytes } = this.spent;
    this.#deadline ??= performance.now() + this.budget.timeMs;
    const left = (amount: number): number => Math.max(0, amount);
    const budget = {
      pages: left(this.budget.pages - pages),
      bytes: left(this.budget.bytes - bytes),
      timeMs: left(this.#deadline - performance.now()),
      items: Infinity,
    };
    const cap = capped && most > 0 && isWide(task) ? most : Infinity;
    const { options, onEvent, profile } = this;
    const part = new PartWalk(this.pagesOf(task), {
      ...options,
      resume,
      budget,
      onEvent,
      gate: this.#gate,
      profile,
      cap,
    });
    this.#open.set(task, part);
    return part;
  }

  async close(task: Task, part: PartWalk<Item>): Promise<PartResult> {
    const finding = await part.finding();
    const { outcome } = finding;
    if (this.#open.delete(task)) {
      for (const name of ["pages", "bytes", "duplicates", "retries"] as const)
        this.#closed[name] += outcome[name];
      if (finding.oversize) this.#closed.pages++;
    }
    this.profile ??= outcome.profile;
    for (const warning of outcome.warnings ?? []) this.warnings.add(warning);
    return finding;
  }

  /** The part's total as it is now, by one request. */
  async totalOf(part: Part): Promise<number | undefined> {
    const task = { ...part };
    const walk = this.#start({ capped: false, most: 0 }, task, undefined);
    await walk.next();
    walk.stop();
    return (await this.close(task, walk)).total;
  }

  stop(): void {
    for (const part of this.#open.values()) part.stop();
  }
}

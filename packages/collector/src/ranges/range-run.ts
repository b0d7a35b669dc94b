import { canonicalJson, digest } from "@mcp-pagination/lib";
import { isUnfinished, type Ending, type Report } from "../check/check.js";
import { stopReport } from "../check/ending.js";
import type { Pages, Refusal } from "../pages.js";
import { sortedOut } from "../walk/checkpoint.js";
import { emptyLedger, type Ledger } from "../walk/fetcher.js";
import type { Settings, WalkEvent, WalkOptions } from "../walk/options.js";
import type { Outcome } from "../walk/outcome.js";
import { errorOf, stated, verdictOf } from "../walk/report.js";
import type { Emit, Supply } from "../walk/walker.js";
import { readRangeCheckpoint, writeRangeCheckpoint } from "./checkpoint.js";
import { merge, summarise } from "./merge.js";
import type { PartRun } from "./part-run.js";
import { PartRuns } from "./part-runs.js";
import type { Part } from "./parts.js";
import { afterAudit, afterPart, halts, startPlan, type RangePlan, type Task } from "./plan.js";
import { Repeats, type Sighting } from "./repeats.js";
import type { Scale } from "./scale.js";

/** Reads a range's parts in their order, and gives each item once. */
export class RangeRun<Item> implements Supply<Item> {
  readonly ledger: Ledger = emptyLedger();
  readonly refusal: Refusal | undefined;
  readonly #parts: PartRuns<Item>;
  readonly #fingerprint: string;
  readonly #repeats: Repeats;
  readonly #itemsBefore: number | undefined;
  #plan: RangePlan;
  /** The run of the plan's first part, or else where it is to resume. */
  #current: { readonly task: Task; readonly part: PartRun<Item> } | undefined;
  #inner: string | undefined;
  /** The item that is at hand. */
  #next: Sighting | undefined;
  #counts = { parts: 0, repeats: 0 };
  /** The whole range's total, asked for again at the end. */
  #finalTotal: number | undefined;
  /** The part whose ending stopped the range. */
  #haltedIn: Part | undefined;
  #closed = false;

  constructor(
    private readonly scale: Scale,
    pagesOf: (part: Part) => Pages<Item>,
    private readonly settings: Settings,
    { resume, budget }: WalkOptions,
    private readonly emit: Emit,
  ) {
    const { name, fingerprint } = pagesOf({ low: 0n, high: scale.last });
    this.#fingerprint = digest(canonicalJson([name, fingerprint]));
    // Parts that ran side by side would each spend all that is left.
    const atOnce = [budget?.pages, budget?.bytes].some(Number.isFinite) ? 1 : settings.concurrency;
    this.#parts = new PartRuns(pagesOf, settings, atOnce, (event) => this.#relay(event));
    const stored =
      resume === undefined ? undefined : readRangeCheckpoint(resume, this.#fingerprint);
    const [from, refusal] = sortedOut(stored);
    this.refusal = refusal;
    this.#plan = from?.plan ?? startPlan(scale.last);
    this.#repeats = new Repeats(from);
    this.#inner = from?.inner;
    this.#itemsBefore = from?.items;
    this.#parts.profile = from?.profile;
    this.#parts.notes = from?.notes ?? [];
  }

  /** Passes over the items that an earlier part has given. */
  ready(): boolean {
    while (!this.#next && this.#current?.part.ready()) {
      const { task, part } = this.#current;
      const sighting = this.#repeats.sight(part.run.harvest.nextAsSent, part, task);
      if (sighting.isNew) this.#next = sighting;
      else {
        this.#repeats.add(sighting);
        this.#counts.repeats++;
        part.run.take();
      }
    }
    return this.#next !== undefined;
  }

  take(): Item {
    if (this.#next) this.#repeats.add(this.#next);
    this.#next = undefined;
    this.ledger.items++;
    return this.#current?.part.run.take() as Item;
  }

  async advance(): Promise<Ending | undefined> {
    const [task] = this.#plan.pending;
    if (!task) return this.#finish();
    if (this.ledger.items >= this.settings.budget.items) return { by: "budget", limit: "items" };
    if (task.audit) {
      this.#goOn(afterAudit(this.#plan, task, this.#repeats.census(task)));
      return undefined;
    }
    if (!this.#current) this.#counts.parts++;
    const { part } = (this.#current ??= {
      task,
      part: this.#parts.open(this.#plan, task, this.#inner),
    });
    const ending = await part.advance();
    if (!ending || this.#closed) return undefined;

    const finding = this.#parts.close(task, part, ending);
    this.#current = this.#inner = undefined;
    if (!halts(task, finding)) {
      this.#goOn(afterPart(this.#plan, task, finding));
      return undefined;
    }
    const { reason, error, checkpoint } = finding.outcome;
    [this.#inner, this.#haltedIn] = [checkpoint, task];
    if (error) return { by: "failure", refusal: { ok: false, code: reason, ...error } };
    return isUnfinished(ending) ? ending : { by: "budget", limit: "bytes" };
  }

  checkpoint(): string | undefined {
    return writeRangeCheckpoint({
      fingerprint: this.#fingerprint,
      plan: this.#plan,
      inner: this.#current ? this.#current.part.checkpoint() : this.#inner,
      items: this.#distinct,
      ...this.#repeats.memory(),
      profile: this.#parts.profile,
      notes: this.#parts.notes,
    });
  }

  close(ending: Ending): Outcome {
    this.#closed = true;
    const checkpoint = isUnfinished(ending) && !this.refusal ? this.checkpoint() : undefined;
    const total = this.#total;
    this.#parts.stop();
    const report = this.#reportOn(ending);
    const { profile, warnings, notes } = this.#parts;
    const shown = { ...this.#spent(), ...stated({ itemsBefore: this.#itemsBefore, notes }) };
    const { doubtful } = this.#repeats;
    return {
      ...verdictOf(report),
      summary: summarise(report, shown, { ...this.#counts, doubtful }),
      ...shown,
      gaps: report?.gaps ?? this.#plan.gaps,
      ...stated({ total, profile, warnings: [...warnings], error: errorOf(ending), checkpoint }),
    };
  }

  get #distinct(): number {
    return this.ledger.items + (this.#itemsBefore ?? 0);
  }

  get #total(): number | undefined {
    return this.#plan.walked > 0 ? this.#plan.total : this.#current?.part.total;
  }

  #goOn(plan: RangePlan): void {
    this.#plan = plan;
    this.#repeats.keepFor(plan.pending);
  }

  /** Rows deleted in the meantime would explain a shortfall. */
  async #finish(): Promise<Ending> {
    if (this.#distinct < (this.#plan.total ?? 0)) {
      this.#finalTotal = await this.#parts.totalOf({ low: 0n, high: this.scale.last });
    }
    return { by: "signal" };
  }

  #reportOn(ending: Ending): Report | undefined {
    const name = ({ low, high }: Part): string =>
      `${this.scale.spell(low)}..${this.scale.spell(high)}`;
    const stop = stopReport(ending);
    if (stop?.state === "failed" && this.#haltedIn) {
      return { ...stop, why: `the part ${name(this.#haltedIn)} failed: ${stop.why}` };
    }
    const found = { distinct: this.#distinct, doubtfulRepeat: this.#repeats.doubtful };
    return stop ?? merge(this.#plan, { ...found, finalTotal: this.#finalTotal }, name);
  }

  #spent(): Ledger {
    const { spent } = this.#parts;
    return Object.assign(this.ledger, spent, {
      duplicates: spent.duplicates + this.#counts.repeats,
    });
  }

  #relay(event: WalkEvent): void {
    const { retries, restarts, ...progress } = this.#spent();
    const total = this.#total;
    this.emit(event.type === "page" ? { type: "page", ...progress, ...stated({ total }) } : event);
  }
}

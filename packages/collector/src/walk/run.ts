import { setImmediate as nextTurn } from "node:timers/promises";
import type { Coverage } from "@mcp-pagination/contract";
import type { PageRead, Pages, Reading, Refusal } from "../pages.js";
import { quoteCoverage } from "../quote.js";
import { writeCheckpoint, type Checkpoint } from "./checkpoint.js";
import { Fetcher } from "./fetcher.js";
import { judge, type Ending, type SecondPass } from "./judge.js";
import type { Budget, Settings, WalkEvent } from "./options.js";
import type { Outcome } from "./outcome.js";
import { BEGINNING, Pass } from "./pass.js";
import { isFixedSet } from "./progress.js";
import { resumePoint } from "./resume-point.js";
import { addKeyless, secondPass } from "./second-pass.js";
import { markOf, NO_MEMORY } from "./sieve.js";
import { summarise } from "./summary.js";

/** More than a page is expected to weigh: a stdio message ends at 10 MiB. */
const HEAVY_PAGE = 16 * 2 ** 20;

export interface Plan extends Settings {
  readonly from: Checkpoint | undefined;
  readonly confirm: boolean;
  /** The caller holds every item until the end, so a restarted catalog can replace them. */
  readonly revisable: boolean;
  readonly emit: (event: WalkEvent) => void;
}

/** Reads a walk page by page, and draws up its outcome. */
export class Run<Item> {
  readonly fetcher: Fetcher<Item>;
  /** A catalog's items as its latest reading gave them. */
  private listed: Item[] = [];
  /** Taken on arrival, because the caller may change the items that it is handed. */
  private readonly listedMarks: string[] = [];
  private latestJson = "[]";
  private pass: Pass;
  private pending: Promise<Reading<Item>> | undefined;
  private coverage: Coverage | undefined;
  private second: Pass | undefined;
  private secondPass: SecondPass | undefined;
  private keyless = 0n;
  private offered = 0;
  private duplicates = 0;
  private restarts = 0;

  constructor(
    private readonly source: Pages<Item>,
    private readonly plan: Plan,
  ) {
    this.pass = new Pass(plan.from ?? BEGINNING);
    this.fetcher = new Fetcher(source, plan, plan.emit);
  }

  /** Set once no page can follow, of a second pass either. */
  get ending(): Ending | undefined {
    return this.secondPassIsDue() ? undefined : this.pass.ending;
  }

  /** The whole of a restarted catalog, to be taken in place of what was handed over. */
  revision(ending: Ending): Item[] | undefined {
    const whole = this.restarts > 0 && ending.by === "signal";
    return whole && this.plan.revisable ? this.listed : undefined;
  }

  /** The next page, not yet taken in, or why there is none. */
  async fetch(): Promise<PageRead<Item> | Ending> {
    // A client that answers at once would otherwise starve timers and signals.
    await nextTurn();
    if (this.pass.ending) return this.confirmed(this.pass.ending);
    const limit = this.pending ? undefined : this.exhausted();
    if (limit) return { by: "budget", limit };
    const reading = await (this.pending ??= this.ask());
    if (reading.ok) return reading;
    return this.restarted(reading) ? this.fetch() : { by: "failure", refusal: reading };
  }

  /** Takes a page in, and gives its new items. */
  accept(page: PageRead<Item>): Item[] {
    const { pass, fetcher } = this;
    const tokens = [pass.token, page.next];
    fetcher.pages++;
    // First, so that the server works while we sift and weigh.
    this.pending = this.askAhead(page);
    const { fresh, replayed, duplicates } = pass.accept(page);
    const pickAll = (indexes: number[]): Item[] =>
      indexes.map((index) => page.items[index] as Item);
    this.offered += fresh.length;
    this.duplicates += duplicates;
    this.coverage = page.coverage && quoteCoverage(page.coverage, tokens);
    if (this.source.kind === "catalog") {
      const distinct = [...fresh, ...replayed].sort((a, b) => a - b);
      for (const item of pickAll(distinct)) {
        this.listed.push(item);
        this.listedMarks.push(markOf(item, pass.progress));
      }
    }
    if (this.plan.confirm) this.keyless = addKeyless(this.keyless, page, pass.progress.key);

    this.latestJson = fetcher.weigh(page);
    return fresh.length === page.items.length ? page.items : pickAll(fresh);
  }

  report(): void {
    const { pages, bytes } = this.fetcher;
    const { offered: items, duplicates } = this;
    const { total } = this.pass.progress;
    const stated = typeof total === "number" && { total };
    this.plan.emit({ type: "page", pages, items, duplicates, bytes, ...stated });
  }

  /** `cutAfter` is how many of the latest page's items were handed over, where not all were. */
  outcome(ending: Ending, handed: number, cutAfter: number | undefined): Outcome {
    const { pass, fetcher, duplicates, restarts, coverage, secondPass, source } = this;
    // A second pass that gave no result has failed, been stopped or found a loss.
    const undecided = secondPass ? undefined : this.second;
    const { progress } = undecided ?? pass;
    const revision = this.revision(ending);
    const fixedSet = restarts > 0 || isFixedSet(progress);
    const withdrawn = fixedSet && !revision ? pass.sieve.awaited().length : 0;
    const judgement = judge({ ending, progress, withdrawn, secondPass });
    const { why, ...verdict } = judgement;

    const itemsBefore = this.plan.from?.items;
    const counts = {
      items: revision?.length ?? handed,
      ...(itemsBefore !== undefined && { itemsBefore }),
      pages: fetcher.pages,
      duplicates,
      retries: fetcher.retries,
      restarts,
      bytes: fetcher.bytes,
    };
    const cut = cutAfter === undefined ? undefined : { count: cutAfter, json: this.latestJson };
    const asked = this.pending !== undefined;
    const place = source.kind === "tool" ? resumePoint(pass, { ending, cut, asked }) : undefined;
    const items = handed + (itemsBefore ?? 0);
    return {
      ...verdict,
      summary: summarise(judgement, counts, pass.progress, undecided !== undefined),
      ...counts,
      gaps: progress.gaps,
      ...(coverage && { coverage }),
      ...(ending.by === "failure" && { error: errorOf(ending.refusal) }),
      ...(place && { checkpoint: writeCheckpoint(source, { ...place, items }) }),
    };
  }

  private exhausted(): keyof Budget | undefined {
    return this.offered >= this.plan.budget.items ? "items" : this.fetcher.exhausted();
  }

  /** Only the contract promises that a token can be replayed, so only its orderly walks read ahead. */
  private askAhead({ coverage, items, next }: PageRead<Item>): Promise<Reading<Item>> | undefined {
    const { token, progress } = this.pass;
    const varying =
      token !== undefined && next !== undefined && next !== token && progress.tokens !== "constant";
    const expected = progress.pages + 1;
    const orderly =
      coverage?.walk !== undefined &&
      (coverage.page ?? expected) === expected &&
      progress.stale === 0;
    const affordable =
      this.offered + items.length < this.plan.budget.items && !this.fetcher.exhausted(HEAVY_PAGE);
    if (!varying || !orderly || !affordable) return undefined;
    return this.fetcher.fetch({ token: next, received: progress.received + items.length });
  }

  private ask(): Promise<Reading<Item>> {
    return this.fetcher.fetch({ token: this.pass.token, received: this.pass.progress.received });
  }

  private restarted({ code, message }: Refusal): boolean {
    const rejected = code === "invalid_continuation" || code === "expired";
    if (this.source.kind !== "catalog" || !rejected || this.restarts > 0) return false;
    const handed = this.listedMarks.splice(0);
    this.pass = new Pass({ ...BEGINNING, memory: { ...NO_MEMORY, handed } });
    this.listed = [];
    this.pending = undefined;
    this.restarts++;
    this.plan.emit({ type: "restart", message });
    return true;
  }

  /** A walk that is known to have lost something has nothing to confirm. */
  private wantsSecondPass(): boolean {
    const { ending, progress } = this.pass;
    if (!this.plan.confirm || !ending || !progress.byOffset || progress.pages < 2) return false;
    return judge({ ending, progress }).state !== "partial";
  }

  private secondPassIsDue(): boolean {
    return this.wantsSecondPass() && !this.plan.from?.items && !this.secondPass;
  }

  private async confirmed(ending: Ending): Promise<Ending> {
    if (!this.secondPassIsDue()) {
      if (this.wantsSecondPass()) this.secondPass ??= "impossible";
      return ending;
    }
    this.second = new Pass(BEGINNING);
    this.plan.emit({ type: "confirm" });
    const passes = [this.pass, this.second] as const;
    const compared = await secondPass(passes, this.keyless, this.fetcher, () => this.report());
    this.secondPass = compared.result;
    return compared.ending;
  }
}

function errorOf({ message, retryable, retryAfterMs }: Refusal): NonNullable<Outcome["error"]> {
  return { message, retryable, ...(retryAfterMs !== undefined && { retryAfterMs }) };
}

import type { Coverage } from "@mcp-pagination/contract";
import { byteLength, nextTurn } from "@mcp-pagination/lib";
import type { PageRead, Pages, Refusal } from "../pages.js";
import { quoteCoverage } from "../quote.js";
import { writeCheckpoint } from "./checkpoint.js";
import { shortfall, wantsSecondPass } from "./doubts.js";
import { Feed } from "./feed.js";
import { Fetcher, type Ledger } from "./fetcher.js";
import { certainLoss, judge, type Ending } from "./judge.js";
import { seemsOver } from "./numbered.js";
import type { Budget, Settings, WalkEvent } from "./options.js";
import type { Outcome } from "./outcome.js";
import { BEGINNING, Pass, type Bookmark } from "./pass.js";
import { isFixedSet } from "./progress.js";
import { outcomeOf } from "./report.js";
import { isResumable, resumePoint } from "./resume-point.js";
import { SecondPass } from "./second-pass.js";
import { NO_MEMORY, tagOf } from "./sieve.js";
import type { Checkpoint } from "./stored.js";
import { exactTotal } from "./totals.js";

/** More than a page is expected to weigh: a stdio message ends at 10 MiB. */
const HEAVY_PAGE = 16 * 2 ** 20;

export interface Plan extends Settings {
  readonly from: Checkpoint | undefined;
  /** The caller holds every item until the end, so a restarted catalog can replace them. */
  readonly revisable: boolean;
  readonly emit: (event: WalkEvent) => void;
}

/** Reads a walk page by page, and draws up its outcome. */
export class Run<Item> {
  readonly ledger: Ledger = {
    items: 0,
    pages: 0,
    duplicates: 0,
    retries: 0,
    restarts: 0,
    bytes: 0,
  };
  readonly fetcher: Fetcher<Item>;
  #feed: Feed<Item>;
  #second: SecondPass<Item> | undefined;
  #secondIsOver = false;
  /** A catalog's items as its latest reading gave them. */
  #listed: Item[] = [];
  /** Taken on arrival, because the caller may change the items that it is handed. */
  readonly #listedTags: string[] = [];
  readonly #warnings = new Set<string>();
  #coverage: Coverage | undefined;
  #saysMore = false;
  /** The items and the pages that count against the budget. */
  #offered = 0;
  #charged = 0;
  readonly #source: Pages<Item>;
  readonly #plan: Plan;

  constructor(source: Pages<Item>, plan: Plan) {
    this.#source = source;
    this.#plan = plan;
    this.fetcher = new Fetcher(source, plan, this.ledger, plan.emit);
    this.#feed = this.#feedFrom(plan.from ?? BEGINNING);
  }

  /** Set once no page can follow, unless the caller waits for a second pass. */
  get ending(): Ending | undefined {
    return this.#isAskedFor() && !this.#secondIsOver ? undefined : this.#pass.ending;
  }

  /** The whole of a restarted catalog, to be taken in place of what was handed over. */
  revision(ending: Ending): Item[] | undefined {
    const whole = this.ledger.restarts > 0 && ending.by === "signal";
    return whole && this.#plan.revisable ? this.#listed : undefined;
  }

  /** The next page, not yet taken in, or why there is none. */
  async fetch(): Promise<PageRead<Item> | Ending> {
    // A client that answers at once would otherwise starve timers and signals.
    await nextTurn();
    const pass = this.#pass;
    const feed = this.#feed;
    if (pass.ending) return this.#confirmed(pass.ending);
    const { numbered, progress } = pass;
    const limit = feed.asked && !numbered ? undefined : this.#exhausted();
    const forEvidence =
      numbered && limit !== "timeMs" && seemsOver(numbered, exactTotal(progress.totals));
    if (limit && !forEvidence) return { by: "budget", limit };
    const page = await feed.next(this.#roomAhead());
    if (!page) return this.fetch();
    if (!page.ok) return this.#restarted(page) ? this.fetch() : { by: "failure", refusal: page };
    const overdrawn = limit && (page.items.length === 0 ? page.more : pass.wouldGain(page));
    return overdrawn ? { by: "budget", limit } : page;
  }

  /** Takes a page in, and gives its new items. */
  accept(page: PageRead<Item>): Item[] {
    const { ledger } = this;
    const pass = this.#pass;
    const feed = this.#feed;
    const tokens = [pass.token, page.next];
    feed.took();
    // First, so that the server works while we sift and weigh.
    if (!this.#exhausted(1, page.items.length, HEAVY_PAGE)) feed.askAfter(page);
    const { items, sent, json, sifted } = pass.accept(page);
    const { fresh, replayed } = sifted;
    const pickAll = (indexes: number[]): Item[] => indexes.map((index) => items[index] as Item);
    const forEvidence =
      pass.numbered && fresh.length === 0 && !(page.items.length === 0 && page.more);
    this.#charged += Number(!forEvidence);
    this.#offered += fresh.length;
    ledger.pages++;
    ledger.duplicates += sifted.duplicates;
    ledger.bytes += byteLength(
      sent.length === page.items.length ? json : JSON.stringify(page.sent ?? page.items),
    );
    this.#coverage = page.coverage && quoteCoverage(page.coverage, tokens);
    this.#saysMore = page.more === true && sifted.duplicates === 0 && page.items.length > 0;
    for (const warning of page.warnings ?? []) this.#warnings.add(warning);
    if (this.#source.kind === "catalog") {
      for (const item of pickAll([...fresh, ...replayed].sort((a, b) => a - b))) {
        this.#listed.push(item);
        this.#listedTags.push(tagOf(item, pass.progress));
      }
    }
    return fresh.length === items.length ? items : pickAll(fresh);
  }

  report(): void {
    const { pages, duplicates, bytes } = this.ledger;
    const total = exactTotal(this.#pass.progress.totals);
    const stated = total !== undefined && { total };
    this.#plan.emit({ type: "page", pages, items: this.#offered, duplicates, bytes, ...stated });
  }

  /** While the walk goes on: resumes after `handed` of the latest page's items. */
  checkpoint(handed: number): string | undefined {
    const { ending, latest } = this.#pass;
    const reread = ending !== undefined || handed < (latest?.sifted.fresh.length ?? 0);
    return this.#write(resumePoint(this.#pass, reread ? handed : undefined, true));
  }

  /** `cutAfter` is how many of the latest page's items were handed over, where not all were. */
  outcome(ending: Ending, cutAfter: number | undefined): Outcome {
    const { ledger } = this;
    const pass = this.#pass;
    const second = this.#second;
    const coverage = this.#coverage;
    // A second pass that was asked for, and failed, was stopped or found a loss, decides the outcome.
    const inSecondPass =
      second !== undefined && this.#isAskedFor() && (!this.#secondIsOver || !!second.trouble);
    const { progress } = inSecondPass ? second : pass;
    const revision = this.revision(ending);
    const fixedSet = ledger.restarts > 0 || isFixedSet(progress);
    const awaited = pass.sieve.awaited().length;
    const withdrawn = fixedSet && !revision ? awaited : 0;
    const unrecognised = awaited > 0 && progress.keyless > 0;
    const judgement = judge({
      ending,
      progress,
      withdrawn,
      unrecognised,
      recount: second?.recount,
    });
    const cut = cutAfter !== undefined;
    const place = isResumable(pass, ending, cut)
      ? resumePoint(pass, cutAfter, this.#feed.asked)
      : undefined;
    return outcomeOf(
      judgement,
      ending,
      { ...pass.progress, gaps: progress.gaps },
      {
        ledger: { ...ledger, items: revision?.length ?? ledger.items },
        itemsBefore: this.#plan.from?.items,
        inSecondPass,
        moreExists: cut || this.#saysMore,
        warnings: [...this.#warnings],
        coverage,
        checkpoint: this.#write(place),
      },
    );
  }

  get #pass(): Pass<Item> {
    return this.#feed.pass;
  }

  #feedFrom(from: Bookmark): Feed<Item> {
    const { token, progress, memory } = from;
    // Page 1 opens a walk on the server each time, and walks are rationed. Asked for exactly what
    // was handed over, it gives a token, from which every later stop can resume.
    const inPageOne =
      token === undefined &&
      progress.counted === true &&
      !progress.alone &&
      memory.handed.length > 0;
    const size = inPageOne ? { items: memory.handed.length, once: true } : undefined;
    return new Feed(new Pass<Item>(from, this.#plan.overlap), this.fetcher, size);
  }

  #write(place: Bookmark | undefined): string | undefined {
    if (!place || this.#source.kind !== "tool") return undefined;
    return writeCheckpoint(this.#source, {
      ...place,
      items: this.ledger.items + (this.#plan.from?.items ?? 0),
    });
  }

  /** The budget that forbids another request, were so much more spent already. */
  #exhausted(pages = 0, items = 0, bytes = 0): keyof Budget | undefined {
    const { budget } = this.#plan;
    if (this.fetcher.outOfTime) return "timeMs";
    if (this.#offered + items >= budget.items) return "items";
    if (this.#charged + pages >= budget.pages) return "pages";
    return this.ledger.bytes + bytes >= budget.bytes ? "bytes" : undefined;
  }

  /** How many pages after the next one the budget is sure to allow. */
  #roomAhead(): number {
    const { longest } = this.#pass.progress;
    const weight = this.ledger.bytes / Math.max(1, this.ledger.pages);
    let ahead = this.#plan.concurrency - 1;
    while (ahead > 0 && this.#exhausted(ahead, ahead * longest, ahead * weight)) ahead--;
    return ahead;
  }

  #restarted({ code, message }: Refusal): boolean {
    const rejected = code === "invalid_continuation" || code === "expired";
    if (this.#source.kind !== "catalog" || !rejected || this.ledger.restarts > 0) return false;
    const handed = this.#listedTags.splice(0);
    this.#feed = this.#feedFrom({ ...BEGINNING, memory: { ...NO_MEMORY, handed } });
    this.#listed = [];
    this.ledger.restarts++;
    this.#plan.emit({ type: "restart", message });
    return true;
  }

  #secondPassIsDue(): boolean {
    const { ending, progress } = this.#pass;
    if (!ending || certainLoss({ ending, progress })) return false;
    return wantsSecondPass(progress, this.#plan.confirm);
  }

  #isAskedFor(): boolean {
    return this.#plan.confirm && this.#secondPassIsDue() && shortfall(this.#pass.progress) === 0;
  }

  async #confirmed(ending: Ending): Promise<Ending> {
    this.#feed.close();
    if (!this.#secondPassIsDue()) return ending;
    this.#second = new SecondPass(this.#pass, this.fetcher, this.#plan);
    this.#plan.emit({ type: "confirm" });
    await this.#second.run(this.ledger, () => this.report());
    this.#secondIsOver = true;
    return (this.#isAskedFor() ? this.#second.trouble : undefined) ?? ending;
  }
}

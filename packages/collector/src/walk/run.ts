import type { Coverage } from "@mcp-pagination/contract";
import { byteLength, nextTurn } from "@mcp-pagination/lib";
import type { PageRead, Pages, Refusal } from "../pages.js";
import { quoteCoverage } from "../quote.js";
import { Allowance } from "./allowance.js";
import { writeCheckpoint } from "./checkpoint.js";
import { Feed } from "./feed.js";
import { Fetcher, type Ledger } from "./fetcher.js";
import { judge, type Ending } from "./judge.js";
import { Listing } from "./listing.js";
import { seemsOver } from "./numbered.js";
import type { Settings, WalkEvent } from "./options.js";
import type { Outcome } from "./outcome.js";
import { BEGINNING, Pass, type Bookmark } from "./pass.js";
import { outcomeOf } from "./report.js";
import { isResumable, resumePoint, sizeOnResume } from "./resume-point.js";
import { Review } from "./review.js";
import { SecondPass } from "./second-pass.js";
import type { Checkpoint } from "./stored.js";
import { exactTotal } from "./totals.js";

export interface RunSettings extends Settings {
  readonly from: Checkpoint | undefined;
  /** The caller holds every item until the end, so a restarted catalog can replace them. */
  readonly revisable: boolean;
  readonly emit: (event: WalkEvent) => void;
}

/** Drives a walk page by page. Budget, second pass and verdict are each decided elsewhere. */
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
  #review: Review<Item>;
  readonly #allowance: Allowance;
  readonly #listing = new Listing<Item>();
  readonly #warnings = new Set<string>();
  #coverage: Coverage | undefined;
  #saysMore = false;
  readonly #source: Pages<Item>;
  readonly #plan: RunSettings;

  constructor(source: Pages<Item>, plan: RunSettings) {
    this.#source = source;
    this.#plan = plan;
    this.fetcher = new Fetcher(source, plan, this.ledger, plan.emit);
    this.#allowance = new Allowance(plan.budget, this.ledger, this.fetcher);
    [this.#feed, this.#review] = this.#startAt(plan.from ?? BEGINNING);
  }

  /** Set once no page can follow, unless the caller waits for a second pass. */
  get ending(): Ending | undefined {
    return this.#review.ending;
  }

  /** The whole of a restarted catalog, to be taken in place of what was handed over. */
  revision(ending: Ending): Item[] | undefined {
    const whole = this.ledger.restarts > 0 && ending.by === "signal";
    return whole && this.#plan.revisable ? this.#listing.items : undefined;
  }

  /** The next page, not yet taken in, or why there is none. */
  async fetch(): Promise<PageRead<Item> | Ending> {
    // A client that answers at once would otherwise starve timers and signals.
    await nextTurn();
    const pass = this.#pass;
    const feed = this.#feed;
    if (pass.ending) return this.#confirmed(pass.ending);
    const { numbered, progress } = pass;
    const limit = feed.asked && !numbered ? undefined : this.#allowance.exhausted();
    const forEvidence =
      numbered && limit !== "timeMs" && seemsOver(numbered, exactTotal(progress.totals));
    if (limit && !forEvidence) return { by: "budget", limit };
    const ahead = this.#allowance.roomAhead(this.#plan.concurrency - 1, progress.longest);
    const page = await feed.next(ahead);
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
    if (this.#allowance.allowsAfter(page.items.length)) feed.askAfter(page);
    const intake = pass.accept(page);
    const { items, sent, json, sifted } = intake;
    const { fresh } = sifted;
    const forEvidence =
      pass.numbered && fresh.length === 0 && !(page.items.length === 0 && page.more);
    this.#allowance.pages += Number(!forEvidence);
    this.#allowance.items += fresh.length;
    ledger.pages++;
    ledger.duplicates += sifted.duplicates;
    ledger.bytes += byteLength(
      sent.length === page.items.length ? json : JSON.stringify(page.sent ?? page.items),
    );
    this.#coverage = page.coverage && quoteCoverage(page.coverage, tokens);
    this.#saysMore = page.more === true && sifted.duplicates === 0 && page.items.length > 0;
    for (const warning of page.warnings ?? []) this.#warnings.add(warning);
    if (this.#source.kind === "catalog") this.#listing.add(intake, pass.progress);
    return fresh.length === items.length ? items : fresh.map((index) => items[index] as Item);
  }

  report(): void {
    const { pages, duplicates, bytes } = this.ledger;
    const total = exactTotal(this.#pass.progress.totals);
    const stated = total !== undefined && { total };
    this.#plan.emit({
      type: "page",
      pages,
      items: this.#allowance.items,
      duplicates,
      bytes,
      ...stated,
    });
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
    const revision = this.revision(ending);
    const evidence = this.#review.evidence(ending, ledger.restarts > 0, revision !== undefined);
    const cut = cutAfter !== undefined;
    const place = isResumable(pass, ending, cut)
      ? resumePoint(pass, cutAfter, this.#feed.asked)
      : undefined;
    return outcomeOf(
      judge(evidence),
      ending,
      { ...pass.progress, gaps: evidence.progress.gaps },
      {
        ledger: { ...ledger, items: revision?.length ?? ledger.items },
        itemsBefore: this.#plan.from?.items,
        inSecondPass: this.#review.deciding !== undefined,
        moreExists: cut || this.#saysMore,
        warnings: [...this.#warnings],
        coverage: this.#coverage,
        checkpoint: this.#write(place),
      },
    );
  }

  get #pass(): Pass<Item> {
    return this.#feed.pass;
  }

  #startAt(from: Bookmark): [Feed<Item>, Review<Item>] {
    const pass = new Pass<Item>(from, this.#plan.overlap);
    return [new Feed(pass, this.fetcher, sizeOnResume(from)), new Review(pass, this.#plan.confirm)];
  }

  #write(place: Bookmark | undefined): string | undefined {
    if (!place || this.#source.kind !== "tool") return undefined;
    return writeCheckpoint(this.#source, {
      ...place,
      items: this.ledger.items + (this.#plan.from?.items ?? 0),
    });
  }

  #restarted({ code, message }: Refusal): boolean {
    const rejected = code === "invalid_continuation" || code === "expired";
    if (this.#source.kind !== "catalog" || !rejected || this.ledger.restarts > 0) return false;
    [this.#feed, this.#review] = this.#startAt(this.#listing.restart());
    this.ledger.restarts++;
    this.#plan.emit({ type: "restart", message });
    return true;
  }

  async #confirmed(ending: Ending): Promise<Ending> {
    const review = this.#review;
    this.#feed.close();
    if (!review.isDue) return ending;
    review.second = new SecondPass(this.#pass, this.fetcher, this.#plan);
    this.#plan.emit({ type: "confirm" });
    await review.second.run(this.ledger, () => this.report());
    return review.ending ?? ending;
  }
}

import { byteLength, nextTurn } from "@mcp-pagination/lib";
import { isUnfinished, type Ending, type Evidence, type Terms } from "../check/check.js";
import { reportsOn, wantsSecondPass } from "../check/index.js";
import { exactTotal } from "../check/totals.js";
import type { Pages, Refusal } from "../pages.js";
import { Spending } from "./budget.js";
import { readCheckpoint, sortedOut, writeCheckpoint } from "./checkpoint.js";
import { emptyLedger, Fetcher, type Ledger } from "./fetcher.js";
import { Harvest } from "./harvest.js";
import type { Settings } from "./options.js";
import type { Outcome } from "./outcome.js";
import { Pass, type Ask, type Turn } from "./pass.js";
import { BEGINNING, type Bookmark } from "./place.js";
import { outcomeOf } from "./report.js";
import { Requests } from "./requests.js";
import { afterServing, isResumable, within } from "./resume-point.js";
import { SecondPass } from "./second-pass.js";
import type { Emit, Supply } from "./walker.js";

export interface RunSettings extends Settings, Terms {
  readonly resume: string | undefined;
  /** The caller holds every item until the end, so a restarted catalog can replace them. */
  readonly revisable: boolean;
  readonly emit: Emit;
}

/** Whether a page that was asked for as evidence turns out to be more of the list. */
function readsOn({ page, move }: Turn<unknown>): boolean {
  if (!move) return false;
  if (page.items.length === 0) return page.more === true && move.rows !== "aside";
  return move.rows !== "aside" && move.rows?.length !== 0;
}

/** Reads one list, a request at a time: its first pass, and a second if a check wants one. */
export class Run<Item> implements Supply<Item> {
  readonly ledger: Ledger = emptyLedger();
  readonly refusal: Refusal | undefined;
  readonly harvest: Harvest<Item>;
  /** Once it is over: the whole of a restarted catalog, to be taken in place of what was handed over. */
  revision: Item[] | undefined;
  readonly #fetcher: Fetcher<Item>;
  readonly #requests: Requests<Item>;
  readonly #spending: Spending;
  readonly #itemsBefore: number | undefined;
  #first: Pass<Item>;
  #second: SecondPass<Item> | undefined;

  constructor(
    private readonly pages: Pages<Item>,
    private readonly settings: RunSettings,
  ) {
    const { resume, budget, emit } = settings;
    const stored = resume === undefined ? undefined : readCheckpoint(pages, resume);
    const [from, refusal] = sortedOut(stored);
    this.refusal = refusal;
    this.#itemsBefore = from?.items;
    this.#first = this.#passFrom(from ?? BEGINNING);
    this.harvest = new Harvest(pages.kind === "catalog");
    this.#fetcher = new Fetcher(pages, settings, this.ledger, emit);
    this.#requests = new Requests(this.#fetcher);
    this.#spending = new Spending(budget, this.ledger, this.#fetcher);
  }

  ready(): boolean {
    return this.harvest.waiting > 0;
  }

  take(): Item {
    this.ledger.items++;
    return this.harvest.take();
  }

  async advance(): Promise<Ending | undefined> {
    this.#fetcher.start();
    // A client that answers at once would otherwise starve timers and signals.
    await nextTurn();
    const second = this.#second;
    if (second?.ending) return this.#ownEnding;
    const ending = await this.#request(second?.pass ?? this.#first);
    if (!ending || (!second && isUnfinished(ending))) return ending;
    this.#requests.close();
    if (second) {
      second.ending = ending;
      this.harvest.restore(second.restore(this.harvest.heldBack));
    } else if (this.#startSecondPass(ending)) this.settings.emit({ type: "confirm" });
    else return ending;
    return undefined;
  }

  checkpoint(): string | undefined {
    return this.#write(true);
  }

  close(stop: Ending): Outcome {
    const { ledger, harvest, settings } = this;
    const cut = this.ready();
    const ending = this.#endingAt(stop);
    // One that was due counts as broken off.
    if (!isUnfinished(ending) && !this.#second) this.#startSecondPass(ending);
    if (ledger.restarts > 0 && ending.by === "signal" && settings.revisable) {
      this.revision = harvest.listing.items;
    }
    const walk = this.#first.evidence(ending, this.#second?.findings(stop));
    const checkpoint = isResumable(this.#first, ending)
      ? this.#write(this.#requests.open)
      : undefined;
    this.#fetcher.stop();
    return outcomeOf(this.revision ? { ...walk, unmatched: 0 } : walk, {
      ...this.#first.place,
      ledger: { ...ledger, items: this.revision?.length ?? ledger.items },
      itemsBefore: this.#itemsBefore,
      moreExists: cut || harvest.saysMore,
      warnings: [...harvest.warnings],
      coverage: harvest.coverage,
      checkpoint,
    });
  }

  /** A stop that comes after the last item has cut nothing off. */
  #endingAt(stop: Ending): Ending {
    const isOver = !this.ready() && stop.by !== "failure" && !this.#first.next(0);
    return (isOver ? this.#ownEnding : undefined) ?? stop;
  }

  get #ownEnding(): Ending | undefined {
    const { end } = this.#first.place;
    return end && { by: end };
  }

  #passFrom(bookmark: Bookmark): Pass<Item> {
    const { confirm, overlap, names, of } = this.settings;
    const restarted = this.ledger.restarts > 0;
    return new Pass(bookmark, { confirm, overlap, names, of, isSecond: false, restarted });
  }

  #startSecondPass(ending: Ending): boolean {
    const walk: Evidence = { ...this.#first.evidence(ending), unmatched: 0 };
    if (wantsSecondPass(reportsOn(walk))) this.#second = new SecondPass(this.#first, walk);
    return this.#second !== undefined;
  }

  /** One request of either pass. It gives an ending where that pass stops. */
  async #request(pass: Pass<Item>): Promise<Ending | undefined> {
    const isFirst = pass === this.#first;
    const ask = pass.next(this.#roomAhead(pass));
    if (!ask) return { by: pass.place.end ?? "signal" };
    if (!isFirst && this.#second?.isEndless) return { by: "silence" };
    const limit = isFirst ? this.#spending.exhausted() : this.#spending.exhaustedForEvidence();
    const stop = limit && ({ by: "budget", limit } as const);
    if (stop && !(isFirst && limit !== "timeMs" && ask.forEvidence)) return stop;

    const reading = await this.#requests.read(ask);
    if (!reading.ok) return this.#afterRefusal(pass, ask, reading);
    const turn = pass.consider(ask, reading);
    if (stop && readsOn(turn)) return stop;
    this.#requests.done(ask.requests[0]);
    this.#takeIn(pass, turn);
    return undefined;
  }

  #roomAhead(pass: Pass<Item>): number {
    const most = this.settings.concurrency - 1;
    return pass === this.#first ? this.#spending.roomAhead(most, pass.place.counts.longest) : most;
  }

  #afterRefusal(pass: Pass<Item>, ask: Ask, refusal: Refusal): Ending | undefined {
    const { code, message } = refusal;
    const rejected = code === "invalid_continuation" || code === "expired";
    if (this.pages.kind === "catalog" && rejected && !this.#second && this.ledger.restarts === 0) {
      this.ledger.restarts++;
      this.#first = this.#passFrom(this.harvest.listing.restart());
      this.settings.emit({ type: "restart", message });
    } else if (!this.#survives(pass, ask, refusal)) {
      // Many servers answer page 0 with a 500. Unless that is retried, the end stays in doubt.
      const unanswered = ask.challenge?.madeUp && code !== "rate_limited" && code !== "network";
      return unanswered && pass.place.end ? { by: pass.place.end } : { by: "failure", refusal };
    }
    this.#requests.close();
    return undefined;
  }

  /** A server error says something about the page only if it has outlasted a few retries. */
  #survives(pass: Pass<Item>, ask: Ask, refusal: Refusal): boolean {
    const mayPass = refusal.retryable && this.settings.retry.retries < 2;
    return !mayPass && pass.survives(ask, refusal);
  }

  #takeIn(pass: Pass<Item>, turn: Turn<Item>): void {
    const { ledger } = this;
    const { page, reply, stepper, move } = turn;
    const isFirst = pass === this.#first;
    // First, so that the server works while we sort and weigh.
    if (isFirst && move?.eager && this.#spending.allowsAfter(page.items.length)) {
      this.#requests.send([pass.filledIn(stepper.request(move.state, 0).requests[0])]);
    }
    const intake = pass.take(turn);
    // An answer that only confirmed the end is no page.
    ledger.pages += Number(!intake.seen.idle);
    ledger.bytes += byteLength(
      intake.sent === reply.sent ? intake.json : JSON.stringify(reply.sent),
    );
    if (isFirst) {
      ledger.duplicates += intake.sorted.dropped.length;
      this.#spending.charge(intake);
      this.harvest.add(intake);
    } else this.#second?.see(intake);
    const total = exactTotal(this.#first.evidence({ by: "signal" }));
    const { pages, duplicates, bytes } = ledger;
    const { items } = this.#spending;
    this.settings.emit({
      type: "page",
      pages,
      items,
      duplicates,
      bytes,
      ...(total !== undefined && { total }),
    });
  }

  /** `served`: the next page may have been asked for. */
  #write(served: boolean): string | undefined {
    const { latest, waiting } = this.harvest;
    if (this.pages.kind === "catalog" || (waiting > 0 && !latest)) return undefined;
    const { place, seenItems } = this.#first;
    const between = { place, memory: seenItems.memory };
    const cut =
      latest && waiting > 0 && within(this.#first, latest, latest.sorted.fresh.length - waiting);
    const bookmark = cut || served ? afterServing(cut || between) : between;
    const items = this.ledger.items + (this.#itemsBefore ?? 0);
    return bookmark && writeCheckpoint(this.pages, { ...bookmark, items });
  }
}

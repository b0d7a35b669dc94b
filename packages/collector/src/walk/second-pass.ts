import { byteLength, canonicalJson, nextTurn } from "@mcp-pagination/lib";
import { keyOf } from "../key.js";
import { areAlike, shortfall, type Recount } from "./doubts.js";
import { Feed } from "./feed.js";
import type { Fetcher, Ledger } from "./fetcher.js";
import { certainLoss, type Ending } from "./judge.js";
import type { Settings } from "./options.js";
import { BEGINNING, Pass } from "./pass.js";
import { START, type Progress } from "./progress.js";
import type { Key } from "./sieve.js";

/** Reads everything again, hands nothing over, and compares. */
export class SecondPass<Item> {
  recount: Recount = { finished: false, unlucky: true };
  /** What stopped it, or showed a loss in it. */
  trouble: Ending | undefined;
  isOver = false;
  readonly #feed: Feed<Item>;
  readonly #suspects: Map<Key | undefined, string | undefined>;
  #unseen = 0;
  #clash = false;
  readonly #first: Pass<Item>;
  readonly #fetcher: Fetcher<Item>;
  readonly #settings: Settings;

  constructor(first: Pass<Item>, fetcher: Fetcher<Item>, settings: Settings) {
    this.#first = first;
    this.#fetcher = fetcher;
    this.#settings = settings;
    const { profile, suspects, size = 0, longest, fruitful, counted } = first.progress;
    const pass = new Pass<Item>(
      { ...BEGINNING, progress: { ...START, profile } },
      settings.overlap,
    );
    // A server that sends less than it is asked for may still step by the whole amount.
    // But at that size a flag that was wrong would be believed.
    const misled = first.numbered?.state.misled;
    const smaller = longest > 0 && longest < size && fruitful > 1 && !counted && !misled;
    this.#feed = new Feed(pass, fetcher, smaller ? { items: longest, once: false } : undefined);
    this.#suspects = new Map(suspects.map((key) => [key, undefined]));
  }

  get progress(): Progress {
    return this.#feed.pass.progress;
  }

  async run(ledger: Ledger, onPage: () => void): Promise<void> {
    const ending = await this.#read(ledger, onPage);
    this.#feed.close();
    this.isOver = true;
    const [first, second] = [this.#first.progress, this.progress];
    const farShort = second.distinct > 1 && shortfall(second) >= second.distinct;
    if (farShort && this.#unseen === 0) this.trouble = ending;
    if (ending && certainLoss({ ending, progress: second })) {
      const unlucky =
        ending.by === "budget" || (ending.by === "failure" && ending.refusal.retryable);
      this.recount = { finished: false, unlucky };
      this.trouble = ending;
      return;
    }
    const known = !this.#first.forgetful && first.keyless + second.keyless === 0;
    this.recount = ending
      ? {
          finished: true,
          progress: second,
          same: areAlike(first, second),
          unseen: known ? this.#unseen : undefined,
          clash: this.#clash,
        }
      : { finished: false, unlucky: false };
  }

  /** Undefined where it runs far longer than the first pass, and may never end. */
  async #read(ledger: Ledger, onPage: () => void): Promise<Ending | undefined> {
    const feed = this.#feed;
    const fetcher = this.#fetcher;
    const settings = this.#settings;
    const { pass } = feed;
    const most = 100 + 2 * Math.max(this.#first.progress.pages, this.#first.progress.distinct);
    while (!pass.ending) {
      if (fetcher.outOfTime) return { by: "budget", limit: "timeMs" };
      if (ledger.bytes >= settings.budget.bytes) return { by: "budget", limit: "bytes" };
      if (pass.progress.pages > most || pass.progress.distinct > 10 * most) return undefined;
      const page = await feed.next(settings.concurrency - 1);
      if (!page) continue;
      if (!page.ok) return { by: "failure", refusal: page };
      feed.took();
      const { sent, json, sifted } = pass.accept(page);
      ledger.pages++;
      ledger.bytes += byteLength(json);
      for (const key of sifted.added) this.#unseen += Number(!this.#first.sieve.seen.has(key));
      if (this.#suspects.size > 0) this.#watch(sent);
      onPage();
      if (pass.progress.gaps.length > 0) return { by: "signal" };
      await nextTurn();
    }
    return pass.ending;
  }

  #watch(items: readonly unknown[]): void {
    const { key: fields = [] } = this.#first.progress;
    for (const item of items) {
      const key = keyOf(item, fields);
      if (!this.#suspects.has(key)) continue;
      const contents = canonicalJson(item);
      this.#clash ||= (this.#suspects.get(key) ?? contents) !== contents;
      this.#suspects.set(key, contents);
    }
  }
}

import { digest } from "../json.js";
import { keyOf } from "../key.js";
import type { PageRead, Token } from "../pages.js";
import type { Ending } from "./judge.js";
import { KeySet } from "./key-set.js";
import { advance, START, type Progress } from "./progress.js";
import { markOf, NO_MEMORY, REMEMBERED_KEYS, Sieve, type Memory, type Sifted } from "./sieve.js";

/** Everything needed to go on from between two pages. */
export interface Place {
  readonly token?: Token | undefined;
  readonly progress: Progress;
  readonly memory: Memory;
}

interface LatestPage {
  /** How things stood before it. */
  readonly token: Token | undefined;
  readonly progress: Progress;
  readonly recent: Omit<Memory, "handed">;
  readonly sifted: Sifted;
}

export const BEGINNING: Place = { progress: START, memory: NO_MEMORY };
const MOST_STALE_PAGES = 3;

/** One trip through the pages: it takes them in, and knows where it stands. No I/O. */
export class Pass {
  token: Token | undefined;
  progress: Progress;
  /** Set once no page can follow. */
  ending: Ending | undefined;
  readonly sieve: Sieve;
  private readonly tokens = new KeySet();
  private readonly forgetful: boolean;
  private rereading: boolean;
  private latest: LatestPage | undefined;

  constructor({ token, progress, memory }: Place) {
    this.token = token;
    this.progress = progress;
    this.sieve = new Sieve(memory);
    this.forgetful = progress.distinct > Math.min(memory.keys.length, REMEMBERED_KEYS);
    this.rereading = token !== undefined && memory.handed.length > 0;
    if (token !== undefined) this.isNewToken(token);
  }

  get place(): Place {
    const memory = { ...this.sieve.recent, handed: this.sieve.awaited() };
    return { token: this.token, progress: this.progress, memory };
  }

  accept(page: PageRead): Sifted {
    const before = { token: this.token, progress: this.progress, recent: this.sieve.recent };
    const { key = page.key, consistency = page.coverage?.consistency } = this.progress;
    const sent = page.sent ?? page.items;
    const sifted = this.sieve.sift(sent, { key, consistency });
    this.latest = { ...before, sifted };
    this.progress = advance(this.progress, this.token, page, sifted, this.forgetful);

    // Either those items have gone, or the token is a constant one that has moved on.
    const counted = page.coverage?.delivered !== undefined || page.coverage?.page !== undefined;
    if (
      this.rereading &&
      sifted.replayed.length === 0 &&
      !counted &&
      this.progress.tokens !== "varying"
    ) {
      this.progress = { ...this.progress, unrepeatable: true };
    }
    this.rereading = false;

    const { next, more } = page;
    const circling = next !== undefined && !this.isNewToken(next);
    const gained = sifted.fresh.length + sifted.replayed.length > 0;
    if ((circling && !gained) || this.progress.stale >= MOST_STALE_PAGES) {
      this.ending = { by: "no_progress" };
    } else if (next === undefined) {
      this.ending = { by: more === undefined ? "silence" : more ? "no_continuation" : "signal" };
    }
    this.token = next;
    return sifted;
  }

  /**
   * The place from which the latest page is read again, when `count` of its items were handed over.
   * They are skipped by identity, since a position would shift with the data.
   */
  placeWithin(sent: readonly unknown[], count: number): Place {
    if (!this.latest) return this.place;
    const { token, progress, recent, sifted } = this.latest;
    const { key, gaps, tokens, repeated } = this.progress;
    const handed = [...sifted.replayed, ...sifted.fresh.slice(0, count)].map(
      (index) => sent[index],
    );
    const keys = key ? handed.flatMap((item) => keyOf(item, key) ?? []) : [];
    return {
      token,
      progress: { ...progress, gaps, tokens, repeated },
      memory: {
        keys: [...new Set([...recent.keys, ...keys])],
        pages: recent.pages,
        handed: [...this.sieve.awaited(), ...handed.map((item) => markOf(item, this.progress))],
      },
    };
  }

  private isNewToken(token: Token): boolean {
    return this.tokens.add(typeof token === "string" && token.length > 64 ? digest(token) : token);
  }
}

import {
  afterRefusal,
  canonicalJson,
  digest,
  fallBack,
  hasLeapt,
  mayCreep,
  reached,
} from "@mcp-pagination/lib";
import { keyOf } from "../key.js";
import type { PageRead, PageRequest, Refusal, Token } from "../pages.js";
import type { Ending } from "./judge.js";
import { KeySet } from "./key-set.js";
import { markIn, requestFor, startNumbered, turnOf, type Numbered, type Turn } from "./numbered.js";
import {
  afterItems,
  afterWords,
  repeatsAfter,
  sequenceAfter,
  START,
  vacantAt,
  type Progress,
} from "./progress.js";
import { NO_MEMORY, REMEMBERED_KEYS, Sieve, type Memory, type Sifted } from "./sieve.js";
import { Stall } from "./stall.js";

/** Everything needed to go on from between two pages. */
export interface Bookmark {
  readonly token?: Token | undefined;
  readonly numbered?: Numbered | undefined;
  readonly progress: Progress;
  readonly memory: Memory;
}

/** A page as it was taken in. */
export interface Intake<Item> {
  /** Its items without any overlap, which `sifted` indexes. `json` holds them as they arrived. */
  readonly items: Item[];
  readonly sent: readonly unknown[];
  readonly json: string;
  readonly sifted: Sifted;
  /** How things stood before it. */
  readonly before: Omit<Bookmark, "memory"> & { readonly recent: Omit<Memory, "handed"> };
}

type Entry<Item> = readonly [item: Item, sent: unknown];

export const BEGINNING: Bookmark = { progress: START, memory: NO_MEMORY };
const NO_SUCH_PAGE =
  /\b(?:40[04]|416|422)\b|not found|out of (?:range|bounds)|(?:invalid|no such) (?:page|offset)/i;
const PAGES_KEPT_ASIDE = 12;

/** One trip through the pages: it takes them in, and knows where it stands. No I/O. */
export class Pass<Item = unknown> {
  token: Token | undefined;
  numbered: Numbered | undefined;
  progress: Progress;
  /** Set once no page can follow. */
  ending: Ending | undefined;
  latest: Intake<Item> | undefined;
  readonly sieve: Sieve;
  /** Keys from before the checkpoint are lost. */
  readonly forgetful: boolean;
  readonly #tokens = new KeySet();
  readonly #stall = new Stall();
  #aside: Entry<Item>[][] = [];
  #rereading: boolean;
  readonly #overlap: boolean;

  constructor({ token, numbered, progress, memory }: Bookmark, overlap: boolean) {
    this.#overlap = overlap;
    this.token = token;
    this.numbered = numbered;
    this.progress = progress;
    this.sieve = new Sieve(memory);
    this.forgetful = progress.distinct > Math.min(memory.keys.length, REMEMBERED_KEYS);
    this.#rereading = token !== undefined && memory.handed.length > 0;
    if (token !== undefined) this.#isNewToken(token);
    if (numbered?.paging.overlap && !overlap) {
      const { paging, state } = numbered;
      this.numbered = {
        ...numbered,
        paging: { ...paging, overlap },
        state: state.plain ? state : fallBack(state),
      };
    }
  }

  get request(): PageRequest {
    const { token, numbered, progress } = this;
    const place = numbered ? requestFor(numbered) : { token, received: progress.received };
    return { ...place, ...(progress.profile && { profile: progress.profile }) };
  }

  /** Whether a page by position holds anything besides its overlap. */
  wouldGain(page: PageRead): boolean {
    return Boolean(this.#turnOf(page)?.picked?.length);
  }

  /** Falls back to plain requests, or to the end that was claimed. False where neither can be. */
  survivesRefusal({ message }: Refusal): boolean {
    const stride =
      this.numbered &&
      afterRefusal(this.numbered.paging, this.numbered.state, NO_SUCH_PAGE.test(message));
    if (!this.numbered || !stride) return false;
    this.numbered = { ...this.numbered, state: stride.state };
    if (stride.end) this.ending = { by: "signal" };
    return true;
  }

  accept(page: PageRead<Item>): Intake<Item> {
    const { token, numbered, progress, sieve } = this;
    const before = { token, numbered, progress, recent: sieve.recent };
    const turn = this.#turnOf(page);
    // A page that is set aside has not met the cap for us.
    const uncapped = turn && !turn.picked && page.capped ? { capped: false, gaps: [] } : {};
    const told = afterWords(progress, token, { ...page, ...uncapped });
    const entries = turn && this.#entriesOf(page, turn, told.key);
    const items = entries?.map(([item]) => item) ?? page.items;
    const sent = entries?.map(([, each]) => each) ?? page.sent ?? page.items;

    const inTurn = page.coverage?.page === told.pages || turn?.numbered.state.proved === true;
    const sifted = sieve.sift(sent, told, { inTurn, isCopy: this.#copyTest(told.key) });
    const sequence = sequenceAfter(told, sent, sifted, told.byOffset || !!page.cap);
    const spelt = progress.byOffset ? token : undefined;
    const vacant = vacantAt(progress, Number(numbered ? requestFor(numbered).received : spelt));
    const repeats = repeatsAfter(told, sent, sifted);
    this.progress = { ...afterItems(told, sifted, this.forgetful), sequence, repeats, vacant };
    const stalled = this.#stall.isStuck(this.progress, sent, sifted.suspects.length === 0);
    if (turn) this.#moveByNumber(page, turn, sifted);
    else this.#moveByToken(page, sifted);
    const { length } = page.items;
    const creeping =
      turn &&
      (length < told.longest || mayCreep(turn.numbered.paging, turn.numbered.state, length));
    if (stalled && !creeping) this.ending ??= { by: "no_progress" };
    return (this.latest = { items, sent, json: JSON.stringify(sent), sifted, before });
  }

  #turnOf(page: PageRead): Turn | undefined {
    const { numbering, size } = page;
    const numbered =
      this.numbered ?? (numbering && startNumbered(numbering, size, this.token, this.#overlap));
    return numbered && turnOf(numbered, page, this.progress.key ?? page.key);
  }

  /** The page without its overlap. Whatever was shown and never came in its turn is added last. */
  #entriesOf(page: PageRead<Item>, turn: Turn, key: Progress["key"]): Entry<Item>[] {
    const all = page.items.map((item, at): Entry<Item> => [item, (page.sent ?? page.items)[at]]);
    const met = new Set<unknown>();
    const isUnseen = ([, sent]: Entry<Item>): boolean => {
      const id = key && keyOf(sent, key);
      if (id === undefined || this.forgetful || met.has(id)) return false;
      met.add(id);
      return !this.sieve.seen.has(id);
    };
    if (!turn.picked) this.#aside = [...this.#aside, all].slice(-PAGES_KEPT_ASIDE);
    const picked = new Set(turn.picked);
    const own = turn.picked ? all.filter((entry, at) => isUnseen(entry) || picked.has(at)) : [];
    const unproved = turn.end && !turn.numbered.state.proved;
    return unproved ? [...own, ...this.#aside.flat().filter(isUnseen)] : own;
  }

  /** Only the trail, or the page before, is at hand to compare with. */
  #copyTest(key: Progress["key"]): (item: unknown) => boolean {
    const { numbered, latest } = this;
    if (numbered) return (item) => numbered.state.trail.includes(markIn(item, key));
    let earlier: Set<string> | undefined;
    return (item) => {
      earlier ??= new Set((JSON.parse(latest?.json ?? "[]") as unknown[]).map(canonicalJson));
      return earlier.has(canonicalJson(item));
    };
  }

  #moveByNumber({ next, more, items, total = 0 }: PageRead, turn: Turn, { added }: Sifted): void {
    const { paging, state, first } = (this.numbered = turn.numbered);
    const thin =
      this.progress.thin === true || (paging.by === "page" && turn.afterShort && added.length > 0);
    const shifted = this.progress.shifted === true || turn.shifted;
    const end = reached(paging, state);
    const unreached = turn.picked && items.length > 0 ? total > end : this.progress.unreached;
    this.progress = {
      ...this.progress,
      proved: state.proved,
      reached: end,
      leapt: hasLeapt(state),
      shifted,
      doubtfulIdentity: this.progress.doubtfulIdentity || turn.lookalike,
      unreached,
      thin,
    };
    this.token = first + state.fallback.at;
    if (turn.end) this.ending = { by: turn.end === "stuck" ? "no_progress" : "signal" };
    else if (next === undefined && more === true) this.ending = { by: "no_continuation" };
    else if (next === undefined && more === undefined && items.length > 0)
      this.ending = { by: "silence" };
  }

  #moveByToken({ next, more }: PageRead, { fresh, replayed }: Sifted): void {
    const { counted, tokens } = this.progress;
    if (this.#rereading && !counted && tokens === "unknown" && replayed.length > 0) {
      this.progress = { ...this.progress, tokens: "varying" };
    } else if (this.#rereading && !counted && tokens !== "varying" && replayed.length === 0) {
      // Either those items have gone, or the token is a constant one that has moved on.
      this.progress = { ...this.progress, unrepeatable: true };
    }
    this.#rereading = false;
    this.token = next;
    if (next === undefined) {
      this.ending = { by: more === undefined ? "silence" : more ? "no_continuation" : "signal" };
    } else if (!this.#isNewToken(next) && fresh.length + replayed.length === 0) {
      this.ending = { by: "no_progress" };
    }
  }

  #isNewToken(token: Token): boolean {
    return this.#tokens.add(typeof token === "string" && token.length > 64 ? digest(token) : token);
  }
}

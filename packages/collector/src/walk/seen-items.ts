import { canonicalJson, digest } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import { keyOf, type Key } from "../key.js";
import * as stored from "../stored.js";
import { KeySet } from "./key-set.js";

/** What a resumed walk knows of the items that came before it. */
export const Memory = z.object({
  /** The latest keys, and digests of the latest pages without keys. */
  keys: z.readonly(z.array(stored.token)),
  pages: stored.texts,
  /** Tags of items that were handed over from a page which must be read again. */
  handed: stored.texts,
  /** Two items of one page shared a key that was only guessed, so it is no key. */
  refuted: stored.flag,
});
export type Memory = z.infer<typeof Memory>;

export interface Identity {
  readonly key?: readonly string[] | undefined;
  readonly consistency?: string | undefined;
}

/** A page to sort. */
export interface Arrival extends Identity {
  readonly sent: readonly unknown[];
  /** The same as JSON. The caller may change an item that it is handed. */
  readonly json: string;
  /** Indexes of the items that are no overlap, if not all are. */
  readonly picked: readonly number[] | undefined;
  /** The page is known to be the next one, even if it looks like an earlier one. */
  readonly inTurn: boolean;
  readonly guessed: boolean;
}

/** Indexes into a page. */
export interface Sorted {
  /** To hand over, and handed over before the walk was resumed or restarted. */
  readonly fresh: number[];
  readonly replayed: number[];
  /** Dropped as repeats, and those of them that may be items of their own. */
  readonly dropped: number[];
  readonly suspects: number[];
  /** The keys met for the first time. */
  readonly added: Key[];
  keyless: number;
  /** A page was dropped for its looks alone, or a key that was named stood for two items. */
  doubtful: boolean;
}

export const NO_MEMORY: Memory = { keys: [], pages: [], handed: [] };
export const REMEMBERED_KEYS = 1000;
const REMEMBERED_PAGES = 100;

const nothingSorted = (): Sorted => ({
  fresh: [],
  replayed: [],
  dropped: [],
  suspects: [],
  added: [],
  keyless: 0,
  doubtful: false,
});

/** Knows an item again when its page is read twice. In a snapshot, its values must be equal too. */
export function tagOf(item: unknown, { key, consistency }: Identity): string {
  const id = key && consistency !== "snapshot" ? keyOf(item, key) : undefined;
  return id === undefined ? digest(canonicalJson(item)) : JSON.stringify(id);
}

/** How many items a page starts with that the one before it ended with: 2 for [a, b, c], [b, c, d]. */
function boundaryOf(previous: string, sent: readonly unknown[]): number {
  const before = (JSON.parse(previous) as unknown[]).map(canonicalJson);
  const spelled: string[] = [];
  const isAt = (item: string, at: number): boolean =>
    item === (spelled[at] ??= canonicalJson(sent[at]));
  const start = before.findIndex((item, at) => isAt(item, 0) && before.slice(at).every(isAt));
  return start < 0 ? 0 : before.length - start;
}

/** What is needed only on a page where a key comes again. */
interface Repeats {
  readonly boundary: number;
  readonly firstWith: ReadonlyMap<Key | undefined, number>;
}

/** Tells new items from those seen before. */
export class SeenItems {
  readonly keys: KeySet = new KeySet();
  readonly #pages = new KeySet();
  readonly #handed = new Map<string, number>();
  #memory: Memory;
  #previous = "[]";

  /** `forgetful`: keys from before the memory's are lost. */
  constructor(
    memory: Memory,
    readonly forgetful: boolean,
  ) {
    this.#memory = memory;
    for (const key of memory.keys) this.keys.add(key);
    for (const page of memory.pages) this.#pages.add(page);
    for (const tag of memory.handed) this.#handed.set(tag, (this.#handed.get(tag) ?? 0) + 1);
  }

  /** Its `handed` are those that have not come again. */
  get memory(): Memory {
    const handed = [...this.#handed].flatMap(([tag, count]) => Array<string>(count).fill(tag));
    return { ...this.#memory, handed };
  }

  /** Whether it was handed over, and has yet to come again. */
  isDue(item: unknown, identity: Identity): boolean {
    return this.#handed.has(tagOf(item, identity));
  }

  sort(page: Arrival): Sorted {
    const { sent, key: fields } = page;
    const keys = sent.map((item) => fields && keyOf(item, fields));
    const picked = this.#withUnseen(page.picked, keys);
    const sorted = nothingSorted();
    const blind = this.#memory.refuted === true || picked.some((at) => keys[at] === undefined);
    if (blind && !page.inTurn && !this.#isNewPage(picked.map((at) => sent[at]))) {
      return { ...sorted, dropped: picked, doubtful: true };
    }
    let repeats: Repeats | undefined;
    for (const at of picked) {
      const key = keys[at];
      const isNew = key === undefined || this.keys.add(key);
      if (key === undefined) sorted.keyless++;
      else if (isNew) sorted.added.push(key);
      if (this.#wasHanded(sent[at], page)) sorted.replayed.push(at);
      else if (isNew) sorted.fresh.push(at);
      else this.#sortRepeat(page, at, key, (repeats ??= this.#repeatsIn(sent, keys)), sorted);
    }
    if (sent.length > 0) this.#previous = page.json;
    const latest = this.#memory.keys.concat(sorted.added).slice(-REMEMBERED_KEYS);
    this.#memory = { ...this.#memory, keys: latest };
    return sorted;
  }

  /** An item that was put in among the overlap is new all the same. */
  #withUnseen(picked: Arrival["picked"], keys: readonly (Key | undefined)[]): number[] {
    if (!picked) return [...keys.keys()];
    const chosen = new Set(picked);
    const isUnseen = (key: Key | undefined): boolean =>
      key !== undefined && !this.forgetful && !this.keys.has(key);
    return [...keys.keys()].filter((at) => chosen.has(at) || isUnseen(keys[at]));
  }

  #repeatsIn(sent: readonly unknown[], keys: readonly (Key | undefined)[]): Repeats {
    const firstWith = new Map(keys.map((key, at) => [key, at] as const).reverse());
    return { boundary: boundaryOf(this.#previous, sent), firstWith };
  }

  /** An item can change between pages but not within one, so there the key is not unique. */
  #sortRepeat(
    { sent, guessed }: Arrival,
    at: number,
    key: Key,
    repeats: Repeats,
    sorted: Sorted,
  ): void {
    const first = repeats.firstWith.get(key) ?? at;
    const isBoundary = at < repeats.boundary;
    if (first < at && guessed && !isBoundary) this.#memory = { ...this.#memory, refuted: true };
    const differs = first < at && canonicalJson(sent[first]) !== canonicalJson(sent[at]);
    if (!isBoundary && (this.#memory.refuted || differs)) {
      sorted.fresh.push(at);
      if (this.#memory.refuted) sorted.keyless++;
      else sorted.doubtful = true;
      return;
    }
    sorted.dropped.push(at);
    if (!isBoundary && first === at) sorted.suspects.push(at);
  }

  #isNewPage(items: readonly unknown[]): boolean {
    if (items.length === 0) return true;
    const page = digest(JSON.stringify(items));
    if (!this.#pages.add(page)) return false;
    this.#memory = {
      ...this.#memory,
      pages: [...this.#memory.pages, page].slice(-REMEMBERED_PAGES),
    };
    return true;
  }

  #wasHanded(item: unknown, identity: Identity): boolean {
    if (this.#handed.size === 0) return false;
    const tag = tagOf(item, identity);
    const count = this.#handed.get(tag) ?? 0;
    if (count > 1) this.#handed.set(tag, count - 1);
    else this.#handed.delete(tag);
    return count > 0;
  }
}

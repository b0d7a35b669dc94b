import { canonicalJson, digest } from "../json.js";
import { keyOf } from "../key.js";
import { KeySet } from "./key-set.js";

type Key = string | number;

/** What a resumed walk knows of the items that came before it. */
export interface Memory {
  /** The latest keys, and digests of the latest pages without keys. */
  readonly keys: readonly Key[];
  readonly pages: readonly string[];
  /** Marks of items that were handed over from a page which must be read again. */
  readonly handed: readonly string[];
}

export interface Identity {
  readonly key?: readonly string[] | undefined;
  readonly consistency?: string | undefined;
}

export interface Sifted {
  /** Indexes of the items to hand over. */
  readonly fresh: number[];
  /** Indexes of those handed over before the walk was resumed or restarted. */
  readonly replayed: number[];
  readonly duplicates: number;
  readonly keyless: number;
  /** A page was dropped for its looks alone, or one key named two different items. */
  readonly doubtful: boolean;
}

export const NO_MEMORY: Memory = { keys: [], pages: [], handed: [] };
export const REMEMBERED_KEYS = 1000;
const REMEMBERED_PAGES = 100;

/** Knows an item again when its page is read twice. In a snapshot, its values must be equal too. */
export function markOf(item: unknown, { key, consistency }: Identity): string {
  const id = key && consistency !== "snapshot" ? keyOf(item, key) : undefined;
  return id === undefined ? digest(canonicalJson(item)) : JSON.stringify(id);
}

/** Tells new items from those seen before. */
export class Sieve {
  readonly seen = new KeySet();
  private readonly seenPages = new KeySet();
  private readonly handed = new Map<string, number>();
  private keys: readonly Key[];
  private pages: readonly string[];

  constructor({ keys, pages, handed }: Memory) {
    this.keys = keys;
    this.pages = pages;
    for (const key of keys) this.seen.add(key);
    for (const page of pages) this.seenPages.add(page);
    for (const mark of handed) this.handed.set(mark, (this.handed.get(mark) ?? 0) + 1);
  }

  get recent(): Omit<Memory, "handed"> {
    return { keys: this.keys, pages: this.pages };
  }

  /** Marks of the items handed over earlier that have not come again. */
  awaited(): string[] {
    return [...this.handed].flatMap(([mark, count]) => Array<string>(count).fill(mark));
  }

  sift(items: readonly unknown[], identity: Identity): Sifted {
    const { key: fields } = identity;
    const keys = items.map((item) => fields && keyOf(item, fields));
    const keyless = keys.reduce<number>((count, key) => count + Number(key === undefined), 0);
    if (keyless > 0 && !this.isNewPage(items)) {
      return { fresh: [], replayed: [], duplicates: items.length, keyless: 0, doubtful: true };
    }

    const fresh: number[] = [];
    const added: Key[] = [];
    const replayed: number[] = [];
    let doubtful = false;
    let firstWith: Map<Key | undefined, unknown> | undefined;
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      const key = keys[index];
      let isNew = key === undefined || this.seen.add(key);
      if (isNew && key !== undefined) added.push(key);
      if (!isNew) {
        // An item can change between pages but not within one, so there the key is not unique.
        firstWith ??= new Map(keys.map((each, at) => [each, items[at]] as const).reverse());
        const first = firstWith.get(key);
        isNew = first !== item && canonicalJson(first) !== canonicalJson(item);
        doubtful ||= isNew;
      }
      if (this.handed.size > 0 && this.wasHanded(markOf(item, identity))) replayed.push(index);
      else if (isNew) fresh.push(index);
    }
    this.keys = this.keys.concat(added).slice(-REMEMBERED_KEYS);
    return {
      fresh,
      replayed,
      duplicates: items.length - fresh.length - replayed.length,
      keyless,
      doubtful,
    };
  }

  private isNewPage(items: readonly unknown[]): boolean {
    const page = digest(JSON.stringify(items));
    if (!this.seenPages.add(page)) return false;
    this.pages = [...this.pages, page].slice(-REMEMBERED_PAGES);
    return true;
  }

  private wasHanded(mark: string): boolean {
    const count = this.handed.get(mark) ?? 0;
    if (count > 1) this.handed.set(mark, count - 1);
    else this.handed.delete(mark);
    return count > 0;
  }
}

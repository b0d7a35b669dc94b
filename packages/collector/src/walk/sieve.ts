import { canonicalJson, digest } from "@mcp-pagination/lib";
import { keyOf } from "../key.js";
import { KeySet } from "./key-set.js";

export type Key = string | number;

/** What a resumed walk knows of the items that came before it. */
export interface Memory {
  /** The latest keys, and digests of the latest pages without keys. */
  readonly keys: readonly Key[];
  readonly pages: readonly string[];
  /** Tags of items that were handed over from a page which must be read again. */
  readonly handed: readonly string[];
}

export interface Identity {
  readonly key?: readonly string[] | undefined;
  readonly consistency?: string | undefined;
}

export interface Clues {
  /** The page is known to be the next one, even if it looks like an earlier one. */
  readonly inTurn: boolean;
  /** Whether the item is known to have come before with these very contents. */
  readonly isCopy: (item: unknown) => boolean;
}

export interface Sifted {
  /** Indexes of the items to hand over. */
  readonly fresh: number[];
  /** Indexes of those handed over before the walk was resumed or restarted. */
  readonly replayed: number[];
  /** The keys met for the first time. */
  readonly added: readonly Key[];
  /** Keys of earlier pages on items that are not known to be copies. */
  readonly suspects: readonly Key[];
  readonly duplicates: number;
  readonly keyless: number;
  /** A page was dropped for its looks alone, or one key named two different items. */
  readonly doubtful: boolean;
}

export const NO_MEMORY: Memory = { keys: [], pages: [], handed: [] };
export const REMEMBERED_KEYS = 1000;
const REMEMBERED_PAGES = 100;

/** Knows an item again when its page is read twice. In a snapshot, its values must be equal too. */
export function tagOf(item: unknown, { key, consistency }: Identity): string {
  const id = key && consistency !== "snapshot" ? keyOf(item, key) : undefined;
  return id === undefined ? digest(canonicalJson(item)) : JSON.stringify(id);
}

/** Tells new items from those seen before. */
export class Sieve {
  readonly seen: KeySet = new KeySet();
  readonly #seenPages = new KeySet();
  readonly #handed = new Map<string, number>();
  #keys: readonly Key[];
  #pages: readonly string[];

  constructor({ keys, pages, handed }: Memory) {
    this.#keys = keys;
    this.#pages = pages;
    for (const key of keys) this.seen.add(key);
    for (const page of pages) this.#seenPages.add(page);
    for (const tag of handed) this.#handed.set(tag, (this.#handed.get(tag) ?? 0) + 1);
  }

  get recent(): Omit<Memory, "handed"> {
    return { keys: this.#keys, pages: this.#pages };
  }

  /** Tags of the items handed over earlier that have not come again. */
  awaited(): string[] {
    return [...this.#handed].flatMap(([tag, count]) => Array<string>(count).fill(tag));
  }

  sift(items: readonly unknown[], identity: Identity, { inTurn, isCopy }: Clues): Sifted {
    const { key: fields } = identity;
    const keys = items.map((item) => fields && keyOf(item, fields));
    const keyless = keys.reduce<number>((count, key) => count + Number(key === undefined), 0);
    const fresh: number[] = [];
    const replayed: number[] = [];
    const added: Key[] = [];
    const suspects: Key[] = [];
    const lists = { fresh, replayed, added, suspects };
    if (keyless > 0 && !inTurn && !this.#isNewPage(items)) {
      return { ...lists, duplicates: items.length, keyless: 0, doubtful: true };
    }

    let doubtful = false;
    let firstWith: Map<Key | undefined, number> | undefined;
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      const key = keys[index];
      let isNew = key === undefined || this.seen.add(key);
      if (isNew && key !== undefined) added.push(key);
      const wasHanded = this.#handed.size > 0 && this.#wasHanded(tagOf(item, identity));
      if (!isNew && key !== undefined) {
        // An item can change between pages but not within one, so there the key is not unique.
        firstWith ??= new Map(keys.map((each, at) => [each, at] as const).reverse());
        const first = firstWith.get(key) ?? index;
        isNew = first !== index && canonicalJson(items[first]) !== canonicalJson(item);
        doubtful ||= isNew;
        if (first === index && !wasHanded && !isCopy(item)) suspects.push(key);
      }
      if (wasHanded) replayed.push(index);
      else if (isNew) fresh.push(index);
    }
    this.#keys = this.#keys.concat(added).slice(-REMEMBERED_KEYS);
    const duplicates = items.length - fresh.length - replayed.length;
    return { ...lists, duplicates, keyless, doubtful };
  }

  #isNewPage(items: readonly unknown[]): boolean {
    const page = digest(JSON.stringify(items));
    if (!this.#seenPages.add(page)) return false;
    this.#pages = [...this.#pages, page].slice(-REMEMBERED_PAGES);
    return true;
  }

  #wasHanded(tag: string): boolean {
    const count = this.#handed.get(tag) ?? 0;
    if (count > 1) this.#handed.set(tag, count - 1);
    else this.#handed.delete(tag);
    return count > 0;
  }
}

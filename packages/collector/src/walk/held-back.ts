import { canonicalJson } from "@mcp-pagination/lib";
import type { Seen } from "../check/check.js";
import { keyOf, type Key } from "../key.js";
import type { Intake } from "./pass.js";

export interface Row<Item> {
  readonly key: Key;
  readonly item: Item;
  readonly sent: unknown;
}

/** Past this many, the passes cannot be matched, and the doubt about the key remains. */
const MOST_ROWS = 10_000;
/** A page is read again after a look at those past it. */
const COMPARED_PAGES = 4;

const spelled = (rows: readonly Row<unknown>[] = []): string =>
  canonicalJson(rows.map(({ sent }) => sent));

/** Items whose key had come before. They moved, or else they share it, as recurring events share an id. */
export class HeldBack<Item> {
  /** The key was only guessed. */
  guessed = false;
  /** A position held one item and then another, so a repeat may be the same item, read twice. */
  shifted = false;
  readonly #rows = new Map<Key, Row<Item>[]>();
  #count = 0;
  #latest: { readonly from: number; readonly sent: readonly unknown[] }[] = [];

  add({ items, sent, sorted, seen }: Intake<Item>): void {
    this.#follow(seen);
    for (const [index, key] of seen.suspects.entries()) {
      this.guessed = seen.page.keyGuessed === true;
      if (++this.#count > MOST_ROWS) return;
      const at = sorted.suspects[index] as number;
      const rows = this.#rows.get(key) ?? [];
      rows.push({ key, item: items[at] as Item, sent: sent[at] });
      this.#rows.set(key, rows);
    }
  }

  #follow({ page, request: { received: from = 0 }, sent, key, idle }: Seen): void {
    if (!page.numbering || !key || idle || sent.length === 0) return;
    this.shifted ||= this.#latest.some((earlier) =>
      earlier.sent.slice(Math.max(0, from - earlier.from)).some((before, at) => {
        const item = sent[at + Math.max(0, earlier.from - from)];
        return item !== undefined && keyOf(before, key) !== keyOf(item, key);
      }),
    );
    this.#latest = [...this.#latest, { from, sent }].slice(-COMPARED_PAGES);
  }

  get keys(): Key[] {
    return [...this.#rows.keys()];
  }

  /** The items of each `wanted` key for which the other pass held back just the same. */
  alike(other: HeldBack<Item>, wanted: (key: Key) => boolean): Row<Item>[] {
    if (this.#count > MOST_ROWS) return [];
    return [...this.#rows].flatMap(([key, rows]) =>
      wanted(key) && spelled(rows) === spelled(other.#rows.get(key)) ? rows : [],
    );
  }
}

import { keyOf, type Key } from "../key.js";
import type { PageRead } from "../pages.js";
import type { Reply } from "../reply.js";

const MOST_PAGES = 12;

interface Lists<Item> {
  readonly items: readonly Item[];
  readonly sent: readonly unknown[];
}

/** Pages that did not join. Their items should come in turn; any that never does is handed over last. */
export class SetAside<Item> {
  #pages: Lists<Item>[] = [];
  /** Keys that were handed over out of turn. Where a challenge reopens the list, their turn still comes. */
  readonly #early = new Set<Key | undefined>();

  /** Those of a page's `rows` that were not handed over early. */
  without(rows: readonly number[], { sent, key }: Reply): readonly number[] {
    if (this.#early.size === 0 || !key) return rows;
    return rows.filter((at) => !this.#early.delete(keyOf(sent[at], key)));
  }

  add({ items, sent = items }: PageRead<Item>): void {
    this.#pages = [...this.#pages, { items, sent }].slice(-MOST_PAGES);
  }

  /** The last page's lists, and after them what was set aside and has a key that is still `unseen`. */
  after(last: Lists<Item>, unseen: (sent: unknown) => Key | undefined): Lists<Item> {
    const pages = this.#pages.splice(0);
    if (pages.length === 0) return last;
    const met = new Set([undefined, ...last.sent.map(unseen)]);
    const [items, sent] = [[...last.items], [...last.sent]];
    for (const page of pages) {
      for (const [at, each] of page.sent.entries()) {
        const key = unseen(each);
        if (met.has(key)) continue;
        met.add(key);
        this.#early.add(key);
        items.push(page.items[at] as Item);
        sent.push(each);
      }
    }
    return { items, sent };
  }
}

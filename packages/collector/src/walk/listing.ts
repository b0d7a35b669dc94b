import type { Intake } from "./pass.js";
import { BEGINNING, type Bookmark } from "./place.js";
import { NO_MEMORY, tagOf } from "./seen-items.js";

/** A catalog's entries as its latest reading gave them, kept in case it has to start again. */
export class Listing<Item> {
  items: Item[] = [];
  /** Taken on arrival, because the caller may change the items that it is handed. */
  readonly #tags: string[] = [];

  add({ items, sorted: { fresh, replayed }, seen }: Intake<Item>): void {
    for (const index of [...fresh, ...replayed].sort((a, b) => a - b)) {
      this.items.push(items[index] as Item);
      this.#tags.push(tagOf(items[index], seen));
    }
  }

  /** The place from which to read it again, without handing anything over twice. */
  restart(): Bookmark {
    this.items = [];
    return { ...BEGINNING, memory: { ...NO_MEMORY, handed: this.#tags.splice(0) } };
  }
}

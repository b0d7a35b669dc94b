import { canonicalJson, digest } from "@mcp-pagination/lib";
import { keyOf } from "../key.js";
import type { Progress } from "./progress.js";

const SPARE_PAGES = 20;

/**
 * Notices a server that only repeats itself. Pages of known items alone do not show that: whatever
 * was read may have moved to the end of the list, and comes by once more.
 */
export class Stall {
  readonly #pages = new Set<string>();
  #echoes = 0;

  /** `copies`: the items are all known to have come just before, unchanged. */
  isStuck(
    { stale, fruitful, key, byOffset }: Progress,
    sent: readonly unknown[],
    copies: boolean,
  ): boolean {
    if (stale === 0) {
      this.#pages.clear();
      this.#echoes = 0;
    } else if (sent.length > 0) {
      const page = digest(canonicalJson(sent.map((item) => (key && keyOf(item, key)) ?? item)));
      if (copies || this.#pages.has(page)) this.#echoes++;
      this.#pages.add(page);
    }
    // By position, insertions can push the same items before the reader a few times.
    return this.#echoes >= (byOffset ? 10 : 3) || stale > fruitful + SPARE_PAGES;
  }
}

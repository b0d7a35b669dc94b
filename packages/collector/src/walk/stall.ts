import { canonicalJson, digest } from "@mcp-pagination/lib";
import type { Seen } from "../check/check.js";
import { keyOf } from "../key.js";
import type { Token } from "../pages.js";
import { KeySet } from "./key-set.js";

const SPARE_PAGES = 20;

/** Notices a server that only repeats itself. */
export class Stall {
  readonly #tokens = new KeySet();
  readonly #pages = new Set<string>();
  #echoes = 0;

  /** `next` is the token that the walk would send now. */
  shows(seen: Seen, next: Token | undefined): boolean {
    const repeats = this.#repeatsPages(seen);
    if (seen.page.numbering) return repeats;
    this.#isNewToken(seen.request.token);
    // Behind a token that never changes, a page of items that have moved is a page like any other.
    const moved = next === seen.request.token && seen.suspects.length > 0;
    return (!this.#isNewToken(next) && seen.gained.length === 0 && !moved) || repeats;
  }

  #isNewToken(token: Token | undefined): boolean {
    if (token === undefined) return true;
    return this.#tokens.add(typeof token === "string" && token.length > 64 ? digest(token) : token);
  }

  /** Known items alone do not show it: whatever was read may have moved to the end, and comes by again. */
  #repeatsPages({ counts, dropped, suspects, key, page }: Seen): boolean {
    const { stale, fruitful } = counts;
    if (stale === 0) {
      this.#pages.clear();
      this.#echoes = 0;
    } else if (dropped.length > 0) {
      const name = digest(canonicalJson(dropped.map((item) => (key && keyOf(item, key)) ?? item)));
      if (suspects.length === 0 || this.#pages.has(name)) this.#echoes++;
      this.#pages.add(name);
    }
    // By position, insertions can push the same items before the reader a few times.
    return this.#echoes >= (page.byOffset ? 10 : 3) || stale > fruitful + SPARE_PAGES;
  }
}

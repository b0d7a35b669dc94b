import type { Position, Source } from "@mcp-pagination/contract";
import { digest } from "@mcp-pagination/lib";
import { ownerOf, type Caller } from "../walk/caller.js";

const MAX_PLACES = 50_000;

/** Where in one caller's source the batch began that held an entry. */
export interface SourcePlaces {
  get(key: string): Position | undefined;
  set(key: string, before: Position): void;
}

/**
 * Lets a read of an entry skip the batches before it. A place is only a hint: the entry is read
 * there again, so no rule ever judges an old copy.
 */
export class Places {
  // Two generations, since a Map is slow to drop its oldest key again and again.
  #recent = new Map<string, Position>();
  #older = new Map<string, Position>();

  of(list: string, caller: Caller, { fingerprint }: Source<unknown>): SourcePlaces {
    const prefix = digest(JSON.stringify([list, ownerOf(caller), fingerprint]));
    return {
      get: (key) => this.#recent.get(prefix + key) ?? this.#older.get(prefix + key),
      set: (key, before) => {
        if (this.#recent.size >= MAX_PLACES)
          [this.#older, this.#recent] = [this.#recent, new Map<string, Position>()];
        this.#recent.set(prefix + key, before);
      },
    };
  }
}

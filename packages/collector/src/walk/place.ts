import type { Check, Seen } from "../check/check.js";
import { NO_COUNTS, type Counts } from "../check/counts.js";
import { CHECKS } from "../check/index.js";
import type { PageRead } from "../pages.js";
import type { Profile } from "../profiles/profile.js";
import type { End } from "../step/stepper.js";
import { NO_MEMORY, type Identity, type Memory, type Sorted } from "./seen-items.js";

/** Where a pass stands between two requests. It is plain JSON. */
export interface Place extends Identity {
  readonly profile?: Profile | undefined;
  readonly counts: Counts;
  /** The stepper's name and state, once a page has shown how the tool pages. */
  readonly steps?: { readonly way: string; readonly state: unknown } | undefined;
  /** The stepper has no further request. */
  readonly end?: End | undefined;
  /** A size of our own choosing, for every request or only for the `next`. */
  readonly size?: { readonly items: number; readonly next?: boolean | undefined } | undefined;
  /** The server may have answered the next request already. */
  readonly served?: boolean | undefined;
  /** Each check's state, by its name. */
  readonly checks: Readonly<Record<string, unknown>>;
}

/** Everything needed to go on from there. */
export interface Bookmark {
  readonly place: Place;
  readonly memory: Memory;
}

export const BEGINNING: Bookmark = { place: { counts: NO_COUNTS, checks: {} }, memory: NO_MEMORY };

export const stateIn = <State>({ checks }: Place, check: Check<State>): State =>
  (checks[check.name] as State | undefined) ?? check.start;

/** Every check's state, by its name. */
export const checksBy = (stateOf: (check: Check) => unknown): Place["checks"] =>
  Object.fromEntries(CHECKS.map((check) => [check.name, stateOf(check)]));

export function checksAfter(place: Place, seen: Seen): Place["checks"] {
  const only = CHECKS.find(({ alone }) => alone?.includes(seen.challenge ?? ""));
  return checksBy((check) => {
    const state = stateIn(place, check);
    return only && only !== check ? state : check.see(state, seen);
  });
}

/** `blind`: no key would show that an item of this page has been counted before. */
export function countsAfter(
  before: Counts,
  page: PageRead | undefined,
  sorted: Sorted,
  blind: boolean,
): Counts {
  const gained = sorted.fresh.length + sorted.replayed.length;
  const length = page?.items.length ?? 0;
  const longer = page !== undefined && (length > before.longest || before.longest === 0);
  return {
    pages: before.pages + 1,
    fruitful: before.fruitful + Number(gained > 0),
    stale: gained > 0 ? 0 : before.stale + Number(sorted.dropped.length > 0),
    received: before.received + gained + sorted.dropped.length,
    distinct: before.distinct + gained,
    keyless: before.keyless + sorted.keyless,
    mayRepeat: before.mayRepeat === true || (gained > 0 && before.distinct > 0 && blind),
    longest: longer ? length : before.longest,
    size: longer ? page.size : before.size,
  };
}

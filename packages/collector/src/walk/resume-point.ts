import type { Ending } from "../check/check.js";
import { contract } from "../check/contract.js";
import { positions } from "../check/positions.js";
import { retries } from "../check/retries.js";
import { keyOf } from "../key.js";
import type { Intake, Pass } from "./pass.js";
import { checksBy, stateIn, type Bookmark, type Place } from "./place.js";
import { tagOf } from "./seen-items.js";

/** After these, the same token can never work. */
const DEAD_ENDS = new Set([
  "invalid_arguments",
  "invalid_continuation",
  "expired",
  "arguments_changed",
  "access_changed",
]);

/** Whether a pass that stopped so has anything to go on with. */
export function isResumable({ place, seenItems }: Pass, ending: Ending): boolean {
  if (ending.by !== "failure") return ending.by === "budget" || ending.by === "cancelled";
  const begun = place.counts.pages > 0 || seenItems.memory.handed.length > 0;
  return begun && !DEAD_ENDS.has(ending.refusal.code);
}

/**
 * Page 1 opens a walk on the server each time, and walks are rationed. Asked for exactly what was
 * handed over, it gives a token, from which every later stop can resume.
 */
function sizeInPageOne(after: Place, items: number): Place["size"] {
  const goesOn = stateIn(after, contract).numbers && !stateIn(after, positions).alone;
  return goesOn && items > 0 ? { items, next: true } : undefined;
}

/**
 * The place from which the latest page is read again, when `count` of its items were handed over.
 * They are skipped by identity, since a position would shift with the data.
 */
export function within(
  { place: after, seenItems }: Pass,
  latest: Intake<unknown>,
  count: number,
): Bookmark {
  const { before, sorted, json } = latest;
  const { key, consistency, profile } = after;
  const sent = JSON.parse(json) as unknown[];
  const items = [...sorted.replayed, ...sorted.fresh.slice(0, count)].map((index) => sent[index]);
  const keys = key ? items.flatMap((item) => keyOf(item, key) ?? []) : [];
  const handed = [...seenItems.memory.handed, ...items.map((item) => tagOf(item, after))];
  // Items that are only skipped would not show again that they share a key.
  const { refuted } = seenItems.memory;
  const checks = checksBy((check) => stateIn(check.lasting ? after : before.place, check));
  const size = before.place.steps ? before.place.size : sizeInPageOne(after, handed.length);
  return {
    place: { ...before.place, key, consistency, profile, size, checks },
    memory: {
      ...before.memory,
      keys: [...new Set([...before.memory.keys, ...keys])],
      handed,
      refuted,
    },
  };
}

/** The server has served a page that is needed again. Behind a constant token, it has moved on. */
export function afterServing({ place, memory }: Bookmark): Bookmark | undefined {
  if (stateIn(place, retries).tokens === "constant") return undefined;
  return { place: { ...place, served: true }, memory };
}

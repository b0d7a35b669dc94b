import { keyOf } from "../key.js";
import type { OwnSize } from "./feed.js";
import type { Ending } from "./judge.js";
import type { Bookmark, Intake, Pass } from "./pass.js";
import { tagOf } from "./sieve.js";

/** After these, the same token can never work. */
const DEAD_ENDS = new Set([
  "invalid_arguments",
  "invalid_continuation",
  "expired",
  "arguments_changed",
  "access_changed",
]);

/** Whether a walk that stopped so has anything to go on with. `cut`: in the middle of a page. */
export function isResumable(pass: Pass, ending: Ending, cut: boolean): boolean {
  // Every item was handed over, and only the second pass was cut short.
  if (pass.ending && !cut) return false;
  if (ending.by !== "failure") return ending.by === "budget" || ending.by === "cancelled";
  const begun = pass.progress.pages > 0 || pass.sieve.awaited().length > 0;
  return begun && !DEAD_ENDS.has(ending.refusal.code);
}

/**
 * The place from which the latest page is read again, when `count` of its items were handed over.
 * They are skipped by identity, since a position would shift with the data.
 */
function within(pass: Pass, { before, sifted, json }: Intake<unknown>, count: number): Bookmark {
  const { recent, ...place } = before;
  const { key, gaps, tokens, repeated, counted, alone, profile } = pass.progress;
  const sent = JSON.parse(json) as unknown[];
  const handed = [...sifted.replayed, ...sifted.fresh.slice(0, count)].map((index) => sent[index]);
  const keys = key ? handed.flatMap((item) => keyOf(item, key) ?? []) : [];
  return {
    ...place,
    progress: { ...before.progress, gaps, tokens, repeated, counted, alone, profile },
    memory: {
      keys: [...new Set([...recent.keys, ...keys])],
      pages: recent.pages,
      handed: [...pass.sieve.awaited(), ...handed.map((item) => tagOf(item, pass.progress))],
    },
  };
}

/**
 * Where a walk can go on without passing over an item, if anywhere. `cutAfter` is how many of the
 * latest page's items were handed over, if it is to be read again. `asked`: the next page may have
 * been served.
 */
export function resumePoint(
  pass: Pass,
  cutAfter: number | undefined,
  asked: boolean,
): Bookmark | undefined {
  const { token, numbered, progress, sieve, latest } = pass;
  const cut = latest && cutAfter !== undefined && within(pass, latest, cutAfter);
  const place = cut || {
    token,
    numbered,
    progress,
    memory: { ...sieve.recent, handed: sieve.awaited() },
  };
  if (!cut && !asked) return place;

  // The server has served a page that we need again, and behind a constant token it has moved on.
  if (progress.tokens === "constant") return undefined;
  const repeated = place.progress.repeated || place.token !== undefined;
  return { ...place, progress: { ...place.progress, repeated } };
}

/**
 * Page 1 opens a walk on the server each time, and walks are rationed. Asked for exactly what was
 * handed over, it gives a token, from which every later stop can resume.
 */
export function sizeOnResume({ token, progress, memory }: Bookmark): OwnSize | undefined {
  const items = memory.handed.length;
  const inPageOne = token === undefined && progress.counted && !progress.alone && items > 0;
  return inPageOne ? { items, once: true } : undefined;
}

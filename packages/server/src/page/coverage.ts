import {
  CONTRACT_VERSION,
  type Batch,
  type Consistency,
  type Coverage,
  type Gap,
} from "@mcp-pagination/contract";
import type { Progress } from "./advance.js";

/** What holds for every page of a walk. */
export interface WalkTerms {
  readonly name: string;
  readonly key: readonly string[] | undefined;
  readonly frozen: "frozen-ids" | "snapshot" | undefined;
  readonly scope: Coverage["scope"];
  /** The parts of the request that the caller may not read. */
  readonly denied: readonly Gap[];
}

const CAVEATS: Record<Consistency, string> = {
  "best-effort":
    "Best-effort: the source pages by offset, so a deletion during the walk may have hidden an item.",
  live: "Live: items added or changed during the walk may or may not be included.",
  "frozen-ids": "Frozen-ids: this is the set that matched at the start, with current contents.",
  snapshot: "Snapshot: the set and its values are as of the start of the walk.",
};

const MEANINGS = new Map([
  ["access_denied", "part of the request may not be read by this caller"],
  ["unavailable", "deleted or hidden since the walk began"],
  ["too_large", "too large to send"],
  ["source_limit", "the source would give no more; narrow the request to see the rest"],
  ["walk_limit", "the cap on one walk was reached; narrow the request to see the rest"],
]);

const plural = (count: number): string => `${count} item${count === 1 ? "" : "s"}`;

/** Details stay in `gaps`: they are data, and a note is read as an instruction. */
function missing(gaps: readonly Gap[]): string {
  const reasons = gaps.map(({ reason, count }) => {
    const meaning = MEANINGS.get(reason) ?? "reported by the source";
    return `${reason} (${count === undefined ? "" : `${plural(count)}, `}${meaning})`;
  });
  return `Missing: ${[...new Set(reasons)].join("; ")}. See gaps.`;
}

/** The one place where a server says `complete`: nothing is left to read, and nothing is missing. */
export function coverageOf(
  terms: WalkTerms,
  after: Progress,
  count: number,
  batch: Pick<Batch<unknown>, "total" | "consistency" | "checksum">,
): Coverage {
  const { name, key, scope } = terms;
  const { page, delivered } = after;
  const more = after.position !== undefined;
  const gaps = [...terms.denied, ...(after.gaps ?? [])];
  const consistency = after.bestEffort ? "best-effort" : (terms.frozen ?? batch.consistency);
  const checksum = !more && consistency === "best-effort" && batch.checksum;
  const total =
    after.total === undefined ? batch.total : { count: after.total, exact: !after.drift };

  const here = `${plural(count)} on this page`;
  const caveat = consistency && CAVEATS[consistency];
  const sentences = more
    ? [
        `Partial: ${here}, ${delivered} so far, more remain.`,
        page === 1 && total && `The total is ${total.exact ? "" : "about "}${plural(total.count)}.`,
        `Call ${name} again with the same arguments and this continuation.`,
        gaps.length > 0 && missing(gaps),
      ]
    : gaps.length > 0
      ? [
          `Partial: ${here}, ${delivered} in all. The walk is over, but this is not the whole set.`,
          missing(gaps),
          "Say so in your answer.",
          caveat,
        ]
      : [`Complete: ${here}, ${delivered} in all the pages of this walk.`, caveat];

  return {
    version: CONTRACT_VERSION,
    state: more || gaps.length > 0 ? "partial" : "complete",
    note: sentences.filter(Boolean).join(" "),
    walk: after.walk,
    page,
    delivered,
    ...(key && { key }),
    ...(consistency && { consistency }),
    ...(checksum && { checksum }),
    ...(total && { total }),
    cutoff: new Date(after.cutoff).toISOString(),
    expiresAt: new Date(after.expiresAt).toISOString(),
    ...(scope && { scope }),
    ...(gaps.length > 0 && { gaps }),
  };
}

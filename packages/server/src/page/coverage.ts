import {
  CONTRACT_VERSION,
  type Batch,
  type Consistency,
  type Coverage,
  type Gap,
} from "@mcp-pagination/contract";
import { clip, LIVE_CAVEAT } from "@mcp-pagination/lib";
import { MAX_DETAIL, type Progress } from "./advance.js";

/** What holds for every page of a walk. */
export interface WalkTerms {
  readonly name: string;
  readonly key: readonly string[] | undefined;
  readonly frozen: "frozen-ids" | "snapshot" | undefined;
  readonly scope: Coverage["scope"];
  /** The parts of the request that the caller may not read. */
  readonly denied: readonly Gap[];
  /** Whether the source has read the cutoff. Otherwise it bounds nothing. */
  readonly statesCutoff: () => boolean;
}

export const BY_POSITION =
  "The source pages by position, so a deletion during the walk may have hidden an item.";

const CAVEATS: Record<Consistency, string> = {
  "best-effort":
    "Best-effort: the source pages by offset, so a deletion during the walk may have hidden an item.",
  live: LIVE_CAVEAT,
  "frozen-ids": "Frozen-ids: this is the set that matched at the start, with current contents.",
  snapshot: "Snapshot: the set and its values are as of the start of the walk.",
};

export const caveatOf = (consistency: Coverage["consistency"]): string | undefined =>
  CAVEATS[consistency as Consistency];

const MEANINGS = new Map([
  ["access_denied", "part of the request may not be read by this caller"],
  ["unavailable", "deleted or hidden since the walk began"],
  ["too_large", "too large to send"],
  ["source_limit", "the source would give no more; narrow the request to see the rest"],
  ["walk_limit", "the cap on one walk was reached; narrow the request to see the rest"],
  ["unverified", "perhaps nothing, but the end is unproved"],
]);

const plural = (count: number): string => `${count} item${count === 1 ? "" : "s"}`;

/** Details stay in `gaps`: they are data, and a note is read as an instruction. */
export function missing(gaps: readonly Gap[]): string {
  const reasons = gaps.map(({ reason, count }) => {
    const meaning = MEANINGS.get(reason) ?? "reported by the source";
    return `${reason} (${count === undefined ? "" : `${plural(count)}, `}${meaning})`;
  });
  return `Missing: ${[...new Set(reasons)].join("; ")}. See gaps.`;
}

type BatchFacts = Pick<Batch<unknown>, "total" | "consistency" | "checksum" | "doubt">;

/** Nothing can slip between two reads of a list that came in one. */
function unproved({ bestEffort, page }: Progress, { doubt }: BatchFacts): Gap[] {
  const detail = doubt ?? (bestEffort && page > 1 ? BY_POSITION : undefined);
  return detail ? [{ reason: "unverified", detail: clip(detail, MAX_DETAIL) }] : [];
}

function ending(read: string, gaps: readonly Gap[], consistency?: Consistency): string[] {
  const caveat = consistency ? [CAVEATS[consistency]] : [];
  if (gaps.length === 0) return [`Complete: ${read} the pages of this walk.`, ...caveat];
  if (gaps.every(({ reason }) => reason === "unverified")) {
    return [
      `Unverified: ${read}. The walk is over and nothing is known to be missing, but nothing proves that this is the whole set. See gaps.`,
      "Say so in your answer.",
    ];
  }
  return [
    `Partial: ${read}. The walk is over, but this is not the whole set.`,
    missing(gaps),
    "Say so in your answer.",
    ...caveat,
  ];
}

/** The one place where a server says `complete`: the end is proved, and nothing is missing. */
export function coverageOf(
  terms: WalkTerms,
  after: Progress,
  count: number,
  batch: BatchFacts,
): Coverage {
  const { name, key, scope } = terms;
  const { page, delivered } = after;
  const more = after.position !== undefined;
  const known = [...terms.denied, ...(after.gaps ?? [])];
  const gaps = more || known.length > 0 ? known : unproved(after, batch);
  const consistency = after.bestEffort ? "best-effort" : (terms.frozen ?? batch.consistency);
  const checksum = !more && consistency === "best-effort" && batch.checksum;
  const total =
    after.total === undefined ? batch.total : { count: after.total, exact: !after.drift };

  const here = `${plural(count)} on this page`;
  const sentences = more
    ? [
        `Partial: ${here}, ${delivered} so far, more remain.`,
        page === 1 && total && `The total is ${total.exact ? "" : "about "}${plural(total.count)}.`,
        `Call ${name} again with the same arguments and this continuation.`,
        gaps.length > 0 && missing(gaps),
      ]
    : ending(`${here}, ${delivered} in all`, gaps, consistency);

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
    ...(terms.statesCutoff() && { cutoff: new Date(after.cutoff).toISOString() }),
    expiresAt: new Date(after.expiresAt).toISOString(),
    ...(scope && { scope }),
    ...(gaps.length > 0 && { gaps }),
  };
}

import type { Gap } from "@mcp-pagination/contract";
import { canonicalJson, digest } from "@mcp-pagination/lib";
import { keyOf } from "../key.js";
import type { PageRead, Token } from "../pages.js";
import type { Profile } from "../profiles/profile.js";
import { quote, quoteGaps } from "../quote.js";
import { extended, NO_SEQUENCE, type Sequence } from "./sequence.js";
import type { Key, Sifted } from "./sieve.js";
import { totalsAfter, type Totals } from "./totals.js";

/** All the evidence that the pages so far have given, those before a checkpoint included. */
export interface Progress {
  readonly pages: number;
  /** Pages that brought something new, and non-empty pages in a row that did not. */
  readonly fruitful: number;
  readonly stale: number;
  /** Items before and after duplicates are removed. Overlap that was asked for is in neither. */
  readonly received: number;
  readonly distinct: number;
  readonly keyless: number;
  /** Absent after a checkpoint from before it was kept. */
  readonly sequence?: Sequence | undefined;
  /** The same of the keys that came again. Absent until one does. */
  readonly repeats?: Sequence | undefined;
  readonly walk?: string | undefined;
  readonly key?: readonly string[] | undefined;
  readonly consistency?: string | undefined;
  /** The server's, of all that it read for this walk. */
  readonly checksum?: string | undefined;
  readonly totals?: Totals | undefined;
  /** An item may have been counted twice, because it had no key or its key was forgotten. */
  readonly uncheckedRepeats?: boolean | undefined;
  /** Keys that came again on a later page, perhaps with other contents. */
  readonly suspects: readonly Key[];
  readonly doubtfulIdentity: boolean;
  readonly gaps: readonly Gap[];
  readonly capped?: boolean | undefined;
  /** The server numbers its pages or counts what it sent, and the first contradiction in that. */
  readonly counted?: boolean | undefined;
  readonly mismatch?: string | undefined;
  readonly tokens: "unknown" | "varying" | "constant";
  /** A request with a token was sent more than once. */
  readonly repeated: boolean;
  /** A page that was read again came back as another. */
  readonly unrepeatable: boolean;
  readonly byOffset: boolean;
  /** Where the walk chooses the positions: whether overlap proved every joint, and how far it got. */
  readonly proved?: boolean | undefined;
  readonly reached?: number | undefined;
  /** A page by position did not start where the last one led us to expect. */
  readonly shifted?: boolean | undefined;
  /** The latest page by position stated a total that lies past its own end. */
  readonly unreached?: boolean | undefined;
  /** Positions that were passed and gave no item, as where the server filters after paging. */
  readonly vacant?: number | undefined;
  /** It stepped over empty windows by more than any page has held. */
  readonly leapt?: boolean | undefined;
  /** The size that page 1 asked for, and the longest page. */
  readonly size?: number | undefined;
  readonly longest: number;
  /** A page that was not the last held less than it could. */
  readonly thin?: boolean | undefined;
  /** Page 1 said that it was the last. */
  readonly alone?: boolean | undefined;
  /** What the reader has said of the walk. */
  readonly recheck?: boolean | undefined;
  readonly doubt?: PageRead["doubt"];
  readonly advice?: string | undefined;
  readonly profile?: Profile | undefined;
}

export const START: Progress = {
  pages: 0,
  fruitful: 0,
  stale: 0,
  received: 0,
  distinct: 0,
  keyless: 0,
  sequence: NO_SEQUENCE,
  suspects: [],
  doubtfulIdentity: false,
  gaps: [],
  tokens: "unknown",
  repeated: false,
  unrepeatable: false,
  byOffset: false,
  longest: 0,
};

const MOST_SUSPECTS = 1000;

/** The server has fixed the set, so that no item can move or come twice. */
export const isFixedSet = ({ consistency }: Pick<Progress, "consistency">): boolean =>
  consistency === "snapshot" || consistency === "frozen-ids";

function mismatchIn(before: Progress, { coverage, items }: PageRead): string | undefined {
  const number = before.pages + 1;
  const received = before.received + items.length;
  const { walk = before.walk, page = number, delivered = received } = coverage ?? {};
  if (before.walk !== undefined && walk !== before.walk) {
    return `page ${number} belongs to another walk`;
  }
  if (page !== number) return `page ${page} arrived in place of page ${number}`;
  if (delivered === received) return undefined;
  return `by page ${number} the server had sent ${delivered} items and ${received} had arrived`;
}

/** A page restates the gaps so far, but one that it forgets is still a gap. */
function gapsAfter(earlier: readonly Gap[], stated: readonly Gap[]): Gap[] {
  const forgotten = earlier.filter((gap) => !stated.some(({ reason }) => reason === gap.reason));
  return [...forgotten, ...stated].slice(0, 100);
}

function tokensAfter({ tokens }: Progress, sent?: Token, next?: Token): Progress["tokens"] {
  if (tokens === "constant" || sent === undefined || next === undefined) return tokens;
  return sent === next ? "constant" : "varying";
}

/**
 * A cap counts positions, which a walk by token cannot see: each item put in behind the reader
 * brings the cap nearer, and each deletion moves it off. An end close to it may be the cap's.
 */
function mayEndAtCap(before: Progress, page: PageRead): boolean {
  const { cap, capped, numbering, next, total = Infinity } = page;
  if (cap === undefined || numbering || next !== undefined || before.pages === 0) return false;
  if (capped) return true;
  return total > cap && before.received + page.items.length > cap - Math.max(30, cap / 10);
}

/** Adds what a page says. `token` fetched it. */
export function afterWords(before: Progress, token: Token | undefined, page: PageRead): Progress {
  const { coverage, items, next, numbering } = page;
  const consistency = coverage?.consistency;
  const first = before.pages === 0;
  const atCap = mayEndAtCap(before, page);
  return {
    ...before,
    pages: before.pages + 1,
    walk: before.walk ?? coverage?.walk,
    key: before.key ?? page.key,
    consistency: before.consistency ?? (consistency && quote(consistency, [], 40)),
    checksum: coverage?.checksum && digest(coverage.checksum),
    totals: totalsAfter(before.totals, page),
    gaps: gapsAfter(before.gaps, quoteGaps(page.gaps ?? [], [token, next])),
    capped: before.capped === true || page.capped === true,
    counted: before.counted === true || (coverage?.delivered ?? coverage?.page) !== undefined,
    mismatch: before.mismatch ?? mismatchIn(before, page),
    tokens: numbering ? "varying" : tokensAfter(before, token, next),
    repeated: before.repeated || (page.repeated === true && token !== undefined),
    byOffset: before.byOffset || page.byOffset === true || numbering !== undefined || atCap,
    size: first ? page.size : before.size,
    longest: Math.max(before.longest, items.length),
    thin:
      before.thin === true || (!numbering && next !== undefined && items.length < (page.size ?? 0)),
    alone: first ? page.more === false : before.alone,
    recheck: before.recheck === true || page.recheck === true || atCap,
    doubt: before.doubt ?? page.doubt,
    advice: page.advice ?? before.advice,
    profile: page.profile ?? before.profile,
  };
}

/** `position` is where a page starts, or NaN where its token does not say. */
export function vacantAt({ vacant = 0, received }: Progress, position: number): number {
  return Number.isSafeInteger(position) ? Math.max(vacant, position - received) : vacant;
}

/** Items without keys are costly to digest, so that is done only where a second pass is `likely`. */
export function sequenceAfter(
  progress: Progress,
  sent: readonly unknown[],
  sifted: Sifted,
  likely: boolean,
): Progress["sequence"] {
  const { sequence, key } = progress;
  const { fresh, replayed, added, keyless } = sifted;
  if (!sequence || isFixedSet(progress) || (keyless > 0 && !likely)) return undefined;
  if (keyless === 0 && replayed.length === 0) return extended(sequence, added);
  const distinct = [...fresh, ...replayed].sort((a, b) => a - b).map((index) => sent[index]);
  return extended(
    sequence,
    distinct.map((item) => (key && keyOf(item, key)) ?? canonicalJson(item)),
  );
}

export function repeatsAfter(
  { repeats, key }: Progress,
  sent: readonly unknown[],
  { fresh, replayed, duplicates }: Sifted,
): Progress["repeats"] {
  if (duplicates === 0) return repeats;
  const distinct = new Set([...fresh, ...replayed]);
  const again = sent.filter((_, at) => !distinct.has(at));
  return extended(
    repeats ?? NO_SEQUENCE,
    again.map((item) => (key && keyOf(item, key)) ?? ""),
  );
}

/** Adds a page's items. `forgetful` is set where earlier keys are lost. */
export function afterItems(before: Progress, sifted: Sifted, forgetful: boolean): Progress {
  const gained = sifted.fresh.length + sifted.replayed.length;
  const blind = before.distinct > 0 && (before.keyless + sifted.keyless > 0 || forgetful);
  const suspects =
    sifted.suspects.length > 0
      ? [...new Set([...before.suspects, ...sifted.suspects])]
      : before.suspects;
  return {
    ...before,
    fruitful: before.fruitful + Number(gained > 0),
    stale: gained > 0 ? 0 : before.stale + Number(sifted.duplicates > 0),
    received: before.received + gained + sifted.duplicates,
    distinct: before.distinct + gained,
    keyless: before.keyless + sifted.keyless,
    uncheckedRepeats: before.uncheckedRepeats === true || (gained > 0 && blind),
    suspects: suspects.slice(0, MOST_SUSPECTS),
    doubtfulIdentity: before.doubtfulIdentity || sifted.doubtful || suspects.length > MOST_SUSPECTS,
  };
}

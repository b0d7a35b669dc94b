import type { Gap } from "@mcp-pagination/contract";
import type { PageRead, Token } from "../pages.js";
import { quote, quoteGaps } from "../quote.js";
import type { Sifted } from "./sieve.js";

/** All the evidence that the pages so far have given, those before a checkpoint included. */
export interface Progress {
  readonly pages: number;
  /** Items before and after duplicates are removed. */
  readonly received: number;
  readonly distinct: number;
  readonly keyless: number;
  /** Non-empty pages in a row that brought nothing new. */
  readonly stale: number;
  readonly walk?: string | undefined;
  readonly key?: readonly string[] | undefined;
  readonly consistency?: string | undefined;
  readonly total?: number | "changed" | undefined;
  /** The first and the latest total, while a changed total has only ever risen. */
  readonly rising?: { readonly from: number; readonly to: number } | undefined;
  /** An item may have been counted twice, because it had no key or its key was forgotten. */
  readonly uncheckedRepeats?: boolean | undefined;
  readonly gaps: readonly Gap[];
  /** The first contradiction in the server's counts. */
  readonly mismatch?: string | undefined;
  readonly tokens: "unknown" | "varying" | "constant";
  readonly byOffset: boolean;
  /** A request was sent more than once. */
  readonly repeated: boolean;
  /** A page that was read again came back as another. */
  readonly unrepeatable: boolean;
  readonly doubtfulIdentity: boolean;
}

export const START: Progress = {
  pages: 0,
  received: 0,
  distinct: 0,
  keyless: 0,
  stale: 0,
  gaps: [],
  tokens: "unknown",
  byOffset: false,
  repeated: false,
  unrepeatable: false,
  doubtfulIdentity: false,
};

/** The server has fixed the set, so that no item can move or come twice. */
export const isFixedSet = ({ consistency }: Progress): boolean =>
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

function totalsAfter(before: Progress, page: PageRead): Pick<Progress, "total" | "rising"> {
  const { total: earlier, rising } = before;
  const { total, items } = page;
  if (earlier === undefined) return { total };
  // Some APIs count within the page's query, and so say 0 past the end.
  const silent = total === undefined || (total === 0 && items.length === 0);
  if (silent || total === earlier) return { total: earlier, rising };
  const span = earlier === "changed" ? rising : { from: earlier, to: earlier };
  return {
    total: "changed",
    rising: span && total >= span.to ? { ...span, to: total } : undefined,
  };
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

/** Adds one page's evidence. `token` fetched it; `forgetful` is set where earlier keys are lost. */
export function advance(
  before: Progress,
  token: Token | undefined,
  page: PageRead,
  sifted: Sifted,
  forgetful: boolean,
): Progress {
  const gained = sifted.fresh.length + sifted.replayed.length;
  const consistency = page.coverage?.consistency;
  const blind = before.distinct > 0 && (before.keyless + sifted.keyless > 0 || forgetful);
  return {
    pages: before.pages + 1,
    received: before.received + page.items.length,
    distinct: before.distinct + gained,
    keyless: before.keyless + sifted.keyless,
    stale: gained > 0 ? 0 : before.stale + Number(page.items.length > 0),
    walk: before.walk ?? page.coverage?.walk,
    key: before.key ?? page.key,
    consistency: before.consistency ?? (consistency && quote(consistency, [], 40)),
    ...totalsAfter(before, page),
    uncheckedRepeats: before.uncheckedRepeats === true || (gained > 0 && blind),
    gaps: gapsAfter(before.gaps, quoteGaps(page.gaps ?? [], [token, page.next])),
    mismatch: before.mismatch ?? mismatchIn(before, page),
    tokens: tokensAfter(before, token, page.next),
    byOffset: before.byOffset || page.byOffset === true,
    repeated: before.repeated || page.repeated === true,
    unrepeatable: before.unrepeatable,
    doubtfulIdentity: before.doubtfulIdentity || sifted.doubtful,
  };
}

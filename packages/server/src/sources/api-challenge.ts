// An upstream's word that its list is over is a claim, and one more request may refute it.
import { isTotalTelling, nameIn } from "@mcp-pagination/lib";
import type { ApiSettings } from "./api-options.js";
import type { Turn } from "./api-turn.js";
import { askStart, askUpstream, unlessRefused } from "./upstream-page.js";

export const REFUSED = "The last page was full, and the upstream refused to show what follows it.";
const STALLED = "The first page was short, and smaller pages did not reach what follows it.";

function totalAgrees<Item>({ pageSize }: ApiSettings<Item>, turn: Turn<Item>): boolean {
  const { totals, seen } = turn.to;
  const count = seen + turn.fresh.length;
  const longest = turn.to.overlap?.most ?? turn.answer.items.length;
  return totals?.moved === 0 && totals.latest === count && isTotalTelling(count, longest, pageSize);
}

/**
 * A short first page may be the whole list, or clamped. It is whole where nothing follows and it is
 * then still the same, which takes fewer requests than overlap, and needs no other page size.
 */
async function isOnlyPage<Item>(
  settings: ApiSettings<Item>,
  turn: Turn<Item>,
  signal: AbortSignal | undefined,
): Promise<boolean> {
  const { by, pageSize } = settings;
  const { from, answer } = turn;
  const opens = by === "page" && from.pages === 0 && !from.overlap;
  if (!opens || answer.hasMore === true || answer.items.length >= pageSize) return false;
  if (totalAgrees(settings, turn)) return true;
  const first = from.firstPage ?? settings.firstPage;
  // Two pages, since one may be a window that was filtered empty.
  for (const at of [1, 2]) {
    const request = { token: undefined, page: first + at, offset: at * pageSize, pageSize, signal };
    const later = await unlessRefused(askUpstream(settings, request), signal);
    if (!later) break;
    if (later.items.length > 0 || later.hasMore === true) return false;
  }
  const again = await askStart(settings, first, signal);
  return again.keys.join() === answer.keys.join();
}

/** A short first page was not the only one, and yet the walk found nothing past it. */
function endsInFirstPage<Item>({ by, pageSize }: ApiSettings<Item>, turn: Turn<Item>): boolean {
  const { from, to, end, fresh } = turn;
  if (end !== "end" || by !== "page" || !from.overlap || to.overlap?.last?.flagged) return false;
  const { furthest = 0, most } = from.overlap;
  return furthest <= most && most < pageSize && fresh.length === 0;
}

async function challenged<Item>(
  settings: ApiSettings<Item>,
  turn: Turn<Item>,
  signal: AbortSignal | undefined,
): Promise<Turn<Item>> {
  const { challenge, answer, to } = turn;
  if (!challenge || totalAgrees(settings, turn)) return turn;
  const beyond = await unlessRefused(challenge.ask(), signal);
  if (!beyond) return challenge.full ? { ...turn, doubt: REFUSED } : turn;

  // Past their end, some upstreams send their last page again, and some their first.
  // One item at the end shows neither, as it may have moved there.
  const tail = beyond.marks.slice(-2).map(nameIn);
  const isIn = (marks: readonly string[]): boolean =>
    tail.every((name) => marks.some((mark) => nameIn(mark) === name));
  if (isIn([...answer.marks, ...to.recent, ...(to.overlap?.trail ?? [])])) return turn;
  const start = await askStart(settings, to.firstPage ?? settings.firstPage, signal);
  if (isIn(start.marks) && start.keys[0] === beyond.keys[0]) return turn;

  const { proved, overlap = to.overlap } = challenge.onward();
  return { ...turn, to: { ...to, overlap }, proved: turn.proved && proved, end: undefined };
}

/** The turn as it stands once its end, if it claims one, has been put to the test. */
export async function challengeEnd<Item>(
  settings: ApiSettings<Item>,
  claimed: Turn<Item>,
  signal: AbortSignal | undefined,
): Promise<Turn<Item>> {
  if (endsInFirstPage(settings, claimed)) return { ...claimed, doubt: STALLED };
  if (claimed.end) return challenged(settings, claimed, signal);
  const only = await isOnlyPage(settings, claimed, signal);
  return only ? { ...claimed, proved: true, end: "end" } : claimed;
}

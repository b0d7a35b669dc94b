import { nameIn } from "@mcp-pagination/lib";
import type { ApiSettings } from "./api-options.js";
import { withPage } from "./api-repeats.js";
import type { Turn, TurnRequest } from "./api-turn.js";
import { isPassing } from "./http.js";
import { askUpstream, type UpstreamAnswer } from "./upstream-page.js";

/** Asking again would not repeat the call but skip a page, so no read may go on after it. */
export class ScrollError extends Error {
  constructor() {
    super(
      "The upstream does not advance its token. A scroll id, which gives another page each time that it is used, cannot be paged by apiSource.",
    );
  }
}

function hasNext({ next, hasMore }: UpstreamAnswer<unknown>): boolean {
  if (hasMore === false) return false;
  if (next !== null && typeof next !== "string") {
    throw new TypeError("fetch must return next: the upstream's token, or null at the end.");
  }
  return Boolean(next);
}

function shareAnItem(one: UpstreamAnswer<unknown>, other: UpstreamAnswer<unknown>): boolean {
  const names = new Set(one.marks.map(nameIn));
  return other.marks.some((mark) => names.has(nameIn(mark)));
}

type Ask = (token: string | undefined) => Promise<UpstreamAnswer<unknown>>;

/**
 * Where the very first token leads to the end, no second token has shown that they vary. It may be
 * a scroll id, whose earlier pages went to a call that failed.
 */
async function refuseScroll(ask: Ask, token: string, last: UpstreamAnswer<unknown>): Promise<void> {
  const replays = async (sent: string, earlier: UpstreamAnswer<unknown>): Promise<boolean> => {
    try {
      return shareAnItem(earlier, await ask(sent));
    } catch (error) {
      if (isPassing(error)) throw error;
      return false;
    }
  };
  if (last.items.length > 0 && (await replays(token, last))) return;
  // The page is empty or its items have gone, so try a token that nobody has used.
  const varies = async (): Promise<boolean> => {
    const start = await ask(undefined);
    if (!start.next || !hasNext(start)) return true;
    const second = await ask(start.next);
    if (hasNext(second)) return second.next !== start.next;
    return second.items.length === 0 || replays(start.next, second);
  };
  // Twice, since a deletion can empty a short page.
  if (!(await varies()) && !(await varies())) throw new ScrollError();
}

export async function turnByToken<Item>(
  settings: ApiSettings<Item>,
  { place, first, signal }: TurnRequest,
): Promise<Turn<Item>> {
  const { by, firstPage, pageSize, cap } = settings;
  const { token, pages, offset } = place;
  const ask = (sent: string | undefined): Promise<UpstreamAnswer<Item>> => {
    const where =
      sent === undefined ? { page: firstPage, offset: 0 } : { page: firstPage + pages, offset };
    return askUpstream(settings, { token: sent, ...where, pageSize, signal });
  };

  const answer = await ask(token);
  const { marks, next, hasMore } = answer;
  const more = hasNext(answer);
  if (more && next === token) throw new ScrollError();
  if (!more && first && by === "token" && pages === 1 && token !== undefined) {
    await refuseScroll(ask, token, answer);
  }
  const to = { ...withPage(place, marks), token: next ?? undefined };
  const over = hasMore ? "no token" : "end";
  const end = to.offset >= cap ? "cap" : more ? undefined : over;
  return { from: place, to, answer, fresh: [...marks.keys()], end };
}

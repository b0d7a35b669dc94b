import { mayBePosition } from "@mcp-pagination/lib";
import type { ApiSettings } from "./api-options.js";
import type { ApiPlace } from "./api-place.js";
import { withPage } from "./api-repeats.js";
import { refuseScroll, ScrollError } from "./api-scroll.js";
import type { Turn, TurnRequest } from "./api-turn.js";
import { askUpstream, type UpstreamAnswer } from "./upstream-page.js";

function hasNext({ next, hasMore }: UpstreamAnswer<unknown>): boolean {
  if (hasMore === false) return false;
  if (next !== null && typeof next !== "string") {
    throw new TypeError("fetch must return next: the upstream's token, or null at the end.");
  }
  return Boolean(next);
}

/** Whether no deletion can have hidden an item before this answer, or can hide one after it. */
function holdsPlace<Item>(
  { by, consistency, pageSize }: ApiSettings<Item>,
  { from, to, answer: { keys } }: Pick<Turn<Item>, "from" | "to" | "answer">,
  more: boolean,
): boolean {
  if (consistency === "live") return true;
  if (by === "link") return from.token === undefined && !more;
  const isSuspect = ({ token, offset, pages }: ApiPlace): boolean =>
    token !== undefined &&
    mayBePosition(token, { read: offset, firstSize: pages === 1 ? pageSize : undefined });
  if (more && isSuspect(to) && to.token !== keys.at(-1)) return false;
  // After ids 1 to 100, "100" may be an id or an offset. Either way, nothing lies before id 101.
  const following = Number(from.token) + 1;
  return !isSuspect(from) || Number.isNaN(following) || keys[0] === String(following);
}

export async function turnByToken<Item>(
  settings: ApiSettings<Item>,
  { place, signal }: TurnRequest,
): Promise<Turn<Item>> {
  const { by, consistency, firstPage, pageSize, cap } = settings;
  const { token, pages } = place;
  const ask = (sent: string | undefined, at = place): Promise<UpstreamAnswer<Item>> => {
    const { pages: before, offset } = sent === undefined ? { pages: 0, offset: 0 } : at;
    const page = firstPage + before;
    return askUpstream(settings, { token: sent, page, offset, pageSize, signal });
  };

  const answer = await ask(token);
  const { marks, next, hasMore } = answer;
  const more = hasNext(answer);
  if (more && next === token) throw new ScrollError();
  const cameAgain = place.cut && marks.some((mark) => place.recent.includes(mark));
  const trusted = by === "token" || consistency === "live";
  if (trusted && pages === 1 && token !== undefined && !cameAgain) {
    await refuseScroll(ask, token, answer, signal);
  }
  const to = { ...withPage(place, marks), token: next ?? undefined };
  const over = hasMore ? "no token" : "end";
  const end = to.offset >= cap ? "cap" : more ? undefined : over;
  const turn = { from: place, to, answer };
  // GraphQL gives a cursor beside `hasNextPage: false`.
  const spare = end === "end" && next && next !== token;
  return {
    ...turn,
    fresh: [...marks.keys()],
    proved: holdsPlace(settings, turn, more),
    end,
    ...(spare && {
      challenge: {
        ask: () => ask(next, to),
        full: marks.length >= pageSize,
        onward: () => ({ proved: holdsPlace(settings, turn, true) }),
      },
    }),
  };
}

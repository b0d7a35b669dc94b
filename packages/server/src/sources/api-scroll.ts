// A scroll id gives another page each time that it is used, so a page that is cut or retried is lost.
import { nameIn } from "@mcp-pagination/lib";
import { unlessRefused, type UpstreamAnswer } from "./upstream-page.js";

/** No read may go on after it. */
export class ScrollError extends Error {
  constructor() {
    super(
      "The upstream does not advance its token, or does not repeat its page. A scroll id, which gives another page each time that it is used, cannot be paged by apiSource.",
    );
  }
}

type Answer = UpstreamAnswer<unknown>;

/** Changes can replace a short page between two calls, but hardly this often in a row. */
const TRIES = 5;

const goesOn = ({ next, hasMore }: Answer): boolean => hasMore !== false && Boolean(next);

function shareAnItem(one: Answer, other: Answer): boolean {
  const names = new Set(one.marks.map(nameIn));
  return other.marks.some((mark) => names.has(nameIn(mark)));
}

/** Sends a walk's first token again, and throws where it does not bring `answer` again. */
export async function refuseScroll(
  ask: (token: string | undefined) => Promise<Answer>,
  token: string,
  answer: Answer,
  signal: AbortSignal | undefined,
): Promise<void> {
  async function replays(sent: string, earlier: Answer): Promise<boolean> {
    const again = await unlessRefused(ask(sent), signal);
    // A token for one use fails aloud. Only on the last page may it be a scroll that has run out.
    return again ? shareAnItem(earlier, again) : goesOn(earlier);
  }

  async function freshTokenReplays(): Promise<boolean> {
    const start = await ask(undefined);
    if (!start.next || !goesOn(start)) return true;
    const second = await ask(start.next);
    if (goesOn(second) && second.next === start.next) return false;
    return second.items.length === 0 || replays(start.next, second);
  }

  // An empty page shows nothing: the rows may have gone to an earlier call that failed.
  if (answer.items.length > 0 && (await replays(token, answer))) return;
  for (let tries = 0; tries < TRIES; tries++) if (await freshTokenReplays()) return;
  throw new ScrollError();
}

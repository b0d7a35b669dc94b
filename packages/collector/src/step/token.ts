import * as z from "zod/v4-mini";
import type { Token } from "../pages.js";
import type { Reply } from "../reply.js";
import * as stored from "../stored.js";
import { endOf, type Stepper } from "./stepper.js";

const State = z.object({
  token: z.optional(stored.token),
  /** The server's own token, where `token` is our correction of it. */
  issued: z.optional(stored.token),
});

/** Rows 0 to 19 and `next_offset: 21` would skip row 20. If offsets count from 1, a row comes twice. */
function corrected({ request, page, key, sent }: Reply): Token | undefined {
  const { next, byOffset, coverage } = page;
  const following = Number(request.token ?? 0) + sent.length;
  const tooHigh = String(next) === String(following + 1) && sent.length > 0;
  if (!tooHigh || !byOffset || !key || coverage) return undefined;
  return typeof next === "string" ? String(following) : following;
}

/** Sends back the token that the server gave. */
export const byToken: Stepper<z.infer<typeof State>> = {
  name: "token",
  stored: State,
  start: () => ({}),
  request: ({ token }) => ({ requests: [{ token }] }),

  step(_, reply) {
    const { request, page } = reply;
    const { next, coverage } = page;
    if (next === undefined) return { state: {}, end: endOf(page) };
    const own = corrected(reply);
    // Only the contract promises that a token can be replayed.
    const varies = request.token !== undefined && next !== request.token;
    return {
      state: own === undefined ? { token: next } : { token: own, issued: next },
      eager: varies && coverage?.walk !== undefined,
    };
  },

  refused: ({ issued }, { retryable }) =>
    issued === undefined || retryable ? undefined : { state: { token: issued } },
};

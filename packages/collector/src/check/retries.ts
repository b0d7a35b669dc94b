// Some servers give the same token for every page, and move on at each request. There a request that
// was sent twice has skipped a page.
import * as z from "zod/v4-mini";
import * as stored from "../stored.js";
import { doubt, finished, type Check, type Evidence, type Seen } from "./check.js";
import { contract, isNumbered } from "./contract.js";
import { positions } from "./positions.js";
import { totalConfirms } from "./totals.js";

const State = z.object({
  tokens: z.enum(["unknown", "varying", "constant"]),
  /** A request with a token was sent more than once. */
  repeated: stored.flag,
  /** A page that was read again came back as another. */
  unrepeatable: stored.flag,
});
type State = z.infer<typeof State>;

function tokensAfter(
  { tokens }: State,
  { request: { token }, page, cameAgain }: Seen,
): State["tokens"] {
  if (page.numbering) return "varying";
  if (tokens === "constant" || token === undefined) return tokens;
  if (page.next === token) return "constant";
  return cameAgain || (page.next ?? page.spare ?? token) !== token ? "varying" : tokens;
}

/** Only a third page shows whether a token is constant, unless the walk has other evidence. */
const isBlind = (walk: Evidence): boolean =>
  !walk.stateOf(contract).numbers && !walk.stateOf(positions).byPosition && !totalConfirms(walk);

export const retries: Check<State> = {
  name: "retries",
  stored: State,
  start: { tokens: "unknown" },
  lasting: true,
  compares: true,

  see(state, seen) {
    const { request, page, idle, cameAgain } = seen;
    if (idle) return state;
    const tokens = tokensAfter(state, seen);
    const hadToken = request.token !== undefined;
    // Either those items have gone, or the token is a constant one that has moved on.
    const lost = hadToken && cameAgain === false && tokens !== "varying" && !isNumbered(seen);
    return {
      tokens,
      repeated: state.repeated === true || (hadToken && page.repeated),
      unrepeatable: state.unrepeatable === true || lost,
    };
  },

  judge({ tokens, repeated, unrepeatable }, walk) {
    if (!(repeated || unrepeatable) || tokens === "varying") return undefined;
    const why = "a request was repeated, and with this server's token that may have skipped a page";
    const unsafe = doubt("unsafe_retry", why);
    if (tokens === "constant") return unsafe;
    const later = finished(walk)?.stateOf(retries).tokens ?? "constant";
    // A page that did not come again is cleared only by tokens that are seen to vary.
    const cleared = unrepeatable ? later === "varying" : later !== "constant";
    return cleared || !isBlind(walk) ? undefined : { ...unsafe, secondPass: true };
  },
};

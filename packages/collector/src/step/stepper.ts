import type { PageRead, PageRequest, Refusal, Token } from "../pages.js";
import type { Reply } from "../reply.js";
import type { Stored } from "../stored.js";

/** Why no request follows: the server's end `signal`, its `silence`, or a dead end. */
export type End = "signal" | "silence" | "no_continuation" | "no_progress";

export interface Plan {
  /** The next request, and then those likely to follow it. */
  readonly requests: readonly [PageRequest, ...PageRequest[]];
  /** The list seems over, and the request only makes sure. No budget of pages forbids that. */
  readonly forEvidence?: boolean | undefined;
}

export interface Move<State> {
  readonly state: State;
  readonly end?: End | undefined;
  /** Indexes of the items that are no overlap: by default all. A page set `aside` only shows the way. */
  readonly rows?: readonly number[] | "aside" | undefined;
  /** The page is known to be the next one, even if its items look like earlier ones. */
  readonly inTurn?: boolean | undefined;
  /** Items that come again are to be expected here, and show no stall. */
  readonly mayRepeat?: boolean | undefined;
  /** The next request can be sent twice without harm, so it may go out before it is needed. */
  readonly eager?: boolean | undefined;
}

/** One way of paging. It chooses requests from its own state, and nothing that it says is proof. */
export interface Stepper<State = unknown> {
  /** Checkpoints hold the name, and a state that `stored` reads. */
  readonly name: string;
  readonly stored: Stored<State>;
  /** The state before this reply, or undefined where the tool pages another way. */
  start(reply: Reply, options: { readonly overlap: boolean }): State | undefined;
  /** Up to `ahead` further requests may be planned. */
  request(state: State, ahead: number): Plan;
  step(state: State, reply: Reply): Move<State>;
  /** Undefined where the walk fails with the refusal. */
  refused(state: State, refusal: Refusal): Move<State> | undefined;
}

/** What a page that gives no way on says about the end. */
export const endOf = ({ more }: PageRead): End =>
  more === undefined ? "silence" : more ? "no_continuation" : "signal";

/** Where the server refuses a token of our own, the one that it `issued` is sent. */
export const orIssued = (
  { issued }: { readonly issued?: Token | undefined },
  { retryable }: Refusal,
): Move<{ token: Token }> | undefined =>
  issued === undefined || retryable ? undefined : { state: { token: issued } };

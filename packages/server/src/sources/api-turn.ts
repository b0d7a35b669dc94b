import type { ApiPlace } from "./api-place.js";
import type { UpstreamAnswer } from "./upstream-page.js";

/** One step through an upstream's pages. Tokens and positions each have their way of taking it. */
export interface Turn<Item> {
  /** The place that was asked for, and the place after the whole answer. */
  readonly from: ApiPlace;
  readonly to: ApiPlace;
  readonly answer: UpstreamAnswer<Item>;
  /** Indexes of the items that lie past those of earlier pages. */
  readonly fresh: number[];
  /** The request reached back, on purpose, over items that had been read. */
  readonly overlaps?: boolean;
  /** Set on the last turn: the list is over, its cap is reached, or there is no way on. */
  readonly end: "end" | "cap" | "no token" | undefined;
}

export interface TurnRequest {
  readonly place: ApiPlace;
  /** It is a read's first turn, so an earlier read may have made the same call. */
  readonly first: boolean;
  readonly signal: AbortSignal | undefined;
}

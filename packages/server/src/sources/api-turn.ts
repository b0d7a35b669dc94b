import type { Overlap } from "@mcp-pagination/lib";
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
  /** No deletion can have hidden an item between this answer and the others. */
  readonly proved: boolean;
  /** Set on the last turn: the list is over, its cap is reached, or there is no way on. */
  readonly end: "end" | "cap" | "no token" | undefined;
  readonly challenge?: Challenge<Item> | undefined;
  /** Why the end is in doubt after its challenge. */
  readonly doubt?: string;
}

/** The request that would show items past a claimed end. */
export interface Challenge<Item> {
  ask(): Promise<UpstreamAnswer<Item>>;
  /** The last page was full, so a refusal of the next one confirms nothing. */
  readonly full: boolean;
  /** How the walk goes on where it does. */
  onward(): { readonly proved: boolean; readonly overlap?: Overlap };
}

export interface TurnRequest {
  readonly place: ApiPlace;
  readonly signal: AbortSignal | undefined;
}

import type { ErrorCode, Gap } from "@mcp-pagination/contract";
import type { StandEntry } from "../entries.js";
import type { StandList } from "../options.js";

/** A request for one page. */
export interface Ask {
  readonly list: StandList;
  readonly token: unknown;
  readonly size: number;
  readonly user: string | undefined;
  readonly status: string | undefined;
}

/** What a token holds. */
export interface Whereabouts {
  readonly offset: number;
  readonly page: number;
  readonly delivered: number;
  readonly user?: string | undefined;
  readonly status?: string | undefined;
}

export interface Slice {
  readonly items: readonly StandEntry[];
  /** Where the next page starts. Its page number and count are filled in afterwards. */
  readonly nextOffset: number | undefined;
  readonly total: number | undefined;
  readonly gaps?: readonly Gap[];
}

export type Denial = ErrorCode | "hang-up";
export type Json = Record<string, unknown>;

export interface Scene {
  readonly ask: Ask;
  readonly place: Whereabouts;
  readonly entries: readonly StandEntry[];
  readonly faultPage: number;
}

/** A fault is a hook or two on the way from a request to its result. Each list has its own copy. */
export interface Hooks {
  ask?(ask: Ask): Ask;
  entries?(entries: readonly StandEntry[], ask: Ask): readonly StandEntry[];
  /** `sealed` is the token's place where it is genuine, whoever sent it. */
  open?(
    opened: Whereabouts | Denial,
    ask: Ask,
    sealed: Whereabouts | undefined,
  ): Whereabouts | Denial;
  refuse?(scene: Scene): Denial | undefined;
  slice?(slice: Slice, scene: Scene): Slice;
  token?(
    token: string | undefined,
    scene: Scene,
    next: Whereabouts | undefined,
  ): string | undefined;
  /** A catalog's result, or the tool's page. */
  body?(body: Json, scene: Scene): Json;
  toolResult?(result: Json): Json;
}

export const startOf = ({ user, status }: Ask): Whereabouts => ({
  offset: 0,
  page: 1,
  delivered: 0,
  user,
  status,
});

export const strikes = ({ place, faultPage }: Scene): boolean => place.page === faultPage;

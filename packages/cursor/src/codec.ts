import { PaginationError, type Gap, type Position } from "@mcp-pagination/contract";

/** What a token carries from one page to the next. */
export interface WalkState {
  /** From `newWalkId`. */
  readonly walk: string;
  /** Pages and items sent so far. */
  readonly page: number;
  readonly delivered: number;
  /** Both in milliseconds since the epoch. */
  readonly cutoff: number;
  readonly expiresAt: number;
  /** What must not change during the walk, each from `digest`. */
  readonly digests: { readonly args: string; readonly scope: string; readonly source: string };
  readonly position: Position;
  readonly gaps?: readonly Gap[] | undefined;
  /** Bytes of items sent so far, where the walk has a cap on them. */
  readonly bytes?: number | undefined;
  /** The source's latest total, for as long as each has been exact. */
  readonly total?: number | undefined;
  /** Where that total has changed: its lowest value, and the sum of its changes. */
  readonly drift?: readonly [lowest: number, moved: number] | undefined;
  /** Whether a batch has lowered the walk's consistency. */
  readonly bestEffort?: boolean | undefined;
  /** The number of chunks in the walk's frozen set. */
  readonly chunks?: number | undefined;
  /** Whether a source that runs on page 1 alone used the cutoff. */
  readonly cutoffUsed?: boolean | undefined;
}

/** Whom a token is for. Under any other binding it is not a token at all. */
export interface Binding {
  /** The tool or list. */
  readonly audience: string;
  readonly tenant?: string | undefined;
  readonly subject?: string | undefined;
  readonly session?: string | undefined;
}

export interface Codec {
  encode(state: WalkState, binding: Binding): Promise<string>;
  /** Rejects with a `PaginationError`: `invalid_continuation` or `expired`. */
  decode(token: string, binding: Binding): Promise<WalkState>;
}

/** JSON keeps the parts apart, whatever characters they hold. */
export function bindingText({ audience, tenant, subject, session }: Binding): string {
  return JSON.stringify([audience, tenant, subject, session]);
}

/** The causes are not told apart, so that a guess teaches nothing. */
export function invalidToken(): PaginationError {
  return new PaginationError("invalid_continuation", "The token is not one of this caller's.");
}

export function unexpired(state: WalkState): WalkState {
  if (Date.now() < state.expiresAt) return state;
  throw new PaginationError("expired", "The walk is past its time.");
}

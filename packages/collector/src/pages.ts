import type { Coverage, Gap } from "@mcp-pagination/contract";
import type { Profile } from "./profiles/profile.js";

/** What fetches a page: a continuation, a cursor, a page number or an offset. */
export type Token = string | number;

export interface PageRequest {
  /** Absent for page 1. It is sent as it is, even if it is junk. */
  readonly token?: Token | undefined;
  /** In place of the usual size. A walk by page number varies it, so that its pages overlap. */
  readonly pageSize?: number | undefined;
  /** Items that stand before this page, for an upstream that stops at a cap. */
  readonly received?: number | undefined;
  /** The `profile` of the walk's latest page, also after a resume. */
  readonly profile?: Profile | undefined;
  /** Page 1 has been read, so make exactly one call, with this token or none and at this size. */
  readonly direct?: boolean | undefined;
  /** The token is a page's `previous`, and asks for what lies before that page. */
  readonly backward?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Something that an answer says beside its rows, and that speaks against a whole set. */
export interface Signal {
  /** `more`, as in "truncated", may only mean that a page follows. A `fault` never does. */
  readonly of: "more" | "fault";
  /** We know what the field means, so it is a gap. A word stem alone is a doubt. */
  readonly known: boolean;
  /** The field and its value, quoted and without tokens: `remainingCount: 1`. */
  readonly text: string;
  /** The length of the whole list, if the field is only a count of what later pages hold. */
  readonly unlessTotal?: number | undefined;
  /** It says that this page held more items before it was sent. */
  readonly shortened?: boolean | undefined;
}

/** Says that any page can be asked for, in any order: its token is `first` plus a count from 0. */
export interface Numbering {
  readonly by: "offset" | "page";
  readonly first: number;
  /** The most items that the upstream serves for one query. */
  readonly cap?: number | undefined;
}

/** An argument that was sent, and those that the tool declares in its place. */
export interface Undeclared {
  readonly argument: string;
  readonly known: readonly string[];
}

export interface PageRead<Item = unknown> {
  readonly ok: true;
  readonly items: Item[];
  /** What tells the items apart, where that is not `items`, as when a schema has parsed them. */
  readonly sent?: readonly unknown[] | undefined;
  /** Fetches the next page. */
  readonly next?: Token | undefined;
  /**
   * Without `next`: false is the server's end signal, true says that more exists, absent is silence.
   * Beside `next`, in a walk with `numbering`, it is the server's flag as stated.
   */
  readonly more?: boolean | undefined;
  /** A token that stands beside a flag which says that nothing follows. */
  readonly spare?: Token | undefined;
  /** `next` and `spare` are the last item's key, not something that the server issued. */
  readonly byKey?: boolean | undefined;
  /** The tool can also page the other way, and this asks for what lies before this page. */
  readonly previous?: Token | undefined;
  /** The tool takes only a limit, which may be raised up to this. */
  readonly raiseTo?: number | undefined;
  /** The fields that identify an item. */
  readonly key?: readonly string[] | undefined;
  /** Neither the caller nor the contract named the key: it was detected, or is a built-in's. */
  readonly keyGuessed?: boolean | undefined;
  /** The answer lacks the list, as blank text does, or has another shape than the profile's. */
  readonly shape?: "blank" | "other" | undefined;
  /** The answer has a mark such as `truncated: true`, which may only say that more follows. */
  readonly markedCut?: boolean | undefined;
  /** Where no flag tells the end: the answer's fields that may hold a token, quoted. */
  readonly tokenFields?: readonly string[] | undefined;
  /** A size can be sent, even if this call sent none. */
  readonly takesSize?: boolean | undefined;
  /** The counts at which this vendor is known to stop in silence. */
  readonly suspectedCaps?: readonly number[] | undefined;
  /** The position is written into a query, whose tied rows may change places between calls. */
  readonly query?: boolean | undefined;
  /** The paths of the answer's lists, where it holds several and none was chosen. */
  readonly lists?: readonly string[] | undefined;
  readonly undeclared?: Undeclared | undefined;
  readonly signals?: readonly Signal[] | undefined;
  /** The answer's codes and messages, quoted, less those that say that all is well. */
  readonly status?: readonly string[] | undefined;
  /** What else the server said, such as a warning: short, quoted and without tokens. */
  readonly notes?: readonly string[] | undefined;
  /** The items of every other answer that this read got for the same query, as they arrived. */
  readonly probed?: readonly (readonly unknown[])[] | undefined;
  /** The size of the whole set, where it is stated as exact. */
  readonly total?: number | undefined;
  /** Paged by offset or number, so that a deletion can hide an item. */
  readonly byOffset?: boolean | undefined;
  /** With it the walk chooses each token and size itself, so that the pages overlap. */
  readonly numbering?: Numbering | undefined;
  /** The size that this call asked for. Absent where no size can be set. */
  readonly size?: number | undefined;
  /** The most items that the upstream serves for one query, and whether this page met that. */
  readonly cap?: number | undefined;
  readonly capped?: boolean | undefined;
  /** The token looks like a position, so a second pass is due even if nobody asked for one. */
  readonly recheck?: boolean | undefined;
  /** The walk is at best `unverified`, for this reason. */
  readonly doubt?: "no_end_signal" | "offset_paging" | "no_key" | undefined;
  /** The profile that was detected. */
  readonly profile?: Profile | undefined;
  /** Options that cannot take effect. */
  readonly warnings?: readonly string[] | undefined;
  /** What would settle a doubt, for the summary of a walk that is not complete. */
  readonly advice?: string | undefined;
  readonly gaps?: readonly Gap[] | undefined;
  readonly coverage?: Coverage | undefined;
  /** The page took more than one call with the same token. */
  readonly repeated?: boolean | undefined;
  /** The result as the server sent it. It holds tokens. */
  readonly raw?: unknown;
}

export interface Refusal {
  readonly ok: false;
  /** `network`, `unreadable`, or an error code of the contract. */
  readonly code: string;
  readonly message: string;
  readonly retryable: boolean;
  readonly retryAfterMs?: number | undefined;
  readonly coverage?: Coverage | undefined;
  /** The result as the server sent it, or what the client threw. */
  readonly raw?: unknown;
}

export type Reading<Item = unknown> = PageRead<Item> | Refusal;

/** Fetches single pages of one tool call or one catalog. It remembers no position. */
export interface Pages<Item = unknown> {
  /** A catalog has no checkpoints, and starts again once if its cursor is rejected. */
  readonly kind: "tool" | "catalog";
  readonly name: string;
  /** Differs wherever a checkpoint would be misread: other arguments, profile or key. */
  readonly fingerprint: string;
  /** A failure resolves, as a refusal. */
  read(request?: PageRequest): Promise<Reading<Item>>;
}

import type { Gap } from "@mcp-pagination/contract";
import { keyOf, type Key } from "../key.js";
import type { PageRequest, Refusal } from "../pages.js";
import type { Reply } from "../reply.js";
import type { Stored } from "../stored.js";
import type { Counts } from "./counts.js";
import type { Verdict } from "./verdict.js";

/** One kind of evidence. It sees requests and answers, and never the stepper that chose them. */
export interface Check<State = unknown> {
  /** Checkpoints hold the name, and a state that `stored` reads. */
  readonly name: string;
  readonly stored: Stored<State>;
  readonly start: State;
  /** What it has seen still counts where a resumed walk reads the latest page again. */
  readonly lasting?: boolean;
  /** A second pass can settle what it reports, so it does not judge that pass itself. */
  readonly compares?: boolean;
  /** Its challenges that it judges alone: to another check, their answers would look like a fault. */
  readonly alone?: readonly string[];
  see(state: State, seen: Seen): State;
  /** For a refusal that did not fail the walk. */
  refused?(state: State, refusal: Refusal, challenge: string | undefined): State;
  /** Nothing, where it has no objection. */
  judge(state: State, walk: Evidence): Report | undefined;
}

/** A reply, and what became of its items. */
export interface Seen extends Reply {
  /** False for a page that was set aside, and for an idle one. */
  readonly taken: boolean;
  /** It answers a challenge, and left the end standing. It adds nothing to the list. */
  readonly idle: boolean;
  /** Indexes of its items that were not passed over as overlap. */
  readonly picked: readonly number[];
  /** Items of pages that were set aside never came in their turn, and are gained with this one. */
  readonly strays: boolean;
  /** The items that the walk gained by it, and those dropped as repeats. */
  readonly gained: readonly unknown[];
  readonly dropped: readonly unknown[];
  /** Keys of dropped items that are no plain repeat of the previous page's last items. */
  readonly suspects: readonly Key[];
  /** A page was dropped for its looks alone, or a key that was named stood for two items. */
  readonly doubtful: boolean;
  /** On the first page after a stop in mid-page: whether any item that was handed over came again. */
  readonly cameAgain: boolean | undefined;
  /** Keys from before the checkpoint are lost. */
  readonly forgetful: boolean;
  /** Whether the pass has an item with this key by now. */
  readonly holds: (key: Key) => boolean;
  /** With this reply. */
  readonly counts: Counts;
}

/** Whether the pass is known by its key to have this item of the reply. */
export function isHeld({ sent, key: fields, holds }: Seen, index: number): boolean {
  const key = fields && keyOf(sent[index], fields);
  return key !== undefined && holds(key);
}

/** What stopped the reading. */
export type Ending =
  | { readonly by: "signal" | "silence" | "no_continuation" | "no_progress" | "cancelled" }
  | { readonly by: "budget"; readonly limit: "pages" | "items" | "bytes" | "timeMs" }
  | { readonly by: "failure"; readonly refusal: Refusal };

/** The reading was stopped, and did not come to an end of its own. */
export const isUnfinished = ({ by }: Ending): boolean =>
  by === "cancelled" || by === "budget" || by === "failure";

/** How the reader of a summary spells the settings that it may advise. False where it lacks one. */
export interface SettingNames {
  readonly confirm?: string | false | undefined;
  readonly range?: string | false | undefined;
}

/** What was asked of a pass. */
export interface Terms {
  readonly confirm: boolean;
  readonly overlap: boolean;
  readonly names: SettingNames;
  readonly of: "tool" | "catalog" | "part of a range";
}

/** One pass, as far as it got. */
export interface Evidence extends Terms {
  readonly ending: Ending;
  readonly counts: Counts;
  readonly isSecond: boolean;
  /** Items that were handed over before a page or a catalog was read again, and that did not come again. */
  readonly unmatched: number;
  readonly restarted: boolean;
  readonly second: SecondPass | undefined;
  /** Whether the pass has an item with this key. */
  readonly holds: (key: Key) => boolean;
  stateOf<State>(check: Check<State>): State;
}

/** What reading everything again has shown. */
export interface SecondPass extends Evidence {
  /** The worst that the checks say of this pass, as they would of any. */
  readonly problem: Report | undefined;
  /** How many of its keys the first pass lacks. Absent where not all of those are known. */
  readonly unseen: number | undefined;
  /** A key that had come twice named two items again, and that could not be mended. */
  readonly clash: boolean;
}

/** The second pass, if it was read to its end and showed no loss. */
export const finished = ({ second }: Evidence): SecondPass | undefined =>
  second && (second.problem?.state ?? "unverified") === "unverified" ? second : undefined;

/** How many items it has that the first pass lacks: by their keys, or else by the two counts. */
export const foundOnlyBy = (second: SecondPass, first: Evidence): number =>
  second.unseen ?? second.counts.distinct - first.counts.distinct;

/** One more request that could refute the end. */
export interface Challenge {
  readonly name: string;
  readonly request: PageRequest;
  /** It may be no valid request, as page 0 is, so that a server error for it fails no walk. */
  readonly madeUp?: boolean;
  /** Whether the list goes on, so that the walk reads on from the reply. */
  reopens?(reply: Reply): boolean;
}

/** A doubt (`unverified`) or a loss (`partial`, `failed`). */
export type Report = Exclude<Verdict, { state: "complete" }> & {
  /** Completes "… items, but". */
  readonly why: string;
  readonly gaps?: readonly Gap[] | undefined;
  /** It is about the second pass, and shows no loss in the items that were handed over. */
  readonly ofSecondPass?: boolean | undefined;
  /** What may settle it. */
  readonly challenge?: Challenge | undefined;
  readonly secondPass?: boolean | undefined;
};

type Reason<State> = Extract<Verdict, { state: State }>["reason"];

export const doubt = (reason: Reason<"unverified">, why: string): Report => ({
  state: "unverified",
  reason,
  why,
});

export const loss = (reason: Reason<"partial">, why: string): Report => ({
  state: "partial",
  reason,
  why,
});

/** An end is in doubt until its challenge has been answered. */
export const unchallenged = (challenge: Challenge): Report => ({
  ...doubt("no_end_signal", "its end has not been checked"),
  challenge,
});

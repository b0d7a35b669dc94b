import { DEFAULT_RETRY, refuseUnknown } from "@mcp-pagination/lib";
import type { SettingNames } from "../check/check.js";
import type { Outcome } from "./outcome.js";

/** Limits on one run, its retries included. A second pass spends bytes and time. `Infinity` lifts one. */
export interface Budget {
  /** Requests that are made only for evidence do not count. */
  readonly pages?: number | undefined;
  readonly items?: number | undefined;
  /** No page is asked for once this many have arrived. */
  readonly bytes?: number | undefined;
  readonly timeMs?: number | undefined;
}

export interface RetryOptions {
  /** Further tries for each page. */
  readonly retries?: number | undefined;
  /** The first wait, which doubles up to `maxMs`. Up to half of each is taken off at random. */
  readonly baseMs?: number | undefined;
  readonly maxMs?: number | undefined;
  /** How long one call may stay unanswered before it counts as a network failure. */
  readonly callTimeoutMs?: number | undefined;
}

/** No event holds a token, an item or a checkpoint. */
export type WalkEvent =
  | {
      readonly type: "page";
      /** Pages, distinct items, duplicates and bytes that this run has read so far. */
      readonly pages: number;
      readonly items: number;
      readonly duplicates: number;
      readonly bytes: number;
      readonly total?: number | undefined;
    }
  | {
      readonly type: "retry";
      /** From 1, for each page. */
      readonly attempt: number;
      readonly code: string;
      readonly message: string;
      readonly waitMs: number;
    }
  | { readonly type: "restart"; readonly message: string }
  | { readonly type: "confirm" }
  | { readonly type: "end"; readonly outcome: Outcome };

export function tell(listener: WalkOptions["onEvent"], event: WalkEvent): void {
  try {
    listener?.(event);
  } catch {
    // A listener's fault must not cost the items or the outcome.
  }
}

export interface WalkOptions {
  readonly budget?: Budget | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly retry?: RetryOptions | false | undefined;
  /** The `checkpoint` of an earlier outcome. */
  readonly resume?: string | undefined;
  /** Reads a walk by position a second time, where overlap could not prove it. */
  readonly confirm?: boolean | undefined;
  /** Whether pages by offset or number overlap, which proves that none hid an item. On by default. */
  readonly overlap?: boolean | undefined;
  /** How many pages by offset or number may be read at once. The default is 1. */
  readonly concurrency?: number | undefined;
  /** For a program whose users spell `confirm` or `range` otherwise, or lack them: a summary may advise both. */
  readonly names?: SettingNames | undefined;
  /** What it throws is ignored. */
  readonly onEvent?: ((event: WalkEvent) => void) | undefined;
}

type Filled<Options> = { readonly [Name in keyof Options]-?: number };

export interface Settings {
  readonly budget: Filled<Budget>;
  readonly retry: Filled<RetryOptions>;
  readonly confirm: boolean;
  readonly overlap: boolean;
  readonly concurrency: number;
  readonly names: SettingNames;
}

function filled<Options extends object>(
  group: string,
  defaults: Filled<Options>,
  given: Options | undefined,
): Filled<Options> {
  const entries = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (!Object.hasOwn(defaults, name)) {
      throw new TypeError(
        `Unknown option ${group}.${name}. Use ${Object.keys(defaults).join(", ")}.`,
      );
    }
    if (typeof value !== "number" || !(value >= 0)) {
      throw new TypeError(`${group}.${name} must be a number, 0 or more.`);
    }
  }
  return { ...defaults, ...Object.fromEntries(entries) };
}

const BUDGET = { pages: 200_000, items: 10_000_000, bytes: 2 ** 31, timeMs: 3_600_000 };

export const WALK_OPTIONS = [
  "budget",
  "signal",
  "retry",
  "resume",
  "confirm",
  "overlap",
  "concurrency",
  "names",
  "onEvent",
];
const MOST_AT_ONCE = 64;

export function settingsOf(where: string, options: WalkOptions): Settings {
  refuseUnknown(where, options, WALK_OPTIONS);
  const { budget, retry, confirm = false, overlap = true, concurrency = 1, names = {} } = options;
  refuseUnknown("names", names, ["confirm", "range"]);
  if (typeof overlap !== "boolean") throw new TypeError("`overlap` must be true or false.");
  if (!Number.isInteger(concurrency) || concurrency < 1 || concurrency > MOST_AT_ONCE) {
    throw new TypeError(`\`concurrency\` must be a whole number from 1 to ${MOST_AT_ONCE}.`);
  }
  // A caller who allows a long walk may expect long calls.
  const callTimeoutMs = Math.max(120_000, (budget?.timeMs ?? 0) / 2);
  const defaults = { ...DEFAULT_RETRY, callTimeoutMs };
  return {
    budget: filled<Budget>("budget", BUDGET, budget),
    retry: filled<RetryOptions>("retry", defaults, retry === false ? { retries: 0 } : retry),
    confirm,
    overlap,
    concurrency,
    names,
  };
}

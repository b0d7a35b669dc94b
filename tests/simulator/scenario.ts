import { withQuirk, type Quirk } from "./quirks.js";
import { randomOf, type Random } from "./random.js";

/** A `move` shows in the row, as a new `updated` does; an `unseen move` does not. */
export type Change =
  "insert" | "delete" | "swap" | "edit" | "move" | "unseen move" | "move read" | "delete read";

/** The web API behind the tool. */
export interface Api {
  /** `token` hides a sort key, `key` is the last id, and `link` hands out the next offset. */
  readonly paging: "token" | "key" | "offset" | "page" | "link";
  readonly firstPage: number;
  /** The size that the client is set up to ask for, and the most that a page holds. */
  readonly size: number;
  readonly most: number;
  /** A `listed` size is the only one that is not refused. */
  readonly sizing: "honoured" | "clamped" | "ignored" | "listed";
  /** `has_more` is true to the data, or compares the page's length with the request or with `size`. */
  readonly flag: "none" | "true" | "as asked" | "as usual";
  /** A full last page has a token too, which leads to an empty page. */
  readonly lateEnd: boolean;
  /** What a request past the end gets, where a true flag has said not to make one. */
  readonly pastEnd: "empty" | "refused" | "last page";
  /** Pages are cut short at random, or rows are filtered out after paging: in a run, singly, or one page's worth. */
  readonly thin: "no" | "short" | "filtered" | "scattered" | "window";
  readonly total: "none" | "always" | "first";
  /** No walk is served more rows than this. */
  readonly cap: number | undefined;
  /** What makes the server illegal. */
  readonly lie: "silent cap" | "clamped flag" | undefined;
}

export interface Scenario {
  readonly seed: number;
  /** Another's tool, read by a profile or by detection, or our own over `apiSource`. */
  readonly tool: "profile" | "detected" | "ours";
  readonly api: Api;
  readonly quirk?: Quirk;
  readonly rows: number;
  /** The odds that the data changes before a request, and the ways in which it may. */
  readonly churn: number;
  readonly changes: readonly Change[];
  /** The odds that a request fails. */
  readonly faults: number;
  readonly keyed: boolean;
  /** `undefined` leaves the default. */
  readonly overlap: boolean | undefined;
  readonly confirm: boolean;
  readonly retries: number;
  readonly concurrency: number;
  /** A walk that runs out is resumed from its checkpoint, again and again. */
  readonly budget: { readonly items?: number; readonly pages?: number } | undefined;
  /** Of our own tool: the size of its pages, and whether its source drops every third id. */
  readonly ourSize: number | undefined;
  readonly ourFilter: boolean;
}

export const byPosition = ({ paging }: Pick<Api, "paging">): boolean =>
  paging !== "token" && paging !== "key";

function apiOf(random: Random, size: number, rows: number, detected: boolean): Api {
  const paging = random.pick(["token", "token", "key", "offset", "offset", "page", "page", "link"]);
  const numbered = paging === "offset" || paging === "page";
  const sizing = random.chance(0.6) ? "honoured" : random.pick(["clamped", "ignored", "listed"]);
  const lowered = sizing === "clamped" || sizing === "ignored";
  const most = lowered ? random.between(Math.ceil(size / 3), size) : size;
  const thinned = random.chance(0.1) ? random.pick(["short", "short", "filtered"]) : "no";
  // By number, a page cut short would lose rows for good.
  const thin = thinned === "short" && paging === "page" ? "no" : thinned;

  let flag: Api["flag"] = random.pick(["none", "true"]);
  if (numbered && thin === "no" && random.chance(0.2)) flag = random.pick(["as asked", "as usual"]);
  // Without a flag, an empty page in the middle would be a false end.
  if (numbered && thin === "filtered") flag = "true";
  const total = thin === "filtered" ? "none" : random.pick(["none", "always", "always", "first"]);

  // A key alone does not tell a server how far a walk has come.
  const capped = thin !== "filtered" && paging !== "key";
  const cap = capped && random.chance(0.08) ? most * random.between(2, 5) : undefined;
  // Detection cannot be told of a cap, so there every cap is silent.
  const silent = cap !== undefined && total !== "none" && (detected || random.chance(0.6));
  const pastEnd = random.chance(0.15) ? random.pick(["refused", "last page"]) : "empty";
  const flagLies = flag.startsWith("as") && most < size;
  return {
    paging,
    firstPage: random.pick([1, 1, 0]),
    size,
    most,
    sizing,
    flag,
    lateEnd: random.chance(0.3),
    pastEnd: numbered && flag === "true" && thin === "no" ? pastEnd : "empty",
    thin,
    total,
    cap: (silent ? cap < rows : !detected) ? cap : undefined,
    lie: silent && cap < rows ? "silent cap" : flagLies ? "clamped flag" : undefined,
  };
}

function changesOf(random: Random, { paging }: Api): Change[] {
  const changes: Change[] = [
    ...random.pick([["insert"], ["delete"], ["swap"], ["insert", "delete"], ["insert", "delete"]]),
  ];
  if (random.chance(0.2)) changes.push("edit");
  if (random.chance(0.03)) changes.push("delete read");
  // A list in the order of its ids has nowhere to move a row to.
  if (paging === "key") return changes;
  if (random.chance(0.4)) changes.push(random.pick(["move", "move", "unseen move"]));
  if (random.chance(0.03)) changes.push("move read");
  return changes;
}

/** Small pages and heavy change, because faults hide at the joints between pages. */
export function plainScenarioOf(seed: number): Scenario {
  const random = randomOf(seed, "scenario");
  const tool = random.pick(["profile", "profile", "detected", "ours", "ours"]);
  const size = random.pick([1, 2, 3, 4, 5, 7, 10, 10, 12, 20, 20, 30]);
  const rows = random.chance(0.15) ? size * random.between(0, 5) : random.between(1, size * 6);
  const api = apiOf(random, size, rows, tool === "detected");
  const faults = random.pick([0, 0, 0, 0.1]);
  const optedIn = tool === "ours" && api.paging === "page" && random.chance(0.6);
  const budget = random.pick([
    { items: random.between(Math.ceil(size / 2), size * 3) },
    { pages: random.between(1, 4) },
  ]);
  return {
    seed,
    tool,
    api,
    rows,
    churn: random.pick([0, 0.1, 0.3, 0.3, 0.7]),
    changes: changesOf(random, api),
    faults,
    keyed: tool !== "profile" || random.chance(0.9),
    overlap: optedIn || (random.chance(0.05) ? false : undefined),
    confirm: random.chance(0.15),
    retries: random.pick([0, 4, 4, 4]),
    // Waits between retries would make the order of parallel requests differ from run to run.
    concurrency: faults === 0 && random.chance(0.1) ? 3 : 1,
    budget: random.chance(0.3) ? budget : undefined,
    ourSize: random.chance(0.3) ? undefined : random.between(Math.ceil(size / 3), size * 2),
    ourFilter: tool === "ours" && random.chance(0.1),
  };
}

export const scenarioOf = (seed: number): Scenario => withQuirk(plainScenarioOf(seed));

// What paging by offset and by page number have in common. The windows are chosen by lib's
// `afterPage`, which `apiSource` uses too.
import * as lib from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import type { PageRequest, Refusal } from "../pages.js";
import { saysNoSuchPage, speaksOfLimit } from "../refusal-words.js";
import { layoutOf, windowOf, type Reply } from "../reply.js";
import * as stored from "../stored.js";
import type { End, Move, Plan, Stepper } from "./stepper.js";

const maybeCount = z.optional(stored.count);

const State = z.object({
  /** The token of the first page. */
  first: z.number(),
  paging: z.object({
    by: z.enum(["offset", "page"]),
    size: maybeCount,
    cap: maybeCount,
    overlap: z.boolean(),
    keep: stored.count,
  }),
  walk: z.extend(stored.chain, {
    ask: stored.pageWindow,
    checking: z.optional(z.enum(["beyond", "again"])),
    plain: z.boolean(),
    fallback: stored.pageWindow,
    assumed: maybeCount,
    furthest: maybeCount,
    tries: stored.count,
  }),
  /** What the latest page stated. */
  total: z.optional(z.number()),
  more: stored.flag,
  /** `has_more` may be true for ever. After two empty pages, one far past any end tells. */
  flag: z.optional(z.enum(["suspect", "asking", "works"])),
});
type PositionState = z.infer<typeof State>;

/** Where the two differ. */
interface Windows {
  /** A position that no list reaches. */
  readonly far: number;
  pageSize(window: lib.PageWindow): number | undefined;
  /** The state for a page that was asked for at this size. */
  sized(state: PositionState, size: number | undefined): PositionState;
}

function planOf(windows: Windows, state: PositionState, ahead: number): Plan {
  const { first, paging, walk, total = Infinity } = state;
  const requestFor = (window: lib.PageWindow): PageRequest => ({
    token: first + window.at,
    pageSize: windows.pageSize(window),
    received: lib.startOf(paging, window, walk.most),
  });
  if (state.flag === "asking") {
    return { requests: [requestFor({ ...walk.ask, at: windows.far })], forEvidence: true };
  }
  const requests: [PageRequest, ...PageRequest[]] = [requestFor(walk.ask)];
  for (const window of lib.isShort(walk) || walk.empties > 0 ? [] : lib.forecast(paging, walk)) {
    if (requests.length > ahead || lib.startOf(paging, window, walk.most) >= total) break;
    requests.push(requestFor(window));
  }
  return { requests, forEvidence: seemsOver(state) };
}

function seemsOver({ paging, walk, total }: PositionState): boolean {
  const { last, most, empties } = walk;
  if (!last) return false;
  const unfilled = last.count < (last.size ?? most);
  return last.flagged || unfilled || empties > 0 || lib.reached(paging, walk) === total;
}

function isNext({ paging, walk }: PositionState, window: lib.PageWindow): boolean {
  const { last, most } = walk;
  return (
    last !== undefined &&
    lib.startsAlike(paging, window, lib.following(paging, last, last.count, most))
  );
}

/** A challenge has found items past the end. Nothing can overlap an empty window that lay between. */
function reopened(state: PositionState, ask: lib.PageWindow): lib.Overlap {
  const { last } = state.walk;
  if (last && lib.startsAlike(state.paging, ask, last))
    return { ...state.walk, ask, checking: undefined };
  const leapt = !isNext(state, ask) && { plain: true, proved: false };
  return { ...state.walk, ...leapt, ask, checking: "beyond", tries: 0 };
}

/** A page that stands just where it should holds no overlap past that, so a repeat there is news. */
function rowsOf({ paging, walk }: PositionState, reply: Reply, fresh: number[]): number[] {
  const { marks } = reply.sighting();
  if (!(walk.plain || reply.page.keyGuessed) || !marks.every(lib.isKeyed)) return fresh;
  const start = lib.startOf(paging, walk.ask, Math.max(walk.most, marks.length));
  const known = lib.reached(paging, walk) + (walk.last?.ahead ?? 0) - start;
  const inPlace = known <= 0 || marks[known - 1] === walk.trail.at(-1);
  return inPlace ? [...marks.keys()].filter((at) => at >= known || fresh.includes(at)) : fresh;
}

function endAfter({ page }: Reply, { end }: lib.Stride): End | undefined {
  if (end) return end === "stuck" ? "no_progress" : "signal";
  if (page.next !== undefined) return undefined;
  if (page.more === true) return "no_continuation";
  return page.more === undefined && page.items.length > 0 ? "silence" : undefined;
}

function flagAfter({ flag }: PositionState, hollow: boolean): PositionState["flag"] {
  if (flag === "works") return flag;
  return hollow ? (flag ? "asking" : "suspect") : undefined;
}

function step(windows: Windows, given: PositionState, reply: Reply): Move<PositionState> {
  const { page, challenge, sent } = reply;
  const hollow = sent.length === 0 && page.more === true;
  if (given.flag === "asking") {
    const state = { ...given, flag: "works" as const };
    return { state, rows: "aside", mayRepeat: true, end: hollow ? "silence" : undefined };
  }
  const sized = windows.sized(given, page.size);
  const { paging, first } = sized;
  const ask = windowOf(reply, { by: paging.by, first });
  const before = {
    ...sized,
    walk: challenge && ask.at > 0 ? reopened(sized, ask) : { ...sized.walk, ask },
  };
  const stride = lib.afterPage(paging, before.walk, reply.sighting());
  const { state: walk, fresh } = stride;
  const { more, total = given.total } = page;
  return {
    state: { ...before, walk, total, more, flag: flagAfter(given, hollow) },
    end: endAfter(reply, stride),
    rows: fresh ? rowsOf(before, reply, fresh) : "aside",
    inTurn: walk.proved,
    mayRepeat: sent.length < walk.most || lib.mayCreep(paging, walk, sent.length),
  };
}

/** Where nothing said that more follows, the refusal may be the end. A check decides what it shows. */
function refused(state: PositionState, refusal: Refusal): Move<PositionState> | undefined {
  if (state.flag === "asking") return { state: { ...state, flag: "works" } };
  if (refusal.retryable) return undefined;
  const { paging, walk, more } = state;
  const ofPlace = saysNoSuchPage(refusal);
  const mayBeEnd = more === undefined && isNext(state, walk.ask);
  if (mayBeEnd && lib.isShort(walk)) return { state, end: "signal" };
  const stride = lib.afterRefusal(paging, walk, ofPlace);
  if (stride) return { state: { ...state, walk: stride.state }, end: stride.end && "signal" };
  // A flag on a page of the usual size was not worked out from its length.
  const claimed = more === false && walk.last?.count === paging.size;
  return ((mayBeEnd || claimed) && ofPlace) || speaksOfLimit(refusal)
    ? { state, end: "signal" }
    : undefined;
}

export function byPosition(by: "offset" | "page", windows: Windows): Stepper {
  const stepper: Stepper<PositionState> = {
    name: by,
    stored: State,
    start(reply, { overlap }) {
      const { numbering, size } = reply.page;
      if (numbering?.by !== by) return undefined;
      const paging = { ...layoutOf(numbering, size), overlap };
      const walk = lib.startOverlap(paging, windowOf(reply, numbering).at);
      return { first: numbering.first, paging, walk };
    },
    request: (state, ahead) => planOf(windows, state, ahead),
    step: (state, reply) => step(windows, state, reply),
    refused,
  };
  return stepper;
}

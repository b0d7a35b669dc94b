import type { Challenge, Ending, Evidence, SecondPass, Seen, Terms } from "../check/check.js";
import { reportsOn } from "../check/index.js";
import { keyOf, type Key } from "../key.js";
import type { PageRead, PageRequest, Refusal } from "../pages.js";
import { isForStart, replyOf, type Reply } from "../reply.js";
import type { Move, Plan, Stepper } from "../step/stepper.js";
import { STEPPERS } from "../step/steppers.js";
import { checksAfter, checksBy, countsAfter, stateIn, type Bookmark, type Place } from "./place.js";
import { REMEMBERED_KEYS, SeenItems, type Sorted } from "./seen-items.js";
import { SetAside } from "./set-aside.js";
import { Stall } from "./stall.js";

/** What a pass asks for next. */
export interface Ask extends Plan {
  readonly challenge?: Challenge | undefined;
}

/** What a page means for the pass. Without a `move`, it is a challenge's and leaves the end standing. */
export interface Turn<Item> {
  readonly page: PageRead<Item>;
  readonly reply: Reply;
  readonly stepper: Stepper;
  readonly move: Move<unknown> | undefined;
}

/** A page as it was taken in. `sorted` indexes its lists, and `json` is `sent` as it arrived. */
export interface Intake<Item> {
  readonly items: readonly Item[];
  readonly sent: readonly unknown[];
  readonly json: string;
  readonly sorted: Sorted;
  readonly seen: Seen;
  readonly before: Bookmark;
}

/** Challenges are free of the budget, so they need a bound. One that is not made leaves its doubt. */
const MOST_CHALLENGES = 20;

export const stepperNamed = (way: string | undefined): Stepper | undefined =>
  STEPPERS.find(({ name }) => name === way);

/** One trip through the pages. It shows each reply to the stepper and to every check. No I/O. */
export class Pass<Item = unknown> {
  place: Place;
  readonly seenItems: SeenItems;
  readonly #aside = new SetAside<Item>();
  readonly #stall = new Stall();
  /** The next page is one from which items were handed over before a stop. */
  #rereading: boolean;
  /** Challenges since the latest new item. */
  #challenges = 0;

  constructor(
    { place, memory }: Bookmark,
    private readonly terms: Terms & Pick<Evidence, "isSecond" | "restarted">,
  ) {
    this.place = place;
    const forgetful = place.counts.distinct > Math.min(memory.keys.length, REMEMBERED_KEYS);
    this.seenItems = new SeenItems(memory, forgetful);
    this.#rereading = memory.handed.length > 0;
  }

  readonly holds = (key: Key): boolean => this.seenItems.keys.has(key);

  evidence(ending: Ending, second?: SecondPass): Evidence {
    const { place, holds } = this;
    const unmatched = this.seenItems.memory.handed.length;
    const stateOf: Evidence["stateOf"] = (check) => stateIn(place, check);
    return { ...this.terms, ending, counts: place.counts, unmatched, second, holds, stateOf };
  }

  /** The stepper's request or, at its end, a check's. Undefined once the pass is over. */
  next(ahead: number): Ask | undefined {
    const { end, steps } = this.place;
    if (!end) {
      const plan = stepperNamed(steps?.way)?.request(steps?.state, ahead);
      const [first, ...later] = plan?.requests ?? [{}];
      const requests = later.map((request) => this.filledIn(request));
      return { ...plan, requests: [this.filledIn(first), ...requests] };
    }
    if (this.#challenges >= MOST_CHALLENGES) return undefined;
    const challenge = reportsOn(this.evidence({ by: end })).find(
      (each) => each.challenge,
    )?.challenge;
    return (
      challenge && { requests: [this.filledIn(challenge.request)], forEvidence: true, challenge }
    );
  }

  filledIn(request: PageRequest): PageRequest {
    const { profile, counts, size } = this.place;
    const { received = counts.received, pageSize = size?.items } = request;
    return { ...request, received, pageSize, ...(profile && { profile }) };
  }

  /** It changes nothing, so that the caller may still stop before the page. */
  consider({ requests: [request], challenge }: Ask, arrived: PageRead<Item>): Turn<Item> {
    const { key = arrived.key, steps, served } = this.place;
    const page = served ? { ...arrived, repeated: true } : arrived;
    const reply = replyOf(request, page, key, challenge?.name);
    for (const stepper of STEPPERS) {
      const start = stepper.start(reply, this.terms);
      if (start === undefined) continue;
      if (challenge && !this.#reopens(challenge, reply)) {
        return { page, reply, stepper, move: undefined };
      }
      const goesOn = stepper.name === steps?.way && !(challenge && isForStart(reply));
      return { page, reply, stepper, move: stepper.step(goesOn ? steps.state : start, reply) };
    }
    throw new Error("No stepper takes the page.");
  }

  take(turn: Turn<Item>): Intake<Item> {
    const { page, reply, stepper, move } = turn;
    const before = { place: this.place, memory: this.seenItems.memory };
    if (move) this.place = this.#placeAfter(turn);
    const picked = this.#pickedIn(turn);
    if (move && !picked) this.#aside.add(page);
    const own = picked ? { items: page.items, sent: reply.sent } : { items: [], sent: [] };
    const { items, sent } = move?.end ? this.#aside.after(own, this.#unseenKey) : own;
    const json = JSON.stringify(sent);
    const sorted = this.#sort(turn, sent, json, picked);
    const seen = this.#seen(turn, sent, sorted, picked);
    this.place = { ...this.place, counts: seen.counts, checks: checksAfter(this.place, seen) };
    this.#challenges = seen.gained.length > 0 ? 0 : this.#challenges + Number(!!reply.challenge);
    if (move) {
      this.#rereading = false;
      const [{ token }] = stepper.request(move.state, 0).requests;
      const stalled = !move.end && this.#stall.shows(seen, token) && !move.mayRepeat;
      if (stalled) this.place = { ...this.place, end: "no_progress" };
    }
    return { items, sent, json, sorted, seen, before };
  }

  /** Whether the pass goes on. One that fails with the refusal stands where it stood. */
  survives({ challenge }: Ask, refusal: Refusal): boolean {
    const { place } = this;
    const { steps, size, counts } = place;
    const { code, retryable } = refusal;
    if (code === "rate_limited" || code === (challenge ? "network" : "access_denied")) return false;
    if (size && counts.pages === 0 && !retryable) {
      this.place = { ...place, size: undefined };
      return true;
    }
    const move = challenge ? undefined : stepperNamed(steps?.way)?.refused(steps?.state, refusal);
    if (!challenge && !move) return false;
    const checks = checksBy((check) => {
      const state = stateIn(place, check);
      return check.refused?.(state, refusal, challenge?.name) ?? state;
    });
    const moved = move && steps && { steps: { ...steps, state: move.state }, end: move.end };
    this.place = { ...place, ...moved, checks };
    return true;
  }

  /** The page that reopened the list before a stop may now hold only what was handed over from it. */
  #reopens(challenge: Challenge, reply: Reply): boolean {
    if (!challenge.reopens) return false;
    const isCut = (item: unknown): boolean => this.seenItems.isDue(item, this.place);
    return (this.#rereading && reply.sent.some(isCut)) || challenge.reopens(reply);
  }

  #placeAfter({ page, reply, stepper, move }: Turn<Item>): Place {
    const { consistency, profile, size, counts, checks } = this.place;
    const { pageSize } = reply.request;
    // A size at which a challenge found more is the one to go on with.
    const better = reply.challenge && isForStart(reply) && pageSize;
    return {
      key: reply.key,
      consistency: consistency ?? page.coverage?.consistency?.slice(0, 40),
      profile: page.profile ?? profile,
      steps: { way: stepper.name, state: move?.state },
      end: move?.end,
      size: better ? { items: better } : size?.next ? undefined : size,
      counts,
      checks,
    };
  }

  /** Indexes of the items that are no overlap, or undefined where the page is not taken. */
  #pickedIn({ reply, move }: Turn<Item>): readonly number[] | undefined {
    if (!move || move.rows === "aside") return undefined;
    // A first page that is asked for again, larger, starts with what it held before.
    const known = isForStart(reply) ? this.place.counts.longest : 0;
    return this.#aside.without(move.rows ?? [...reply.sent.keys()].slice(known), reply);
  }

  readonly #unseenKey = (item: unknown): Key | undefined => {
    const key = this.place.key && keyOf(item, this.place.key);
    return key === undefined || this.seenItems.forgetful || this.holds(key) ? undefined : key;
  };

  #sort(
    { page, move }: Turn<Item>,
    sent: readonly unknown[],
    json: string,
    picked: readonly number[] = [],
  ): Sorted {
    const { key, consistency, counts } = this.place;
    const inTurn = move?.inTurn === true || page.coverage?.page === counts.pages + 1;
    const guessed = page.keyGuessed === true;
    const some = picked.length === sent.length ? undefined : picked;
    return this.seenItems.sort({ key, consistency, sent, json, picked: some, inTurn, guessed });
  }

  #seen(
    turn: Turn<Item>,
    sent: readonly unknown[],
    sorted: Sorted,
    picked: readonly number[] | undefined,
  ): Seen {
    const { page, reply, move } = turn;
    const { fresh, replayed, dropped, suspects, doubtful } = sorted;
    const { forgetful } = this.seenItems;
    const before = this.place.counts;
    const kept = replayed.length > 0 ? [...fresh, ...replayed].sort((a, b) => a - b) : fresh;
    const blind = (forgetful || before.keyless + sorted.keyless > 0) && !isForStart(reply);
    return {
      ...reply,
      taken: picked !== undefined,
      idle: !move,
      picked: picked ?? [],
      strays: sent.length > (picked ? reply.sent.length : 0),
      gained: kept.length === sent.length ? sent : kept.map((at) => sent[at]),
      dropped: dropped.map((at) => sent[at]),
      suspects: suspects.flatMap((at) => keyOf(sent[at], reply.key ?? []) ?? []),
      doubtful,
      cameAgain: this.#rereading ? replayed.length > 0 : undefined,
      forgetful,
      holds: this.holds,
      counts: move ? countsAfter(before, picked && page, sorted, blind) : before,
    };
  }
}

import { besideRows } from "./quirks.js";
import { randomOf, type Random } from "./random.js";
import { byPosition, type Scenario } from "./scenario.js";
import { Table, type Row } from "./table.js";

export interface Item {
  readonly id: number;
  readonly updated: number;
}

export interface Answer {
  readonly items: Item[];
  /** A token, the last id or the next offset. Null at the end. */
  readonly next: string | number | null;
  readonly hasMore: boolean | undefined;
  readonly total: number | undefined;
  readonly beside?: object;
}

/** The bounds of a range, both included. */
export type Bounds = readonly [from: number, to: number];

export class HttpError extends Error {
  constructor(
    readonly status: number,
    text: string,
  ) {
    super(`HTTP ${status}: ${text}`);
  }
}

/** No walk of a few pages needs this many, so it ends one that would never end. */
const MOST_REQUESTS = 3000;
const PAST_THE_END = "czzzzzzzzzz_0_0";

/** A web API over a changing table. It keeps a record of what it said, for the oracle. */
export class Upstream {
  readonly table: Table;
  readonly totals: number[] = [];
  requests = 0;
  /** Two rows that had stood together moved unseen, and were then served together again. */
  movedInPair = false;
  /** A page touched the cap, so that nobody could tell whether more lay behind it. */
  reachedCap = false;
  /** For the id of every row that was ever served, the ranks at which it was. */
  readonly served = new Map<number, Set<number>>();
  /** An answer said that it lacked a row. */
  admittedLoss = false;
  /** A request moved a scroll on, and its answer was lost. */
  lostAnswer = false;
  /** The token that each scroll id stands for by now. */
  private readonly scrolls = new Map<string, string>();
  private saidEnd = false;
  private latest: readonly Row[] = [];
  private readonly pairs = new Map<number, number>();
  private readonly random: Random;

  constructor(
    private readonly scenario: Scenario,
    private readonly note: (line: () => string) => void,
  ) {
    this.table = new Table(scenario, note);
    this.random = randomOf(scenario.seed, "upstream");
  }

  /** Answers a request, or throws an `HttpError`. */
  get(position: string | number | undefined, size: number | undefined, bounds?: Bounds): Answer {
    const asked = (): string =>
      `  ${this.scenario.api.paging} ${position ?? "-"}, size ${size ?? "-"}${bounds ? `, ${bounds.join(" to ")}` : ""}`;
    try {
      const answer =
        this.scenario.quirk === "constant token"
          ? this.scroll(position, size)
          : this.answer(position, size, bounds);
      const { items, ...rest } = answer;
      const ids = (): string[] => items.map(({ id, updated }) => `${id}${"'".repeat(updated)}`);
      this.note(() => `${asked()}: [${ids().join(" ")}] ${JSON.stringify(rest)}`);
      return answer;
    } catch (error) {
      this.note(() => `${asked()}: ${String(error)}`);
      throw error;
    }
  }

  private scroll(given: string | number | undefined, size: number | undefined): Answer {
    const id = String(given ?? `scroll-${"x".repeat(this.scrolls.size + 1)}`);
    if (given !== undefined && !this.scrolls.has(id)) throw new HttpError(400, "Bad Request");
    const answer = this.answer(this.scrolls.get(id), size);
    this.scrolls.set(id, String(answer.next ?? PAST_THE_END));
    if (this.random.chance(this.scenario.faults)) {
      this.lostAnswer = true;
      throw new HttpError(504, "Gateway Timeout");
    }
    return { ...answer, next: answer.next === null ? null : id };
  }

  private within(bounds: Bounds | undefined): readonly Row[] {
    const { rows } = this.table;
    if (!bounds) return rows;
    // A field that never changes, from 0 up to the list's first length.
    const valueOf = ({ id }: Row): number => id % (this.scenario.rows + 1);
    return rows.filter((row) => valueOf(row) >= bounds[0] && valueOf(row) <= bounds[1]);
  }

  private answer(
    position: string | number | undefined,
    asked: number | undefined,
    bounds?: Bounds,
  ): Answer {
    const { api, faults, changes, quirk } = this.scenario;
    const { table, random } = this;
    if (this.requests++ > 0) table.churn(this.latest);
    if (this.requests > MOST_REQUESTS) throw new HttpError(402, "The quota is used up");
    if (random.chance(faults)) throw new HttpError(random.pick([429, 503]), "Try again");
    if (api.sizing === "listed" && (asked ?? api.size) !== api.size) {
      throw new HttpError(400, "Bad Request");
    }

    const size = api.sizing === "ignored" ? api.most : Math.min(asked ?? api.most, api.most);
    const list = this.within(bounds);
    let start = this.startOf(list, position, size);
    const before = api.paging === "token" ? Number(String(position).split("_")[1] ?? 0) : start;
    const capAt = start - before + (api.cap ?? Infinity);
    const end = Math.min(list.length, capAt);
    // Rows that were deleted under a reader are no reason to refuse it.
    if (start > 0 && start >= end && this.saidEnd && api.pastEnd !== "empty") {
      if (api.pastEnd === "refused") throw new HttpError(404, "Not Found");
      start = Math.max(0, Math.ceil(end / size) - 1) * size;
    }
    // An empty page must say that more follows, and a key or an offset cannot say so alone.
    const shortest =
      api.paging === "token" || (api.paging === "offset" && api.flag !== "none") ? 0 : 1;
    const length =
      api.thin === "short" && random.chance(0.3) ? random.between(shortest, size) : size;
    const window = list.slice(start, Math.min(end, start + length));
    const lossy = quirk === "admitted loss" && window.length > 1 && random.chance(0.2);
    const rows = window.filter(({ hidden }, at) => !hidden && !(lossy && at === 1));
    this.admittedLoss ||= lossy;
    this.latest = rows;
    for (const { id, rank } of rows) {
      this.served.set(id, (this.served.get(id) ?? new Set<number>()).add(rank));
    }
    if (window.length > 0 && start + window.length === capAt) this.reachedCap = true;
    if (changes.includes("unseen move")) this.watchPairs(rows);

    const more = start + window.length < end;
    this.saidEnd ||= !more;
    const goesOn = more || (api.lateEnd && api.flag === "none" && window.length === size);
    const stated = api.total === "always" || (api.total === "first" && start === 0);
    if (stated && !bounds) this.totals.push(list.length);
    const beside = besideRows(this.scenario, { lossy, capped: !more && end < list.length });
    return {
      items: rows.map(({ id, updated }) => ({ id, updated })),
      next: goesOn ? this.nextAfter(list, start + window.length, before + window.length) : null,
      hasMore: {
        none: undefined,
        true: more,
        "as asked": rows.length === (asked ?? api.most),
        "as usual": rows.length === api.size,
      }[api.flag],
      total: stated ? list.length : undefined,
      ...(beside && { beside }),
    };
  }

  private startOf(
    list: readonly Row[],
    position: string | number | undefined,
    size: number,
  ): number {
    const { api } = this.scenario;
    if (position === undefined) return 0;
    const number = api.paging === "token" ? parseInt(String(position).slice(1), 36) : +position;
    if (!Number.isInteger(number) || number < 0) throw new HttpError(400, "Bad Request");
    if (api.paging === "page") return Math.max(0, number - api.firstPage) * size;
    if (byPosition(api)) return number;
    const index = list.findIndex(({ rank }) => rank > number);
    return index < 0 ? list.length : index;
  }

  private nextAfter(list: readonly Row[], end: number, served: number): string | number {
    const { api, quirk } = this.scenario;
    if (byPosition(api)) return quirk === "jumping token" ? end + 1 : end;
    const rank = list[end - 1]?.rank ?? 0;
    return api.paging === "key" ? rank : `c${rank.toString(36)}_${served}_${this.requests}`;
  }

  private watchPairs(rows: readonly Row[]): void {
    rows.slice(1).forEach((row, index) => {
      const before = rows[index] as Row;
      // Ids are below 2,000 wherever rows can move.
      const pair = before.id * 2000 + row.id;
      const ranks = before.rank + row.rank;
      const unseen = before.moved === "unseen" && row.moved === "unseen";
      if (unseen && (this.pairs.get(pair) ?? ranks) !== ranks) this.movedInPair = true;
      this.pairs.set(pair, ranks);
    });
  }
}

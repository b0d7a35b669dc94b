import type { PageRead, PageRequest, Reading } from "../pages.js";
import type { Fetcher, Flight } from "./fetcher.js";
import { requestsAhead } from "./numbered.js";
import type { Pass } from "./pass.js";
import { exactTotal } from "./totals.js";

const nameOf = ({ token, pageSize }: PageRequest): string => JSON.stringify([token, pageSize]);

/** A size of our own choosing, which is given up if the server refuses it. */
export interface OwnSize {
  readonly items: number;
  readonly once: boolean;
}

/** Brings a pass its pages in turn, some of which were asked for ahead. */
export class Feed<Item> {
  #flights = new Map<string, Flight<Item>>();
  readonly #fetcher: Fetcher<Item>;
  #size: OwnSize | undefined;

  constructor(
    readonly pass: Pass<Item>,
    fetcher: Fetcher<Item>,
    size?: OwnSize,
  ) {
    this.#fetcher = fetcher;
    this.#size = size;
  }

  /** The server may have served a page that the pass has not taken in. */
  get asked(): boolean {
    return this.#flights.size > 0;
  }

  /** The next page, or nothing where a refusal has ended the pass. `ahead` more may be asked for. */
  async next(ahead: number): Promise<Reading<Item> | undefined> {
    const { pass } = this;
    const size = this.#size;
    const request = this.#sized(pass.request);
    const early = this.#flights.has(nameOf(request));
    const reading = await this.#launch(request, ahead).reading;
    if (reading.ok) {
      // An empty page shows the end only if it was read after the page before it.
      if (early && pass.numbered && reading.items.length === 0) return this.#afresh(0);
      if (size?.once) this.#size = undefined;
      return reading;
    }
    if (reading.retryable) return reading;
    if (size && pass.progress.pages === 0) this.#size = undefined;
    else if (reading.code === "access_denied" || !pass.survivesRefusal(reading)) return reading;
    return pass.ending ? undefined : this.#afresh(ahead);
  }

  /** Call it before the pass takes the page in. */
  took(): void {
    for (const name of this.#flights.keys()) {
      this.#flights.delete(name);
      return;
    }
  }

  /** Only the contract promises that a token can be replayed, so only its orderly walks read ahead. */
  askAfter({ coverage, items, next }: PageRead<Item>): void {
    const { token, progress, request } = this.pass;
    const varying =
      token !== undefined && next !== undefined && next !== token && progress.tokens !== "constant";
    const expected = progress.pages + 1;
    const orderly =
      coverage?.walk !== undefined &&
      (coverage.page ?? expected) === expected &&
      progress.stale === 0;
    if (!varying || !orderly) return;
    this.#launch({ ...request, token: next, received: progress.received + items.length }, 0);
  }

  close(): void {
    for (const flight of this.#flights.values()) flight.abort();
    this.#flights.clear();
  }

  #afresh(ahead: number): Promise<Reading<Item> | undefined> {
    this.close();
    return this.next(ahead);
  }

  #sized(request: PageRequest): PageRequest {
    return { ...request, pageSize: request.pageSize ?? this.#size?.items };
  }

  /** Leaves exactly this request and those likely to follow it under way, in their order. */
  #launch(request: PageRequest, ahead: number): Flight<Item> {
    const { numbered, progress } = this.pass;
    const later = numbered ? requestsAhead(numbered, ahead, exactTotal(progress.totals)) : [];
    const earlier = this.#flights;
    const send = (each: PageRequest): Flight<Item> => {
      const name = nameOf(each);
      const flight = earlier.get(name) ?? this.#fetcher.send(each);
      earlier.delete(name);
      this.#flights.set(name, flight);
      return flight;
    };
    this.#flights = new Map();
    const first = send(request);
    for (const each of later) send(this.#sized({ ...request, ...each }));
    for (const flight of earlier.values()) flight.abort();
    return first;
  }
}

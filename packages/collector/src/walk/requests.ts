import type { PageRequest, Reading } from "../pages.js";
import type { Fetcher, Flight } from "./fetcher.js";
import type { Ask } from "./pass.js";

const nameOf = ({ token, pageSize, backward }: PageRequest): string =>
  JSON.stringify([token, pageSize, backward]);

/** The requests that a run has under way, some of which were sent ahead of their turn. */
export class Requests<Item> {
  #flights = new Map<string, Flight<Item>>();

  constructor(private readonly fetcher: Fetcher<Item>) {}

  /** The server may have served a page that the pass has not taken in. */
  get open(): boolean {
    return this.#flights.size > 0;
  }

  /** The answer to the first request. */
  async read({ requests }: Ask): Promise<Reading<Item>> {
    const [request] = requests;
    const early = this.#flights.has(nameOf(request));
    const reading = await this.send(requests).reading;
    // An empty page shows the end only if it was read after the page before it.
    if (!(early && reading.ok && reading.numbering && reading.items.length === 0)) return reading;
    this.close();
    return this.send([request]).reading;
  }

  /** Leaves exactly these under way, in their order. */
  send([request, ...later]: Ask["requests"]): Flight<Item> {
    const earlier = this.#flights;
    const keep = (each: PageRequest): Flight<Item> => {
      const name = nameOf(each);
      const flight = earlier.get(name) ?? this.fetcher.send(each);
      earlier.delete(name);
      this.#flights.set(name, flight);
      return flight;
    };
    this.#flights = new Map();
    const first = keep(request);
    later.forEach(keep);
    for (const flight of earlier.values()) flight.abort();
    return first;
  }

  /** The pass has taken the answer to this one in. */
  done(request: PageRequest): void {
    this.#flights.delete(nameOf(request));
  }

  close(): void {
    for (const flight of this.#flights.values()) flight.abort();
    this.#flights.clear();
  }
}

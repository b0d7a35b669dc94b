import { sleep } from "@mcp-pagination/lib";

/** Lets so many requests of all the parts through at once, and none while a rate limit lasts. */
export class Gate {
  readonly #waiting: (() => void)[] = [];
  #free: number;
  #opensAt = 0;

  constructor(places: number) {
    this.#free = places;
  }

  pause(ms: number): void {
    this.#opensAt = Math.max(this.#opensAt, Date.now() + ms);
  }

  async pass<Result>(request: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    let left = false;
    // A call that was given up may never answer, and must not keep its place.
    const leave = (): void => {
      if (left) return;
      left = true;
      const next = this.#waiting.shift();
      if (next) next();
      else this.#free++;
    };
    signal?.addEventListener("abort", leave);
    try {
      while (Date.now() < this.#opensAt && !signal?.aborted)
        await sleep(this.#opensAt - Date.now(), signal);
      signal?.throwIfAborted();
      return await request();
    } finally {
      signal?.removeEventListener("abort", leave);
      leave();
    }
  }
}

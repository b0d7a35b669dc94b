import type { Shape } from "./plan/shape.js";

export interface Reading {
  readonly signal?: AbortSignal | undefined;
  /** Whether this is the first read of a walk. */
  readonly starts?: boolean;
  /** A walk that another replica started is known by this. */
  readonly walk?: string | undefined;
}

interface Known {
  readonly shape: Shape;
  /** The walks that had begun when it was learnt, oldest first. */
  readonly walks: readonly string[];
}

const MAX_SHAPES = 200;
const MAX_WALKS = 200;

/**
 * The shapes of a database's queries. No walk is given one that is older than itself: if a key has
 * lost NOT NULL since, or a decimal has gained digits, the old statements pass over rows.
 */
export class Shapes {
  readonly #byQuery = new Map<string, Known>();

  async of(query: string, { starts, walk }: Reading, learn: () => Promise<Shape>): Promise<Shape> {
    const { shape: known, walks = [] } = this.#byQuery.get(query) ?? {};
    const unmet = walk !== undefined && !walks.includes(walk);
    if (known && !starts && !unmet && known.staleAt > Date.now()) return known;

    const shape = await learn();
    this.#byQuery.set(query, { shape, walks: unmet ? [...walks, walk].slice(-MAX_WALKS) : walks });
    const [oldest = ""] = this.#byQuery.keys();
    if (this.#byQuery.size > MAX_SHAPES) this.#byQuery.delete(oldest);
    return shape;
  }

  forget(query: string): void {
    this.#byQuery.delete(query);
  }
}

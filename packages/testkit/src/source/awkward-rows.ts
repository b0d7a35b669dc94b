/**
 * A row to store. Put into your sort column whichever field suits its type. Each of them has ties,
 * is null in some rows and is missing from others.
 */
export interface AwkwardRow {
  /** Unique, and in no field's order. */
  readonly id: number;
  readonly rank?: number | null;
  /** Some differ only in letter case or an accent. */
  readonly title?: string | null;
  /** ISO 8601 in UTC. Some differ only in microseconds, so store the text and not a `Date`. */
  readonly time?: string | null;
  /** For a store where one field may hold several types. */
  readonly mixed?: number | string | boolean | null;
}

const COUNT = 30;

const micros = ["000900", "000100", "000500", "001000", "999999"];

const VALUES = {
  rank: [2, 0, -1, 2, 10],
  title: ["a", "A", "", "é", "10"],
  time: micros.map((part) => `2026-01-01T10:00:00.${part}Z`),
  mixed: [1, "1", true, 2.5, ""],
};

/** Of every seven rows, one has no such fields, one has them null, and the rest have values. */
export function awkwardRows(): AwkwardRow[] {
  return Array.from({ length: COUNT }, (_, at) => {
    const id = ((at * 11) % COUNT) + 1;
    const place = at % 7;
    if (place === 6) return { id };
    const fields = Object.entries(VALUES).map(([name, values]) => [name, values[place] ?? null]);
    return { id, ...Object.fromEntries(fields) } as AwkwardRow;
  });
}

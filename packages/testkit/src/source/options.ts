import type { Lookup, Source } from "@mcp-pagination/contract";
import type { AwkwardRow } from "./awkward-rows.js";

/** Data that a source reads, made anew for each case. */
export interface SourceFixture<Item> {
  /** A new source over this data. A server makes one for every page, and so does the suite. */
  source(): Source<Item> & Partial<Lookup<Item>>;
  /** What a whole walk must give, in order: ten items or more, with ties in any sort column. */
  readonly expected: readonly Item[];
  /** Deletes an item from the data. Needed for `live` and `lookup`. */
  remove?(item: Item): unknown;
  close?(): unknown;
}

export type SourceAbility = "live" | "readAll" | "lookup";

export interface SourceSuiteOptions<Item> {
  open(): SourceFixture<Item> | Promise<SourceFixture<Item>>;
  /** Each adds its cases. A source that has an ability which is not listed here fails. */
  readonly abilities: readonly SourceAbility[];
}

/** The suite's own rows, stored. Without `expected`, the order is whatever one large read gives. */
export type LoadedFixture<Item> = Omit<SourceFixture<Item>, "expected"> &
  Partial<Pick<SourceFixture<Item>, "expected">>;

export interface LoadedSuiteOptions<Item> extends Pick<SourceSuiteOptions<Item>, "abilities"> {
  /** Stores these rows and no others, anew for each case. */
  load(rows: AwkwardRow[]): LoadedFixture<Item> | Promise<LoadedFixture<Item>>;
}

/** Register it with any test runner. `run` rejects where the source is at fault. */
export interface SourceCase {
  readonly name: string;
  readonly run: () => Promise<void>;
}

export type Cases = Record<string, <Item>(fixture: SourceFixture<Item>) => Promise<void>>;

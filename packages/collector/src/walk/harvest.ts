import type { Coverage } from "@mcp-pagination/contract";
import { quoteCoverage } from "../quote.js";
import { HeldBack, type Row } from "./held-back.js";
import { Listing } from "./listing.js";
import type { Intake } from "./pass.js";

/** What the first pass has brought for the caller: items that wait to be taken, and words for the outcome. */
export class Harvest<Item> {
  readonly heldBack = new HeldBack<Item>();
  readonly listing = new Listing<Item>();
  readonly warnings = new Set<string>();
  coverage: Coverage | undefined;
  /** The latest page said that more follows. */
  saysMore = false;
  /** The page that the latest items came from. */
  latest: Intake<Item> | undefined;
  #items: readonly Item[] = [];
  #sent: readonly unknown[] = [];
  #taken = 0;

  constructor(private readonly isCatalog: boolean) {}

  get waiting(): number {
    return this.#items.length - this.#taken;
  }

  /** The next item as it arrived, since a schema may have dropped or changed its key. */
  get nextAsSent(): unknown {
    return this.#sent[this.#taken];
  }

  take(): Item {
    return this.#items[this.#taken++] as Item;
  }

  add(intake: Intake<Item>): void {
    const { items, sent, sorted, seen } = intake;
    const { page, request } = seen;
    if (seen.idle) return;
    this.coverage = page.coverage && quoteCoverage(page.coverage, [request.token, page.next]);
    this.saysMore = page.more === true && sorted.dropped.length === 0 && seen.sent.length > 0;
    for (const warning of page.warnings ?? []) this.warnings.add(warning);
    if (this.isCatalog) this.listing.add(intake);
    this.heldBack.add(intake);
    const freshOf = <Each>(all: readonly Each[]): readonly Each[] =>
      sorted.fresh.length === all.length ? all : sorted.fresh.map((at) => all[at] as Each);
    this.#queue(freshOf(items), freshOf(sent), intake);
  }

  /** Items that were held back, and proved to be items of their own. */
  restore(rows: readonly Row<Item>[]): void {
    if (rows.length === 0) return;
    const items = rows.map(({ item }) => item);
    this.listing.items.push(...items);
    this.#queue(
      items,
      rows.map(({ sent }) => sent),
      undefined,
    );
  }

  /** Only a part of a range that reads ahead has the items of two pages waiting. */
  #queue(items: readonly Item[], sent: readonly unknown[], from: Intake<Item> | undefined): void {
    const waits = this.waiting > 0;
    this.#items = waits ? this.#items.slice(this.#taken).concat(items) : items;
    this.#sent = waits ? this.#sent.slice(this.#taken).concat(sent) : sent;
    this.#taken = 0;
    this.latest = waits ? undefined : from;
  }
}

import { canonicalJson } from "@mcp-pagination/lib";
import { chain, isProved } from "../check/chain.js";
import type { Ending, Evidence, SecondPass as Findings } from "../check/check.js";
import { contract } from "../check/contract.js";
import { reportsOn, worstOf } from "../check/index.js";
import { keys } from "../check/keys.js";
import { positions } from "../check/positions.js";
import { keyOf, type Key } from "../key.js";
import { HeldBack, type Row } from "./held-back.js";
import { Pass, type Intake } from "./pass.js";
import { BEGINNING } from "./place.js";

/** A size at which the pages break elsewhere, so that what the first pass skipped there shows. */
function otherSize(first: Evidence): number | undefined {
  const { size = 0, longest, fruitful } = first.counts;
  const links = first.stateOf(chain).chain;
  // At another size, a flag that was wrong would be believed.
  if (fruitful < 2 || first.stateOf(contract).numbers || links?.misled) return undefined;
  const { byPosition, thin } = first.stateOf(positions);
  // A token may name the row after its page, which is then skipped.
  if (!byPosition && longest > 2 && longest <= size) return longest - 1;
  // A server that sends less than it is asked for may still step by the whole amount.
  if (longest < size) return longest;
  return byPosition && !links && !thin && size > 2 ? size - 1 : undefined;
}

/** A pass that hands nothing over, and is compared with the first. */
export class SecondPass<Item> {
  readonly pass: Pass<Item>;
  readonly #heldBack = new HeldBack<Item>();
  /** Set once it is over. */
  ending: Ending | undefined;
  /** The contents that each key of the first pass's suspects came with, and those keys that had two. */
  readonly #contents: Map<Key | undefined, string | undefined>;
  readonly #clashes = new Set<Key>();
  #unseen = 0;

  constructor(
    private readonly first: Pass<Item>,
    evidence: Evidence,
  ) {
    const items =
      otherSize(evidence) ?? (first.place.size?.next ? undefined : first.place.size?.items);
    const place = {
      ...BEGINNING.place,
      profile: first.place.profile,
      size: items ? { items } : undefined,
    };
    const { confirm, overlap, names, of } = evidence;
    const terms = { confirm, overlap, names, of, isSecond: true, restarted: false };
    this.pass = new Pass({ ...BEGINNING, place }, terms);
    this.#contents = new Map(evidence.stateOf(keys).suspects.map((key) => [key, undefined]));
  }

  /** It runs far longer than the first pass, and may never end. */
  get isEndless(): boolean {
    const [first, second] = [this.first.place.counts, this.pass.place.counts];
    const most = 100 + 2 * Math.max(first.pages, first.distinct);
    return second.pages > most || second.distinct > 10 * most;
  }

  see(intake: Intake<Item>): void {
    const { sorted, seen } = intake;
    const { gained, dropped, key: fields = [] } = seen;
    this.#heldBack.add(intake);
    for (const key of sorted.added) this.#unseen += Number(!this.first.holds(key));
    for (const item of this.#contents.size > 0 ? [...gained, ...dropped] : []) {
      const key = keyOf(item, fields);
      if (key === undefined || !this.#contents.has(key)) continue;
      const contents = canonicalJson(item);
      if ((this.#contents.get(key) ?? contents) !== contents) this.#clashes.add(key);
      this.#contents.set(key, contents);
    }
  }

  /**
   * The items that both passes dropped alike, for a key that is not unique. They are items of their
   * own, and now count in both. That settles a key that was only guessed.
   */
  restore(earlier: HeldBack<Item>): Row<Item>[] {
    const { guessed } = this.#heldBack;
    // Where overlap shows that each stood in a place of its own, even equal items are two.
    const placed = guessed && isProved(this.pass.evidence({ by: "signal" })) === true;
    // After an insertion, a pass reads some items twice, so equal ones stay in doubt.
    const still = placed && !earlier.shifted && !this.#heldBack.shifted;
    const areTwo = (key: Key): boolean => still || this.#clashes.has(key);
    const own = earlier.alike(this.#heldBack, areTwo);
    // So do those that cannot be restored, as when they were held back before a checkpoint.
    for (const key of placed ? this.#heldBack.keys : []) {
      if (this.#contents.has(key)) this.#clashes.add(key);
    }
    if (guessed) for (const { key } of own) this.#clashes.delete(key);
    for (const pass of [this.first, this.pass]) {
      const { counts } = pass.place;
      pass.place = { ...pass.place, counts: { ...counts, distinct: counts.distinct + own.length } };
    }
    return own;
  }

  /** `stop` ends it, if it is not over. */
  findings(stop: Ending): Findings {
    const evidence = this.pass.evidence(this.ending ?? stop);
    const keyless = this.first.place.counts.keyless + evidence.counts.keyless;
    return {
      ...evidence,
      problem: worstOf(reportsOn(evidence)),
      unseen: this.first.seenItems.forgetful || keyless > 0 ? undefined : this.#unseen,
      clash: this.#clashes.size > 0,
    };
  }
}

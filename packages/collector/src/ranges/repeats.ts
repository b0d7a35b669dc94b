import { canonicalJson, digest } from "@mcp-pagination/lib";
import { keyOf } from "../key.js";
import { isWide, within, type Part } from "./parts.js";
import type { Census } from "./plan.js";

/** What a resumed range knows of the items before it. */
export interface RepeatsMemory {
  /** Items by the part that gave them last: each one's identity, and a digest of its contents. */
  readonly remembered: readonly (Part & {
    readonly items: readonly (readonly [string, string])[];
  })[];
  readonly doubtful: boolean;
  /** The fields that identify an item in every part: those of the first, or none. */
  readonly key?: readonly string[] | null | undefined;
}

/** What an item would be to the range, if it were taken now. */
export interface Sighting {
  readonly isNew: boolean;
  readonly part: Part;
  /** Its key or else its contents, and the same with its number among equals in this part. */
  readonly name: string;
  readonly id: string;
  readonly contents: string;
  /** Other contents under a known key were taken for an `edit`, or left a `doubt`. */
  readonly as: "edit" | "doubt" | undefined;
}

interface Keyed {
  readonly key: readonly string[] | undefined;
  readonly guessed: boolean;
}

/** Whether all of `earlier` is read again, in pieces of which `part` is one. */
const isReread = (earlier: Part | undefined, part: Part): boolean =>
  earlier !== undefined && isWide(earlier) && within(part, earlier) && !within(earlier, part);

/** Notices the items that an earlier part of a range has given. */
export class Repeats {
  /** Whether an item was dropped that had no key, or whose key had named other contents. */
  doubtful: boolean;
  #key: RepeatsMemory["key"];
  readonly #contents = new Map<string, string>();
  /** Only those that a pending part may give again, so that a checkpoint stays small. */
  readonly #lastPart = new Map<string, Part>();
  /** Within one part the walk has dropped the repeats, so equal items that are left are distinct. */
  readonly #twins = new Map<string, number>();
  /** The keys whose other contents in this part were taken for an edit. */
  readonly #edited = new Set<string>();

  constructor({ remembered, doubtful, key }: RepeatsMemory = { remembered: [], doubtful: false }) {
    [this.doubtful, this.#key] = [doubtful, key];
    for (const { low, high, items } of remembered) {
      const part = { low, high };
      for (const [id, contents] of items) {
        this.#contents.set(id, contents);
        this.#lastPart.set(id, part);
      }
    }
  }

  /** Each part may detect another key, and the same item would then pass for two. */
  sight(item: unknown, { key: fields, guessed }: Keyed, part: Part): Sighting {
    if (this.#key === undefined) this.#key = fields ?? null;
    const key = this.#key ? keyOf(item, this.#key) : undefined;
    const whole = digest(canonicalJson(item));
    const name = key === undefined ? `#${whole}` : JSON.stringify(key);
    const isTwin = this.#lastPart.get(name) === part;
    const id = isTwin ? `${name}+${(this.#twins.get(name) ?? 0) + 1}` : name;
    const seen = { part, name, id, contents: whole.slice(0, 6) };
    const earlier = this.#contents.get(id);
    if (earlier === undefined) return { ...seen, isNew: true, as: undefined };
    if (key === undefined) return { ...seen, isNew: false, as: "doubt" };
    if (earlier === seen.contents) return { ...seen, isNew: false, as: undefined };
    // If the key names two items, the pieces will give both, and the doubt comes then.
    if (isReread(this.#lastPart.get(id), part)) return { ...seen, isNew: false, as: "edit" };
    return { ...seen, isNew: guessed, as: "doubt" };
  }

  add({ part, name, id, contents, as }: Sighting): void {
    if (id !== name) this.#twins.set(name, (this.#twins.get(name) ?? 0) + 1);
    this.doubtful ||= as === "doubt" || (id !== name && this.#edited.has(name));
    if (as === "edit") this.#edited.add(id);
    this.#contents.set(id, contents);
    this.#lastPart.set(id, part);
  }

  census(part: Part): Census {
    const inside = [...this.#lastPart.values()].filter((each) => within(each, part));
    return { held: inside.length, missed: inside.filter((each) => within(part, each)).length };
  }

  /** Called between parts. */
  keepFor(pending: readonly Part[]): void {
    this.#twins.clear();
    this.#edited.clear();
    const lowest = pending.reduce(
      (least, { low }) => (low < least ? low : least),
      pending[0]?.low ?? 0n,
    );
    for (const [id, { high }] of this.#lastPart) if (high < lowest) this.#lastPart.delete(id);
  }

  memory(): RepeatsMemory {
    const groups = new Map<Part, [string, string][]>();
    for (const [id, part] of this.#lastPart) {
      const items = groups.get(part) ?? [];
      groups.set(part, items);
      items.push([id, this.#contents.get(id) ?? ""]);
    }
    const remembered = [...groups].map(([{ low, high }, items]) => ({ low, high, items }));
    return { remembered, doubtful: this.doubtful, key: this.#key };
  }
}

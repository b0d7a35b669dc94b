import { canonicalJson, digest } from "@mcp-pagination/lib";
import { keyOf } from "../key.js";
import { isWide, within, type Part } from "./parts.js";
import type { Census } from "./plan.js";

/** Items by the part that gave them last: each one's identity, and a digest of its contents. */
export type Remembered = readonly (Part & {
  readonly items: readonly (readonly [string, string])[];
})[];

/** Whether all of `earlier` is read again, in pieces of which `part` is one. */
const isReread = (earlier: Part | undefined, part: Part): boolean =>
  earlier !== undefined && isWide(earlier) && within(part, earlier) && !within(earlier, part);

/** Notices the items that an earlier part of a range has given. */
export class Repeats {
  /** Whether an item was dropped that had no key, or whose key had named other contents. */
  doubtful = false;
  readonly #contents = new Map<string, string>();
  /** Only those that a pending part may give again, so that a checkpoint stays small. */
  readonly #lastPart = new Map<string, Part>();
  /** Within one part the walk has dropped the repeats, so equal items that are left are distinct. */
  #twins = new Map<string, number>();
  /** The keys whose other contents in this part were taken for an edit. */
  readonly #edited = new Set<string>();

  constructor(remembered: Remembered) {
    for (const { low, high, items } of remembered) {
      const part = { low, high };
      for (const [id, contents] of items) {
        this.#contents.set(id, contents);
        this.#lastPart.set(id, part);
      }
    }
  }

  isNew(item: unknown, fields: readonly string[] | undefined, part: Part): boolean {
    const key = fields && keyOf(item, fields);
    const whole = digest(canonicalJson(item));
    let id = key === undefined ? `#${whole}` : JSON.stringify(key);
    if (this.#lastPart.get(id) === part) {
      this.doubtful ||= this.#edited.has(id);
      const twin = (this.#twins.get(id) ?? 0) + 1;
      this.#twins.set(id, twin);
      id += `+${twin}`;
    }
    const [contents, earlier] = [whole.slice(0, 6), this.#contents.get(id)];
    if (earlier !== undefined && (key === undefined || earlier !== contents)) {
      // If the key names two items, the pieces will give both, and the doubt comes then.
      if (key !== undefined && isReread(this.#lastPart.get(id), part)) this.#edited.add(id);
      else this.doubtful = true;
    }
    this.#contents.set(id, contents);
    this.#lastPart.set(id, part);
    return earlier === undefined;
  }

  census(part: Part): Census {
    const inside = [...this.#lastPart.values()].filter((each) => within(each, part));
    return { held: inside.length, missed: inside.filter((each) => within(part, each)).length };
  }

  /** Called between parts. */
  keepFor(pending: readonly Part[]): void {
    this.#twins = new Map();
    this.#edited.clear();
    const lowest = pending.reduce(
      (least, { low }) => (low < least ? low : least),
      pending[0]?.low ?? 0n,
    );
    for (const [id, { high }] of this.#lastPart) if (high < lowest) this.#lastPart.delete(id);
  }

  remembered(): Remembered {
    const groups = new Map<Part, [string, string][]>();
    for (const [id, part] of this.#lastPart) {
      const items = groups.get(part) ?? [];
      groups.set(part, items);
      items.push([id, this.#contents.get(id) ?? ""]);
    }
    return [...groups].map(([{ low, high }, items]) => ({ low, high, items }));
  }
}

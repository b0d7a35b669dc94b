import { spell } from "../names.js";
import type { ColumnType, Member } from "./column-type.js";
import type { Scalar } from "./readings.js";
import { isBlank, kept, type Scalars } from "./scalars.js";

/** A column with no more distinct values than this is described by them. */
const FEW = 12;
const SHORT = 60;
const PLAIN_KEY = /^(?!__proto__$)[^\p{Cc}\p{Cs}]+$/u;

/** What has been seen at one path of a table's items. */
export class Field {
  /** By each spelling of their keys. */
  readonly children = new Map<string, Field>();
  /** The same, by their keys in lower case. */
  readonly folded = new Map<string, Field>();
  readonly spellings: string[];
  /** What its arrays held. */
  element: Field | undefined;
  nulls = 0;
  objects = 0;
  arrays = 0;
  /** How many values are not null. */
  filled = 0;
  /** About how much text lies here and below. */
  characters = 0;
  /** Which of its parent's objects it was last seen in. */
  lastSeenIn = 0;
  /** A part of it has no field, for lack of room. */
  overfull = false;
  /** The distinct values, while they are few and short. */
  values: Set<Scalar> | undefined = new Set();
  #example: Scalar | undefined;

  constructor(
    readonly path: readonly string[],
    readonly parent: Field | undefined,
    readonly scalars: Scalars,
    /** Whether it lies inside an array, and so is no column. */
    readonly listed: boolean,
  ) {
    this.spellings = path.slice(-1);
  }

  seeScalar(value: Scalar): void {
    this.scalars.see(value);
    if (this.#example === undefined && !isBlank(value)) {
      this.#example = typeof value === "string" ? kept(value) : value;
    }
    if (!this.values) return;
    const long = typeof value === "string" && value.length > SHORT;
    if (long || this.values.add(value).size > FEW) this.values = undefined;
  }

  type(label: string): ColumnType {
    const about = { label, example: this.#example };
    if (this.objects + this.arrays === 0) return { ...this.scalars.type(), ...about };
    const alone = this.scalars.count === 0 && !this.overfull;
    if (alone && this.objects === 0) {
      const element = this.element?.type(label) ?? { kind: "null", ...about };
      return { kind: "list", element, label, example: element.example };
    }
    const members = this.#members(label);
    const keys = new Set(members.map(({ key }) => key.toLowerCase()));
    const distinct = keys.size > 0 && keys.size === members.length;
    // Outside an array, an object's fields are columns of their own.
    const struct = this.listed && distinct && members.every(({ key }) => PLAIN_KEY.test(key));
    if (alone && this.arrays === 0 && struct) return { kind: "struct", members, ...about };
    const elements = this.element ? this.element.#members(label) : [];
    return { kind: "json", inner: [...members, ...elements], ...about };
  }

  #members(label: string): Member[] {
    return [...new Set(this.children.values())].map((child) => {
      const [key = ""] = child.spellings;
      const type = child.type(`${label}.${spell(key)}`);
      return { key, spellings: [...child.spellings], type, nullable: child.nulls > 0 };
    });
  }
}

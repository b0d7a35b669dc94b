import { isRecord } from "@mcp-pagination/lib";
import { claimName, spell } from "../names.js";
import type { ColumnType } from "./column-type.js";
import { Field } from "./field.js";
import type { Scalar } from "./readings.js";
import { Scalars, type KnownForm } from "./scalars.js";
import { unwrap } from "./wrappers.js";

export interface Column {
  readonly name: string;
  readonly type: ColumnType;
  /** The way to it in an item, with each key in all of its spellings. */
  readonly steps: readonly (readonly string[])[];
  readonly filled: number;
  readonly characters: number;
  /** Its distinct values, where they are few and short. */
  readonly values: readonly Scalar[] | undefined;
  /** An object whose fields are all columns. It is one itself only to be asked IS NULL. */
  readonly redundant: boolean;
}

// What lies past these limits is still in `_json`. The second keeps an object whose keys are ids
// from using up the first.
const MAX_FIELDS = 1000;
const MAX_NESTED_FIELDS = 400;
const MAX_DEPTH = 8;
const MAX_KEY = 200;

function wantedName({ path }: Field): string {
  return path.length === 0 ? "value" : path.join("_").replace(/^$|[\p{Cc}\p{Cs}]/gu, "_");
}

const stepsTo = ({ parent, spellings }: Field): string[][] =>
  parent ? [...stepsTo(parent), [...spellings]] : [];

/** The columns of a table, learnt from its items. */
export class Shape {
  /** A name never changes once given, so a query still works after a resume. */
  readonly #names = new Map<string, string>();
  readonly #taken: Set<string>;
  /** Keys that one object has in two spellings. Otherwise `Status` and `status` are one field. */
  readonly #twoSpellings = new Set<string>();
  readonly #precision = {
    fine: false,
    needFine: (): void => {
      this.#stale ||= !this.#precision.fine;
      this.#precision.fine = true;
    },
  };
  /** An item has shown that the earlier ones must be seen again. */
  #stale = false;
  #fields: Field[] = [];
  #listedFields = 0;
  #root: Field;

  constructor(
    reserved: readonly string[],
    /** By the JSON of a field's path. */
    private readonly forms?: ReadonlyMap<string, KnownForm>,
  ) {
    this.#taken = new Set(reserved);
    this.#root = this.#field([], undefined, false);
  }

  /** How many paths it keeps notes on. */
  get size(): number {
    return this.#fields.length + this.#listedFields;
  }

  see(item: unknown): void {
    this.#see(item, this.#root, 0);
  }

  /** In the order in which they were first seen. `items` gives all that were seen once more. */
  columns(items: () => Iterable<unknown>): Column[] {
    while (this.#stale) {
      this.#stale = false;
      [this.#fields, this.#listedFields] = [[], 0];
      this.#root = this.#field([], undefined, false);
      for (const item of items()) this.see(item);
    }
    const rows = this.#root.filled + this.#root.nulls;
    const holdsValues = (field: Field): boolean =>
      field.overfull ||
      field.nulls + field.filled > field.objects ||
      (field.children.size === 0 && field.objects > 0);
    const fields = this.#fields.filter((field) => holdsValues(field) || field.objects < rows);
    // A field called `a_b` has the better claim to that name than `a.b`.
    const claim = (field: Field): number => (holdsValues(field) ? field.path.length || 9 : 10);
    for (const field of fields.toSorted((a, b) => claim(a) - claim(b))) this.#name(field);
    return fields.map((field) => {
      const name = this.#name(field);
      const { filled, characters, objects, arrays } = field;
      const values = field.values && objects + arrays === 0 ? [...field.values] : undefined;
      const [type, steps] = [field.type(spell(name)), stepsTo(field)];
      return { name, type, steps, filled, characters, values, redundant: !holdsValues(field) };
    });
  }

  /** Returns about how long the value's text is. */
  #see(given: unknown, field: Field, depth: number): number {
    const value = unwrap(given);
    if (value == null || (typeof value === "number" && !Number.isFinite(value))) {
      field.nulls++;
      return 0;
    }
    field.filled++;
    let characters = typeof value === "string" ? value.length : 8;
    if (Array.isArray(value)) characters += this.#seeArray(value, field, depth);
    else if (isRecord(value)) characters += this.#seeObject(value, field, depth);
    else field.seeScalar(value as Scalar);
    field.characters += characters;
    return characters;
  }

  #seeArray(array: readonly unknown[], field: Field, depth: number): number {
    field.arrays++;
    if (array.length === 0) return 0;
    if (this.#hasRoom(depth, true)) field.element ??= this.#field(field.path, field, true);
    const { element } = field;
    field.overfull ||= !element;
    let characters = 0;
    if (element) for (const each of array) characters += this.#see(each, element, depth + 1);
    return characters;
  }

  #seeObject(object: Record<string, unknown>, field: Field, depth: number): number {
    field.objects++;
    let characters = 0;
    for (const key of Object.keys(object)) {
      if (object[key] === undefined) continue;
      const child = field.children.get(key) ?? this.#child(field, key, depth);
      field.overfull ||= !child;
      if (!child) continue;
      if (child.lastSeenIn === field.objects) {
        this.#twoSpellings.add(key.toLowerCase());
        this.#stale = true;
      }
      child.lastSeenIn = field.objects;
      characters += key.length + this.#see(object[key], child, depth + 1);
    }
    return characters;
  }

  #child(parent: Field, key: string, depth: number): Field | undefined {
    const full = parent.children.size >= (depth === 0 ? 2 * MAX_FIELDS : MAX_NESTED_FIELDS);
    if (full || key.length > MAX_KEY) return undefined;
    const folded = key.toLowerCase();
    let child = this.#twoSpellings.has(folded) ? undefined : parent.folded.get(folded);
    if (child) child.spellings.push(key);
    else if (this.#hasRoom(depth, parent.listed)) {
      child = this.#field([...parent.path, key], parent, parent.listed);
    } else return undefined;
    parent.children.set(key, child);
    parent.folded.set(folded, child);
    return child;
  }

  #hasRoom(depth: number, listed: boolean): boolean {
    return depth < MAX_DEPTH && (listed ? this.#listedFields : this.#fields.length) < MAX_FIELDS;
  }

  #field(path: readonly string[], parent: Field | undefined, listed: boolean): Field {
    const form = this.forms?.get(JSON.stringify(path));
    const field = new Field(path, parent, new Scalars(path, this.#precision, form), listed);
    if (listed) this.#listedFields++;
    else this.#fields.push(field);
    return field;
  }

  #name(field: Field): string {
    const key = JSON.stringify(field.path);
    const name = this.#names.get(key) ?? claimName(wantedName(field), this.#taken);
    this.#names.set(key, name);
    return name;
  }
}

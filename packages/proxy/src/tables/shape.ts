import { isRecord } from "@mcp-pagination/lib";
import { Field } from "./field.js";
import { claimName, quoteName, quoteText } from "./names.js";

export type Column = Field & { readonly name: string };

// What lies past these limits is still in `_json`. The second keeps an object whose keys are ids
// from using up the first.
const MAX_FIELDS = 1000;
const MAX_NESTED_FIELDS = 400;
const MAX_DEPTH = 8;
const MAX_KEY = 200;

function wantedName({ path }: Field): string {
  return path.length === 0 ? "value" : path.join("_").replace(/^$|[\p{Cc}\p{Cs}]/gu, "_");
}

/** The columns of a table, learnt from its items. */
export class Shape {
  readonly #fields = [new Field([])];
  readonly #taken = new Set(["_json"]);
  /** Objects with a field that has no column. Each is a column itself, of JSON text. */
  readonly #overfull = new Set<Field>();

  /** How many paths it keeps notes on. */
  get size(): number {
    return this.#fields.length;
  }

  see(value: unknown, field = this.#fields[0] as Field): void {
    field.see(value);
    if (!isRecord(value)) return;
    for (const key of Object.keys(value)) {
      if (value[key] === undefined) continue;
      const child = field.children.get(key) ?? this.#add(field, key);
      if (child) this.see(value[key], child);
    }
  }

  /** In the order in which they were first seen. */
  columns(): Column[] {
    const columns = this.#fields.filter(
      (field) =>
        this.#overfull.has(field) ||
        [...field.kinds].some((kind) => kind !== "object") ||
        (field.children.size === 0 && field.kinds.size > 0),
    );
    // A field called `a_b` has the better claim to that name than `a.b`.
    for (const field of columns.toSorted((a, b) => (a.path.length || 9) - (b.path.length || 9))) {
      field.name ??= claimName(wantedName(field), this.#taken);
    }
    return columns as Column[];
  }

  /** Each column is computed from `_json` as it is read, so only the JSON is stored. */
  definitions(): string[] {
    return this.columns().map(({ name, path, type }) => {
      const pointer = `$${path.map((key) => `.${JSON.stringify(key)}`).join("")}`;
      return `${quoteName(name)} ${type} AS (_json ->> ${quoteText(pointer)})`;
    });
  }

  #add(parent: Field, key: string): Field | undefined {
    const depth = parent.path.length;
    const room =
      this.#fields.length < MAX_FIELDS &&
      depth < MAX_DEPTH &&
      (depth === 0 || parent.children.size < MAX_NESTED_FIELDS);
    // SQLite ends a key at a NUL.
    if (!room || key.length > MAX_KEY || key.includes("\0")) {
      this.#overfull.add(parent);
      return undefined;
    }
    const field = new Field([...parent.path, key]);
    parent.children.set(key, field);
    this.#fields.push(field);
    return field;
  }
}

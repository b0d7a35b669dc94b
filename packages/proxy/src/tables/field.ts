/** What a value was. `digits` is a number that came as text, and `long` one above 2^53. */
type Kind =
  "null" | "boolean" | "integer" | "real" | "digits" | "long" | "text" | "array" | "object";

/** A column with no more distinct values than this is described by them. */
const FEW = 12;
const SHORT = 60;

function kindOfText(text: string): Kind {
  if (text.length > 20 || !/^-?\d/.test(text)) return "text";
  if (/^-?[1-9]\d{15,18}$/.test(text) && !Number.isSafeInteger(Number(text))) {
    return BigInt.asIntN(64, BigInt(text)) === BigInt(text) ? "long" : "text";
  }
  // "007" and "1.10" would not come back from a number as they went in.
  return String(Number(text)) === text && /^-?[\d.]{1,15}$/.test(text) ? "digits" : "text";
}

function kindOf(value: unknown): Kind {
  if (typeof value === "string") return kindOfText(value);
  if (typeof value === "number") return Number.isInteger(value) ? "integer" : "real";
  if (typeof value === "boolean") return "boolean";
  return value === null ? "null" : Array.isArray(value) ? "array" : "object";
}

/** What has been seen at one path of a table's items. */
export class Field {
  readonly kinds = new Set<Kind>();
  readonly children = new Map<string, Field>();
  /** How many items have a value here that is not null. */
  filled = 0;
  /** The distinct values, while they are few and short. */
  values: Set<unknown> | undefined = new Set();
  /** The JSON of the first value that is not empty, perhaps cut short. */
  example: string | undefined;
  /** Once given it never changes, so a query still works after a resume. */
  name: string | undefined;

  constructor(readonly path: readonly string[]) {}

  see(value: unknown): void {
    const kind = kindOf(value);
    this.kinds.add(kind);
    if (kind === "null") return;
    this.filled++;
    if (this.example === undefined && kind !== "object") {
      const json = JSON.stringify(value);
      // The copy lets go of a long text, which a slice would keep alive.
      if (json !== "[]" && json !== '""') this.example = structuredClone(json.slice(0, 2 * SHORT));
    }
    if (!this.values) return;
    const long = typeof value === "object" || (typeof value === "string" && value.length > SHORT);
    if (long || this.values.add(value).size > FEW) this.values = undefined;
  }

  /** Whether it holds nothing but these kinds and nulls. */
  only(...kinds: Kind[]): boolean {
    return [...this.kinds].every((kind) => kind === "null" || kinds.includes(kind));
  }

  /**
   * A declared type makes SQLite convert what a column is compared with, so 9 finds '9'. Numbers
   * that came as text sort and compare as numbers, and the engine hands DIGITS back as text.
   */
  get type(): string {
    if (this.only("integer", "boolean")) return "INTEGER";
    if (this.only("integer", "real")) return "REAL";
    if (this.only("digits", "long")) return "DIGITS";
    if (this.only("integer", "real", "digits", "long")) return "NUMERIC";
    return this.only("text", "digits", "long", "array", "object") ? "TEXT" : "";
  }
}

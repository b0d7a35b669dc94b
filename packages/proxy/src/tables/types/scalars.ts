import type { DecimalMark } from "./amounts.js";
import {
  looksLikeFigure,
  looksOpaque,
  namesIdentifier,
  namesLabel,
  sortablePattern,
} from "./clues.js";
import type { ScalarType, TextType } from "./column-type.js";
import { Numbering } from "./numbering.js";
import { Booleans, Numbers, Times, type Precision, type Reading, type Scalar } from "./readings.js";

/** No amount or instant is longer. */
const LONGEST_READ = 100;
/** So few words among figures are stand-ins, such as "N/A", however many rows they fill. */
const STAND_INS = 3;

/** The better example, since advice that fits "9.50" would lose "1,250.00" or "(5.00)". */
const HARD_TO_CAST = /\d,\d|^\(|^[1-9]\d{0,2}\.\d\d0$/;

export const isBlank = (value: unknown): boolean =>
  typeof value === "string" && value.length < LONGEST_READ && value.trim() === "";

/** What a saved column was, whatever its saved part looks like: text, or amounts with this mark. */
export type KnownForm = "text" | DecimalMark;

/** The numbers, texts and booleans seen in one place, and the one type that holds them all. */
export class Scalars {
  /** How many are not blank. */
  count = 0;
  #blank = false;
  #readings: Reading[];
  readonly #label: boolean;
  readonly #identifier: boolean;
  #odd: string | undefined;
  #figure: string | undefined;
  #figures = 0;
  #opaque = 0;
  readonly #words = new Set<string>();
  readonly #numbering = new Numbering();
  /** The pattern that all share, while it is one that sorts as text. */
  #pattern: string | false | undefined;

  constructor(path: readonly string[], precision: Precision, form: KnownForm | undefined) {
    this.#label = namesLabel(path);
    const isId = (this.#identifier = namesIdentifier(path));
    const marks = ([".", ","] as const).filter((mark) => mark === (form ?? mark));
    const numbers = marks.map((mark) => new Numbers(mark, isId, mark === form));
    this.#readings = form === "text" ? [] : [...numbers, new Times(precision), new Booleans()];
  }

  see(value: Scalar): void {
    if (isBlank(value)) {
      this.#blank = true;
      return;
    }
    this.count++;
    if (this.#readings.length > 0) this.#read(value);
    if (typeof value === "string") this.#look(value);
    else if (typeof value === "number") {
      this.#figures++;
      this.#figure ??= String(value);
      this.#pattern = false;
    }
  }

  type(): ScalarType {
    if (this.count === 0) return this.#blank ? this.#text() : { kind: "null" };
    return this.#readings.map((reading) => reading.type()).find(Boolean) ?? this.#text();
  }

  #read(value: Scalar): void {
    const text = typeof value === "string";
    const fits = (reading: Reading): boolean =>
      !(text && (value.length > LONGEST_READ || (this.#label && reading instanceof Numbers))) &&
      reading.take(value);
    this.#readings = this.#readings.filter(fits);
    if (this.#readings.length === 0) this.#odd = kept(String(value));
  }

  #look(text: string): void {
    if (this.#pattern !== false) {
      const pattern = sortablePattern(text) ?? false;
      this.#pattern = (this.#pattern ?? pattern) === pattern && pattern;
    }
    // What still reads as a number or a time is a figure, with no need to look.
    const read = this.#readings.length > 0 && !(this.#readings[0] instanceof Booleans);
    if (read || looksLikeFigure(text)) {
      this.#figures++;
      const harder = HARD_TO_CAST.test(text) && !HARD_TO_CAST.test(this.#figure ?? "");
      if (harder || this.#figure === undefined) this.#figure = kept(text);
    } else {
      const fresh = this.#words.size <= STAND_INS && !this.#words.has(text.slice(0, LONGEST_READ));
      if (fresh) this.#words.add(kept(text));
      if (looksOpaque(text)) this.#opaque++;
      else this.#numbering.see(text);
    }
  }

  #text(): TextType {
    const [figures, words] = [this.#figures, this.#words.size];
    const mostly = figures * 2 >= this.count || (words <= STAND_INS && figures > 1);
    return {
      kind: "text",
      identifier: this.#identifier || this.#opaque * 2 > this.count,
      figure: this.#figure,
      odd: this.#odd,
      unordered: figures > 0 && mostly && !this.#pattern,
      numbered: this.#numbering.misleadsAmong(this.count),
      pattern: this.#pattern || undefined,
      blanks: this.#blank,
    };
  }
}

/** The copy lets go of a long text, which a slice would keep alive. */
export const kept = (text: string): string => structuredClone(text.slice(0, LONGEST_READ));

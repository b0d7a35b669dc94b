// Each reading is one way to take a column's values. One value that does not fit rules it out.
import { readAmount, type DecimalMark } from "./amounts.js";
import type { ScalarType } from "./column-type.js";
import { microsecondOf, readInstant, type DayOrder, type Instant } from "./instants.js";

export type Scalar = string | number | boolean;

export interface Reading {
  /** False where the value does not fit. */
  take(value: Scalar): boolean;
  /** Undefined where the values fit, but leave their meaning in doubt. */
  type(): ScalarType | undefined;
}

export class Booleans implements Reading {
  /** "True" and "true" would become one value, so a column has one way to write them. */
  #style: number | undefined;

  /** A column of nothing but 0 and 1 is of numbers. Beside `true`, they are booleans too. */
  take(value: Scalar): boolean {
    if (value === 0 || value === 1 || value === "0" || value === "1") return true;
    const at = ["true", "false", "True", "False", "TRUE", "FALSE"].indexOf(String(value));
    return at >= 0 && (this.#style ??= at >> 1) === at >> 1;
  }

  type(): ScalarType | undefined {
    return this.#style === undefined ? undefined : { kind: "boolean" };
  }
}

/** Of the engine's DECIMAL. */
export const MAX_DIGITS = 38;
/** Leaves the engine digits to spare when it compares two scales. */
const USUAL_WIDTH = 28;
/** A JSON number with more decimals is a measurement, not an amount. */
const AMOUNT_DECIMALS = 6;
/** Any decimal with no more digits survives a double. */
const DOUBLE_DIGITS = 15;

const THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/;

export class Numbers implements Reading {
  #whole = 0;
  #scale = 0;
  #decimals = Infinity;
  #unit: string | undefined;
  readonly #seen = {
    number: false,
    measurement: false,
    exponent: false,
    longText: false,
    grouped: false,
    textFraction: false,
    /** A value that the other mark could not have written, such as "1,250.00" or "$9.50". */
    proof: false,
    /** A value whose point cannot stand between thousands: "9.5", "0.125" or "1250.000". */
    point: false,
    lastZero: false,
  };

  /** An id may be plain digits, but id "1.10" is not id "1.1". */
  constructor(
    private readonly mark: DecimalMark,
    private readonly isId: boolean,
    proven: boolean,
  ) {
    this.#seen.proof = proven;
  }

  take(value: Scalar): boolean {
    if (typeof value === "boolean") return false;
    if (typeof value === "number") return this.mark === "." && this.#takeNumber(value);
    const amount = readAmount(value, this.mark);
    if (!amount || (this.#unit ??= amount.unit) !== amount.unit) return false;
    const { whole, fraction, grouped, unit } = amount;
    if (this.isId && (fraction || grouped || unit !== "#")) return false;
    this.#whole = Math.max(this.#whole, whole.length);
    this.#scale = Math.max(this.#scale, fraction.length);
    this.#decimals = Math.min(this.#decimals, fraction.length);
    const seen = this.#seen;
    seen.longText ||= whole.length + fraction.length > DOUBLE_DIGITS;
    seen.grouped ||= grouped;
    seen.textFraction ||= fraction !== "";
    seen.proof ||= fraction !== "" && (grouped || (unit !== "#" && fraction.length !== 3));
    seen.point ||= fraction === "" ? whole.length > 3 : !THOUSANDS.test(`${whole}.${fraction}`);
    seen.lastZero ||= fraction.endsWith("0");
    seen.proof ||= grouped && unit === "$#" && this.mark === ".";
    return true;
  }

  type(): ScalarType | undefined {
    const { mark } = this;
    const { number, grouped, textFraction, proof, point, lastZero } = this.#seen;
    const unit = this.#unit ?? "#";
    // "1,250" may be 1250, 1.25 or two ids, and "€1.250" either of the first two.
    // What writes 1.25 as "1.250" would write "980.000", so "980" beside it suggests thousands.
    const thousands = lastZero && !point && this.#decimals === 0;
    const doubtful = mark === "," || thousands || grouped || (unit !== "#" && textFraction);
    const sql = this.#sql();
    if (!sql || (doubtful && !proof)) return undefined;
    const spelling = number ? undefined : { mark, grouped, unit, decimals: this.#decimals };
    const width = Math.max(USUAL_WIDTH, this.#whole + this.#scale);
    return { kind: "number", sql, width, scale: this.#scale, mark, spelling };
  }

  #takeNumber(value: number): boolean {
    this.#seen.number = true;
    // Most are small integers, which need no look at their digits.
    const small = Number.isInteger(value) && Math.abs(value) < 1e9;
    const text = small ? "999999999" : String(Math.abs(value));
    const point = text.indexOf(".");
    const decimals = point < 0 ? 0 : text.length - point - 1;
    this.#whole = Math.max(this.#whole, point < 0 ? text.length : point);
    this.#scale = Math.max(this.#scale, decimals);
    this.#seen.exponent ||= text.includes("e");
    this.#seen.measurement ||=
      decimals > AMOUNT_DECIMALS || Math.abs(value) > Number.MAX_SAFE_INTEGER;
    return (this.#unit ??= "#") === "#";
  }

  #sql(): string | undefined {
    const { exponent, measurement, longText } = this.#seen;
    if ((exponent || measurement) && !longText) return "DOUBLE";
    if (exponent || this.#whole + this.#scale > MAX_DIGITS) return undefined;
    return this.#scale > 0 ? "DECIMAL" : this.#whole > 18 ? "HUGEINT" : "BIGINT";
  }
}

/** Whether instants are noted one by one, which is needed once any has nanoseconds. */
export interface Precision {
  readonly fine: boolean;
  needFine(): void;
}

export class Times implements Reading {
  #orders: DayOrder[] = ["day first", "month first"];
  /** Whether the two orders gave different days. */
  #differ = false;
  #dateOnly = true;
  #timesOfDay = false;
  #decimals = Infinity;
  readonly #nanoseconds = new Map<string, string>();
  #anyNanoseconds = false;

  constructor(private readonly precision: Precision) {}

  take(value: Scalar): boolean {
    const instant = typeof value === "string" ? this.#read(value) : undefined;
    if (!instant) return false;
    this.#dateOnly &&= instant.dateOnly;
    this.#timesOfDay ||= instant.seconds % 86_400 !== 0;
    this.#decimals = Math.min(this.#decimals, instant.fraction.length);
    const rest = instant.fraction.slice(6).replace(/0+$/, "");
    if (rest) this.precision.needFine();
    if (!this.precision.fine) return true;
    this.#anyNanoseconds ||= rest !== "";
    const microsecond = microsecondOf(instant);
    if (!this.#nanoseconds.has(microsecond)) this.#nanoseconds.set(microsecond, rest);
    // Two instants within one microsecond would become one.
    return this.#nanoseconds.get(microsecond) === rest;
  }

  type(): ScalarType | undefined {
    const [order, other] = this.#orders;
    if (!order || (other && this.#differ)) return undefined;
    const sql = this.#dateOnly ? "DATE" : "TIMESTAMPTZ";
    const nanoseconds = this.#anyNanoseconds ? this.#nanoseconds : undefined;
    return {
      kind: "time",
      sql,
      order,
      timesOfDay: this.#timesOfDay,
      decimals: this.#decimals,
      nanoseconds,
    };
  }

  #read(text: string): Instant | undefined {
    const usual = readInstant(text, "day first");
    if (usual && !usual.needsOrder) return usual;
    const read = { "day first": usual, "month first": readInstant(text, "month first") };
    this.#differ ||= usual?.seconds !== read["month first"]?.seconds;
    this.#orders = this.#orders.filter((order) => read[order]);
    return this.#orders[0] && read[this.#orders[0]];
  }
}

import Big from "big.js";

// Drivers give DECIMAL and BIGINT columns as text. The bounds keep "1e999999999" from filling memory.
const DECIMAL = /^[+-]?(\d{1,400}(\.\d{0,400})?|\.\d{1,400})(e[+-]?\d{1,3})?$/i;

export type Amount = Big;

/** A number, bigint or decimal text as it is written: 0.1 is one tenth. Undefined for anything else. */
export function amountOf(value: unknown): Amount | undefined {
  // Prisma's Decimal and MongoDB's Decimal128 print as their value.
  const text = Array.isArray(value) ? "" : String(value).trim();
  const valid = DECIMAL.test(text) && Number.isFinite(Number(text));
  return valid ? new Big(text.replace(/^\+/, "")) : undefined;
}

/** Adds in decimal, so that ten times 0.1 is 1. */
export class ExactSum {
  private total = new Big(0);

  add(amount: Amount): void {
    this.total = this.total.plus(amount);
  }

  /** The nearest number. */
  get value(): number {
    return Number(this.total.toString());
  }

  /** All digits of the sum, where `value` cannot hold them. */
  get digits(): string | undefined {
    const { value } = this;
    return Number.isFinite(value) && this.total.eq(value) ? undefined : this.total.toFixed();
  }
}

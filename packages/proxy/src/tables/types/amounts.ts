/** The mark before the fraction. The other of the two may group thousands. */
export type DecimalMark = "." | ",";

export interface Amount {
  readonly negative: boolean;
  readonly whole: string;
  readonly fraction: string;
  readonly grouped: boolean;
  /** What stands around the digits: "$#", "# €", or "#" alone. */
  readonly unit: string;
}

export const CURRENCY_CODES = "USD|EUR|GBP|JPY|CHF|CAD|AUD|NZD|CNY|INR|BRL|MXN|SEK|NOK|DKK|PLN|RUB";
const SIGN = String.raw`[A-Z]{0,2}\$|[€£¥₹]`;
const BEFORE = String.raw`(?:${SIGN})\s?|(?:${CURRENCY_CODES})\s`;
const AFTER = String.raw`\s?[$€£¥₹]|\s(?:${CURRENCY_CODES})`;

const pattern = (mark: string, group: string): RegExp =>
  new RegExp(
    `^(-?)(${BEFORE})?(0|[1-9]\\d*|[1-9]\\d{0,2}(?:[${group}]\\d{3})+)?(?:[${mark}](\\d+))?(${AFTER})?$`,
  );
const PATTERNS = { ".": pattern(".", ","), ",": pattern(",", ".") };

/** "007", "+5" and "1e5" are no amounts: they would not come back as they went in. */
export function readAmount(text: string, mark: DecimalMark): Amount | undefined {
  const match = text === "-0" ? null : PATTERNS[mark].exec(text);
  if (!match) return undefined;
  const [, sign, before = "", digits = "", fraction = "", after = ""] = match;
  if (digits === "" && fraction === "") return undefined;
  const whole = digits.replace(/\D/g, "");
  const grouped = whole !== digits;
  return { negative: sign === "-", whole, fraction, grouped, unit: `${before}#${after}` };
}

/** The amount as SQL reads it. */
export const plainAmount = ({ negative, whole, fraction }: Amount): string =>
  `${negative ? "-" : ""}${whole || "0"}${fraction && "."}${fraction}`;

/** How a column's amounts were written. */
export interface Spelling {
  readonly mark: DecimalMark;
  readonly grouped: boolean;
  readonly unit: string;
  /** The fewest decimals that any had. */
  readonly decimals: number;
}

export function spellAmount(plain: string, { mark, grouped, unit, decimals }: Spelling): string {
  const amount = readAmount(plain, ".");
  if (!amount) return plain;
  const group = mark === "." ? "," : ".";
  const whole = grouped ? amount.whole.replace(/\B(?=(\d{3})+$)/g, group) : amount.whole;
  const fraction = amount.fraction.replace(/0+$/, "").padEnd(decimals, "0");
  const digits = whole + (fraction && mark) + fraction;
  return (amount.negative ? "-" : "") + unit.replace("#", digits);
}

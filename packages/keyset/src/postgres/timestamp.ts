const EPOCH_MS = Date.UTC(2000, 0, 1);
/** The calendar repeats every 400 years, which brings any year within a Date's reach. */
const CYCLE_MICROS = 146_097n * 86_400n * 1_000_000n;
const ENDLESS: Readonly<Record<string, string>> = {
  "7fffffffffffffff": "infinity",
  "8000000000000000": "-infinity",
};

/** Spells a timestamp's binary form, the microseconds since 2000 in hex, as PostgreSQL's JSON does. */
export function timestampText(hex: string): string {
  const endless = ENDLESS[hex];
  if (endless) return endless;
  const micros = BigInt.asIntN(64, BigInt(`0x${hex}`));
  const within = ((micros % CYCLE_MICROS) + CYCLE_MICROS) % CYCLE_MICROS;
  const date = new Date(EPOCH_MS + Number(within / 1000n));
  const year = date.getUTCFullYear() + 400 * Number((micros - within) / CYCLE_MICROS);
  const fraction = `.${String(within % 1_000_000n).padStart(6, "0")}`.replace(/\.?0*$/, "");
  const digits = String(year > 0 ? year : 1 - year).padStart(4, "0");
  return `${digits}${date.toISOString().slice(4, 19)}${fraction}${year > 0 ? "" : " BC"}`;
}

/** What the server writes under the default DateStyle, in the years that need no special case. */
const ISO_TEXT = /^([1-8]\d{3}-\d\d-\d\d) (\d\d:\d\d:\d\d)(\.\d+)?(?:([+-]\d\d)(:\d\d)?)?$/;

export function isIsoText(value: unknown): boolean {
  return typeof value === "string" && ISO_TEXT.test(value);
}

/** Spells such a text as `timestampText` would, so that a key reads the same in every session. */
export function utcText(value: unknown): string {
  const [, day = "", time = "", fraction = "", hours = "+00", minutes = ":00"] =
    ISO_TEXT.exec(value as string) ?? [];
  return new Date(`${day}T${time}${hours}${minutes}`).toISOString().slice(0, 19) + fraction;
}

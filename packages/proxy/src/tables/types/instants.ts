/** How 05/01/2024 is read. */
export type DayOrder = "day first" | "month first";

export interface Instant {
  /** Whole seconds since 1970. A time without a zone is taken as UTC. */
  readonly seconds: number;
  readonly fraction: string;
  readonly dateOnly: boolean;
  /** Whether its spelling leaves the order of day and month open. */
  readonly needsOrder: boolean;
}

export const MONTHS: readonly string[] =
  "january february march april may june july august september october november december".split(
    " ",
  );

const WEEKDAY = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?`;
const MONTH = String.raw`(?<name>[a-z]{3,9})\.?`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>\d{4})`;
const CLOCK = String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d{1,9}))?)?(?:\s?(?<half>[ap])m)?`;
// A zone's name counts only beside its offset: CST is three zones.
const ZONE = String.raw`(?: ?(?:z|utc|gmt))?(?: ?(?<offset>[+-]\d\d(?::?\d\d)?)(?: [a-z]{3,5}| \([a-z ]+\))?)?`;
const TIME = String.raw`(?:(?:[t:]|,? | at )${CLOCK}${ZONE}(?:(?<=z|[+-]\d\d:\d\d)\[[\w/+-]+\])?)?`;

const LAYOUTS = [
  String.raw`${YEAR}[-/](?<month>\d\d?)[-/](?<day>\d\d?)${TIME}`, // 2024-01-05T10:00:00.000+0000
  String.raw`${WEEKDAY}${DAY}[ /-]${MONTH},?[ /-](?<year>\d{4}|\d\d)${TIME}`, // 30/Sep/21 17:20
  String.raw`${WEEKDAY}${MONTH} ${DAY},? ${YEAR}${TIME}`, // Jan 5, 2024 10:00 AM
  String.raw`${WEEKDAY}${MONTH} {1,2}${DAY} ${CLOCK}${ZONE} ${YEAR}`, // Fri Jan 05 10:00:00 +0000 2024
  String.raw`${WEEKDAY}${MONTH} {1,2}${DAY} ${CLOCK} ${YEAR}${ZONE}`, // Fri Jan 5 10:00:00 2024 +0100
  String.raw`(?<day>\d\d?)\.(?<month>\d\d?)\.${YEAR}${TIME}`, // 05.01.2024
  String.raw`(?<first>\d\d?)[-/](?<next>\d\d?)[-/]${YEAR}${TIME}`, // 05/01/2024
  String.raw`${YEAR}(?<month>\d\d)(?<day>\d\d)t(?<hour>\d\d)(?<minute>\d\d)(?<second>\d\d)${ZONE}`,
].map((layout) => new RegExp(`^${layout}$`, "i"));

type Parts = Partial<Record<string, string>>;

function fullYear(digits: string): number {
  const year = Number(digits);
  if (digits.length === 4) return year;
  // 55 is as likely a year of birth as the end of a lease.
  return year < 50 ? 2000 + year : year >= 69 ? 1900 + year : NaN;
}

function midnight({ year = "", month, name, day, first, next }: Parts, order: DayOrder): number {
  const [dayIn, monthIn] = order === "day first" ? [first, next] : [next, first];
  const index =
    name === undefined
      ? Number(month ?? monthIn) - 1
      : MONTHS.findIndex((each) => each.startsWith(name.toLowerCase()));
  const date = new Date(0);
  date.setUTCFullYear(fullYear(year), index, Number(day ?? dayIn));
  // The 30th of February rolls over.
  return date.getUTCMonth() === index ? date.getTime() / 1000 : NaN;
}

function sinceMidnight({ hour = "0", minute = "0", second = "0", half, offset }: Parts): number {
  const [h, m, s] = [Number(hour), Number(minute), Number(second)];
  if (h > (half ? 12 : 23) || m > 59 || s > 59) return NaN;
  const hours = half ? (h % 12) + (half.toLowerCase() === "p" ? 12 : 0) : h;
  const local = hours * 3600 + m * 60 + s;
  if (!offset) return local;
  const minutes = Number(offset.slice(1, 3)) * 60 + Number(offset.slice(3).replace(":", ""));
  return minutes > 16 * 60 ? NaN : local - Number(`${offset.charAt(0)}60`) * minutes;
}

/** The years 1 to 9999. */
const [EARLIEST, LATEST] = [-62_135_596_800, 253_402_300_799];

export function readInstant(text: string, order: DayOrder): Instant | undefined {
  for (const layout of LAYOUTS) {
    const parts: Parts | undefined = layout.exec(text)?.groups;
    if (!parts) continue;
    const seconds = midnight(parts, order) + sinceMidnight(parts);
    if (!(seconds >= EARLIEST && seconds <= LATEST)) return undefined;
    const { fraction = "", hour, first } = parts;
    return { seconds, fraction, dateOnly: hour === undefined, needsOrder: first !== undefined };
  }
  return undefined;
}

export function isoInstant(seconds: number, fraction: string): string {
  return `${new Date(seconds * 1000).toISOString().slice(0, 19)}${fraction && "."}${fraction}Z`;
}

/** The engine keeps microseconds. */
export const microsecondOf = ({ seconds, fraction }: Instant): string =>
  isoInstant(seconds, fraction.slice(0, 6).padEnd(6, "0"));

import { DateTime } from "luxon";
import { badLine, quote } from "../user-error.js";
import { toEnglish } from "./language.js";

export type DateOrder = "dmy" | "mdy" | "ymd";

export interface DateCell {
  readonly line: number;
  readonly text: string;
}

const NUMERIC: Record<DateOrder, string> = { dmy: "d M yy", mdy: "M d yy", ymd: "yy M d" };
const UNAMBIGUOUS = ["d MMM yy", "yyyy M d", "MMM d yy", "d MMMM yy", "MMMM d yy", "yyyy MMM d"];
const CLOCK =
  /(?:T|,? )(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)? ?(?:([ap])\.? ?m\.?)? ?(?:(Z|UTC|GMT)|(?:UTC|GMT)?([+-]\d\d):?(\d\d)?)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
/** JavaScript names the zone after its offset: "GMT+0200 (Central European Summer Time)". */
const ZONE_NAME = /(?<=[+-]\d\d:?\d\d) ?\([^()]*\)$/;
const ENGLISH = { locale: "en-US", zone: "utc" };
const MAX_LENGTH = 160;

/** Parts a cell into its day, as words with single spaces between them, and its time of day. */
function split(text: string): { day: string; clock: (string | undefined)[] } {
  const spaced = text
    .slice(0, MAX_LENGTH)
    .replace(/\s+/g, " ")
    .replace(ZONE_NAME, "")
    .replace(WEEKDAY, "");
  const clock = CLOCK.exec(spaced);
  const day = spaced.slice(0, clock?.index).replace(/[ ,./-]+/g, " ");
  return { day: day.replace(/\bSept\b/i, "Sep").trim(), clock: clock?.slice(1) ?? [] };
}

const isNumeric = (day: string): boolean => /^\d\d? \d\d? (\d\d){1,2}$/.test(day);

function parseDay(day: string, order: DateOrder): DateTime | undefined {
  // luxon's "yy" also takes three digits, which can only be a slip.
  if (/\b\d{3}\b/.test(day)) return undefined;
  for (const format of isNumeric(day) ? [NUMERIC[order]] : UNAMBIGUOUS) {
    const date = DateTime.fromFormat(day, format, ENGLISH);
    if (date.isValid) return date;
  }
  return undefined;
}

/** Settles day against month by a date that can only be read one way. It never guesses. */
export function settleOrder(cells: readonly DateCell[]): DateOrder {
  const first: Partial<Record<"dmy" | "mdy" | "either", DateCell>> = {};
  for (const cell of cells) {
    const { day } = split(cell.text);
    const [a = 0, b = 0] = day.split(" ").map(Number);
    if (!isNumeric(day) || a === b || (a > 12 && b > 12)) continue;
    first[a > 12 ? "dmy" : b > 12 ? "mdy" : "either"] ??= cell;
  }
  const { dmy, mdy, either } = first;
  if (dmy && mdy) {
    throw badLine(
      mdy.line,
      `${quote(mdy.text)} has the month first, but ${quote(dmy.text)} on line ${dmy.line} has the day first.`,
    );
  }
  if (either && !dmy && !mdy) {
    throw badLine(
      either.line,
      `${quote(either.text)} may have the day or the month first, and no date in the file settles it. Pass --date-order dmy or mdy, or set CSV_DATE_ORDER.`,
    );
  }
  return mdy ? "mdy" : "dmy";
}

/** Reads dates as trackers and spreadsheets write them. `zone` is for those that name none. */
export function dateReader(
  order: DateOrder,
  zone: string,
  language: string | undefined,
): (cell: DateCell) => DateTime<true> {
  const translate = language === undefined ? undefined : toEnglish(language);
  const days = new Map<string, DateTime | undefined>();
  return ({ line, text }) => {
    const { day, clock } = split(text);
    if (!days.has(day)) days.set(day, parseDay(translate?.(day) ?? day, order));
    const date = days.get(day);
    const [hour = "0", minute = "0", second = "0", fraction = "0", half, utc, hours, minutes] =
      clock;
    const moment =
      date &&
      DateTime.fromObject(
        {
          year: date.year,
          month: date.month,
          day: date.day,
          hour: half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour),
          minute: Number(minute),
          second: Number(second),
          millisecond: Number(fraction.padEnd(3, "0").slice(0, 3)),
        },
        { zone: utc ? "utc" : hours ? `UTC${hours}:${minutes ?? "00"}` : zone },
      );
    if (moment?.isValid && !(half && Number(hour) > 12)) return moment;
    const mend = /^[\d.,]+$/.test(text) ? "Format the column as dates, such as" : "Write it as";
    const foreign = !date && /\d/.test(day) && /\p{L}/u.test(day);
    const or = foreign
      ? " If its month is in another language, pass --date-language, such as es."
      : "";
    throw badLine(line, `${quote(text)} is not a date. ${mend} 2024-03-31 17:20.${or}`);
  };
}

/** Throws where every date could as well start with its year, as 24-03-12 could. */
export function checkYearLast(cells: readonly DateCell[], created: readonly string[]): void {
  function yearFirst(text: string): DateTime | undefined {
    const { day } = split(text);
    return /^\d\d \d\d \d\d$/.test(day) ? parseDay(day, "ymd") : undefined;
  }
  const [first] = cells;
  if (!first || !cells.every(({ text }) => yearFirst(text))) return;
  // The day may have begun in the file's time zone, and not yet in UTC.
  const tomorrow = DateTime.utc().plus({ days: 1 });
  if (created.some((text) => (yearFirst(text) ?? tomorrow) > tomorrow)) return;
  throw badLine(
    first.line,
    `${quote(first.text)} may have the year first or last, and no date in the file settles it. Pass --date-order ymd, dmy or mdy, or set CSV_DATE_ORDER.`,
  );
}

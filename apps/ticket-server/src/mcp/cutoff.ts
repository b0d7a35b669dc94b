import { PaginationError } from "@mcp-pagination/server";
import { DateTime, Info } from "luxon";
import type { SearchArguments } from "./arguments.js";

const WORK_STARTS = { hour: 9, minute: 0, second: 0, millisecond: 0 };
const FRIDAY = 5;
/** A caller's clock may be a little ahead of ours. */
const CLOCK_SKEW_MS = 60_000;

const invalid = (problem: string): PaginationError =>
  new PaginationError("invalid_arguments", problem);

/** The latest 09:00 of a Monday to Friday that is not in the future. */
function startOfWorkingDay(now: DateTime): DateTime {
  let start = now.set(WORK_STARTS);
  while (start > now || start.weekday > FRIDAY) start = start.minus({ days: 1 });
  return start;
}

export function cutoffOf({ cutoff = "now", timeZone }: SearchArguments, now: Date): Date {
  if (timeZone !== undefined && !Info.isValidIANAZone(timeZone)) {
    throw invalid("timeZone: expected an IANA name such as Europe/Berlin");
  }
  const zone = timeZone ?? "utc";
  if (cutoff.toLowerCase() === "now") return now;
  if (cutoff.toLowerCase() === "start-of-working-day") {
    return startOfWorkingDay(DateTime.fromJSDate(now, { zone })).toJSDate();
  }
  const moment = DateTime.fromISO(cutoff.replace(" ", "T"), { zone });
  if (!/^\d{4}-\d\d-\d\d/.test(cutoff) || !moment.isValid) {
    throw invalid('cutoff: expected "now", "start-of-working-day" or an ISO 8601 moment');
  }
  if (moment.toMillis() > now.getTime() + CLOCK_SKEW_MS) {
    throw invalid("cutoff: it is in the future, and tickets up to then cannot be known");
  }
  return moment.toJSDate();
}

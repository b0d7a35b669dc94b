import { expect, test } from "vitest";
import { cutoffOf } from "../src/mcp/cutoff.js";

test.each([
  ["a Thursday noon", "Europe/Berlin", "2025-10-23T10:00Z", "2025-10-23T07:00Z"],
  ["a Thursday before work", "Europe/Berlin", "2025-10-23T06:59Z", "2025-10-22T07:00Z"],
  ["a Monday after the clocks changed", "Europe/Berlin", "2025-10-27T07:30Z", "2025-10-24T07:00Z"],
  ["a Monday that is Sunday in UTC", "Pacific/Auckland", "2025-10-26T21:00Z", "2025-10-26T20:00Z"],
])("the working day's start on %s", (_, timeZone, now, start) => {
  const cutoff = cutoffOf({ cutoff: "start-of-working-day", timeZone }, new Date(now));
  expect(cutoff).toEqual(new Date(start));
});

test("a moment without an offset is in the time zone", () => {
  const cutoff = cutoffOf({ cutoff: "2025-01-06T09:00", timeZone: "Asia/Tokyo" }, new Date());
  expect(cutoff).toEqual(new Date("2025-01-06T00:00Z"));
});

test.each([
  { cutoff: "yesterday" },
  { cutoff: "09:00" },
  { cutoff: "2999-01-01" },
  { timeZone: "Mars" },
])("%o is refused", (args) => {
  const refusal = expect.objectContaining({ code: "invalid_arguments" });
  expect(() => cutoffOf(args, new Date())).toThrow(refusal);
});

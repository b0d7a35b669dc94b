import { countOf, type Measure, type Score } from "./score.js";

/** The targets that a score misses. */
export function shortfalls(score: Score): string[] {
  const count = (measure: Measure): number => countOf(score, measure);
  return [
    count("false complete") > 0 && "no false complete on a legal server",
    count("far short") > 0 && "no complete that falls far short of every total",
    count("false alarm") > 0.0005 * count("legal") && "false alarms under 5 in 10,000",
    count("can overlap, truly complete") < 0.9 * count("can overlap") &&
      "90% of the walks that can overlap end truly complete",
    count("healthy, no longer complete") > 0 && "every healthy walk that was complete still is",
  ].filter((target) => typeof target === "string");
}

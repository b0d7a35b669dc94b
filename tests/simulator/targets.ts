import { countOf, type Measure, type Score } from "./score.js";

/** The targets that a score misses. */
export function shortfalls(score: Score): string[] {
  const count = (measure: Measure): number => countOf(score, measure);
  return [
    count("false complete") > 0 && "no false complete on a legal server",
    count("far short") > 0 && "no complete that falls far short of every total",
    count("short of a steady total") > 0 && "no complete that is short of a steady total",
    count("false alarm") > 0.0005 * count("legal") && "false alarms under 5 in 10,000",
    count("can overlap, truly complete") < 0.9 * count("can overlap") &&
      "90% of the walks that can overlap end truly complete",
  ].filter((target) => typeof target === "string");
}

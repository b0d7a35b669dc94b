import { canOverlap, isHealthy, type Finding } from "./oracle.js";
import { scenarioOf, type Scenario } from "./scenario.js";
import type { Simulator, Trial } from "./simulator.js";

export type Measure =
  | Finding
  | "walks"
  | "short of a steady total"
  | "filled by a filtered row"
  | "legal"
  | "legal and truly complete"
  | "can overlap"
  | "can overlap, truly complete"
  | "can overlap, not complete"
  | "healthy and complete"
  | "healthy, no longer complete"
  | "requests";

/** Plain data, so that it can pass between processes. */
export interface Score {
  readonly counts: Partial<Record<`${Scenario["tool"]}: ${Measure}`, number>>;
  /** Each kind of fault: how often it came, and the seed of its shortest walk. */
  readonly faults: Record<string, { count: number; seed: number; requests: number }>;
}

const FAULTS: readonly Measure[] = [
  "false complete",
  "far short",
  "short of a steady total",
  "false alarm",
  "total unmet",
  "deceived",
  "traceless loss",
  "healthy, no longer complete",
  "can overlap, not complete",
];

export const TOOLS: readonly Scenario["tool"][] = ["profile", "detected", "ours"];

export function countOf({ counts }: Score, measure: Measure, tools = TOOLS): number {
  return tools.reduce((sum, tool) => sum + (counts[`${tool}: ${measure}`] ?? 0), 0);
}

/** Adds the second score to the first. */
export function addScore(score: Score, { counts, faults }: Score): Score {
  for (const [name, count = 0] of Object.entries(counts) as [keyof Score["counts"], number?][]) {
    score.counts[name] = (score.counts[name] ?? 0) + count;
  }
  for (const [kind, fault] of Object.entries(faults)) {
    const known = score.faults[kind];
    const shortest = known && known.requests <= fault.requests ? known : fault;
    score.faults[kind] = { ...shortest, count: (known?.count ?? 0) + fault.count };
  }
  return score;
}

function scoreOf(trial: Trial, earlier?: Trial): Score {
  const { scenario, finding, outcome, requests } = trial;
  const { tool, api, seed, quirk } = scenario;
  const whole = finding === "truly complete";
  const applies: Partial<Record<Measure, boolean>> = {
    [finding]: true,
    walks: true,
    "short of a steady total": trial.shortOfSteadyTotal,
    "filled by a filtered row": trial.filledByFilteredRow,
    legal: !api.lie,
    "legal and truly complete": !api.lie && whole,
    [whole ? "can overlap, truly complete" : "can overlap, not complete"]: canOverlap(scenario),
    "can overlap": canOverlap(scenario),
    "healthy and complete": isHealthy(scenario) && whole,
    "healthy, no longer complete":
      isHealthy(scenario) && earlier?.finding === "truly complete" && !whole,
  };
  const score: Score = { counts: { [`${tool}: requests`]: requests }, faults: {} };
  const how = !whole && outcome.state === "complete" && trial.missing.length === 0;
  for (const measure of Object.keys(applies) as Measure[]) {
    if (!applies[measure]) continue;
    score.counts[`${tool}: ${measure}`] = 1;
    if (!FAULTS.includes(measure)) continue;
    const kind = `${measure}: ${tool}, by ${api.paging}, ${quirk ? `${quirk}, ` : ""}${how ? "a row twice" : outcome.reason}`;
    score.faults[kind] = { count: 1, seed, requests };
  }
  return score;
}

/** Enough walks at once that none waits idle for a timer. */
const AT_ONCE = 32;

/** Scores the seeds. With `earlier`, the second score is that library's on the same seeds. */
export async function scoreSeeds(
  seeds: IterableIterator<number>,
  simulate: Simulator,
  {
    earlier,
    only,
    draw = scenarioOf,
  }: {
    earlier?: Simulator | undefined;
    only?: (scenario: Scenario) => boolean;
    draw?: typeof scenarioOf;
  } = {},
): Promise<[Score, Score]> {
  const scores: [Score, Score] = [
    { counts: {}, faults: {} },
    { counts: {}, faults: {} },
  ];
  async function work(): Promise<void> {
    for (const seed of seeds) {
      const scenario = draw(seed);
      if (only && !only(scenario)) continue;
      const before = await earlier?.(scenario);
      addScore(scores[0], scoreOf(await simulate(scenario), before));
      if (before) addScore(scores[1], scoreOf(before));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return scores;
}

export function* seedsFrom(first: number, count: number, step = 1): Generator<number> {
  for (let seed = first; seed < first + count; seed += step) yield seed;
}

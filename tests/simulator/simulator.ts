import type { Collected, Outcome, Profile, WalkOptions } from "@mcp-pagination/collector";
import { foreignPages } from "./foreign-tool.js";
import type { Library } from "./library.js";
import { rule, type Ruling } from "./oracle.js";
import { ourTool } from "./our-tool.js";
import type { Scenario } from "./scenario.js";
import { Upstream, type Item } from "./upstream.js";

export interface Trial extends Ruling {
  readonly scenario: Scenario;
  readonly outcome: Outcome;
  readonly requests: number;
}

/** Walks one scenario to its end. `trace` is told of every request, change and stop. */
export type Simulator = (scenario: Scenario, trace?: (line: string) => void) => Promise<Trial>;

const MOST_RUNS = 400;

function optionsOf({
  budget,
  confirm,
  retries,
  concurrency,
  overlap,
  tool,
}: Scenario): WalkOptions {
  // Our own tool overlaps in its source.
  const evidence = { confirm, concurrency, ...(tool !== "ours" && { overlap }) };
  return { ...evidence, budget, retry: { retries, baseMs: 0, maxMs: 0 } };
}

/** What detection makes of this API on a quiet day. */
async function detected(library: Library, scenario: Scenario): Promise<Profile | undefined> {
  const quiet = { ...scenario, churn: 0, faults: 0 };
  const pages = foreignPages(library, quiet, new Upstream(quiet, () => undefined));
  return (await library.collect(pages)).outcome.profile;
}

export function simulatorOf(library: Library): Simulator {
  const ours = ourTool(library);

  /** One run, made anew as by a new process: only the checkpoint carries over. */
  function run(
    scenario: Scenario,
    upstream: Upstream,
    profile: Profile | undefined,
    options: WalkOptions,
  ): Promise<Collected<Item>> {
    if (scenario.tool === "ours") return library.collect(ours.open(scenario, upstream), options);
    const pages = (args: Record<string, unknown>) =>
      foreignPages(library, scenario, upstream, { profile, args });
    if (scenario.quirk !== "range") return library.collect(pages({}), options);
    const args = { from: "{{from}}", to: "{{to}}" };
    return library.collectRange({ args, from: 0, to: scenario.rows, pages }, options);
  }

  return async (scenario, trace) => {
    const profile =
      scenario.quirk === "profile passed back" ? await detected(library, scenario) : undefined;
    const upstream = new Upstream(scenario, (line) => trace?.(line()));
    const options = optionsOf(scenario);
    const items: Item[] = [];
    let resume: string | undefined;
    for (let runs = 1; ; runs++) {
      const { items: arrived, outcome } = await run(scenario, upstream, profile, {
        ...options,
        resume,
      });
      items.push(...arrived);
      trace?.(`[${arrived.map(({ id }) => id).join(" ")}] ${outcome.reason}: ${outcome.summary}`);

      const stopped = outcome.reason === "budget" || outcome.error?.retryable === true;
      resume = outcome.checkpoint;
      // A run that stopped before its first item has no checkpoint, and starts again.
      if (stopped && (resume !== undefined || items.length === 0) && runs < MOST_RUNS) continue;
      ours.close(scenario);
      const { requests } = upstream;
      return { scenario, outcome, requests, ...rule(scenario, upstream, items, outcome) };
    }
  };
}

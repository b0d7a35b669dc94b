import type { Outcome, WalkOptions } from "@mcp-pagination/collector";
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

export function simulatorOf(library: Library): Simulator {
  const ours = ourTool(library);
  return async (scenario, trace) => {
    const upstream = new Upstream(scenario, (line) => trace?.(line()));
    const options = optionsOf(scenario);
    const items: Item[] = [];
    let resume: string | undefined;
    for (let runs = 1; ; runs++) {
      // Made anew for each run, as by a new process: only the checkpoint carries over.
      const pages =
        scenario.tool === "ours"
          ? ours.open(scenario, upstream)
          : foreignPages(library, scenario, upstream);
      const { items: arrived, outcome } = await library.collect(pages, { ...options, resume });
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

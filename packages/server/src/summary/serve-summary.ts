import { PaginationError, type Coverage } from "@mcp-pagination/contract";
import { backgroundTimer, Counts } from "@mcp-pagination/lib";
import type { CallParams, ReportingContext } from "../tool/call.js";
import { present } from "../tool/request.js";
import type { Runtime } from "../walk/runtime.js";
import { Counter, type Chosen } from "./counter.js";
import type { SummaryDefinition } from "./definition.js";
import type { SummaryResult } from "./options.js";
import { ownWalk } from "./own-walk.js";
import { summaryResult, type Stop } from "./result.js";

const REPORT_EVERY_MS = 250;

/** Parts the summary's own two arguments from the list's. */
function readArguments(
  { choices, defaultGroupBy }: SummaryDefinition,
  given: CallParams["arguments"] = {},
): { chosen: Chosen; args: Record<string, unknown> } {
  const isOwn = (name: string): boolean =>
    (name === "groupBy" || name === "sum") && choices[name].length > 0;
  function choose(name: keyof Chosen): string | undefined {
    const field = isOwn(name) ? present(given[name]) : undefined;
    if (field === undefined || choices[name].includes(field as string)) return field as string;
    throw new PaginationError(
      "invalid_arguments",
      `${name}: choose one of ${choices[name].join(", ")}`,
    );
  }
  return {
    chosen: { groupBy: choose("groupBy") ?? defaultGroupBy, sum: choose("sum") },
    args: Object.fromEntries(Object.entries(given).filter(([name]) => !isOwn(name))),
  };
}

/** Answers one call of a summary. It never rejects. */
export async function serveSummary(
  runtime: Runtime,
  summary: SummaryDefinition,
  params: CallParams,
  { authInfo, signal: given, report }: ReportingContext,
): Promise<SummaryResult> {
  const { list, limits } = summary;
  const deadline = performance.now() + limits.timeMs;
  const abort = new AbortController();
  const stopTimer = backgroundTimer(limits.timeMs, () => abort.abort());
  const signal = given ? AbortSignal.any([given, abort.signal]) : abort.signal;
  let counts = new Counts(false);
  let coverage: Coverage | undefined;
  let reported = { at: -Infinity, progress: 0 };

  try {
    const { chosen, args } = readArguments(summary, params.arguments);
    const counter = new Counter(chosen, limits.groups);
    ({ counts } = counter);
    for await (const page of ownWalk(runtime, list, { args, authInfo, signal, deadline })) {
      ({ coverage } = page);
      if (!counter.add(page))
        return summaryResult(summary, counts, { coverage, stop: "group_limit" });
      const [at, progress] = [performance.now(), counts.count];
      if (at - reported.at < REPORT_EVERY_MS || progress === reported.progress) continue;
      reported = { at, progress };
      await report({ progress, ...(coverage.total?.exact && { total: coverage.total.count }) });
    }
    return summaryResult(summary, counts, { coverage, unsure: counter.unsure });
  } catch (error) {
    const stop: Stop = given?.aborted ? "cancelled" : "time_limit";
    const ending = signal.aborted ? { stop } : { failure: { error } };
    return summaryResult(summary, counts, { coverage, ...ending });
  } finally {
    stopTimer();
  }
}

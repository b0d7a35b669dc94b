import { metrics, type Counter, type Histogram, type MeterProvider } from "@opentelemetry/api";
import type { PagerEvent } from "./event.js";

interface Instruments {
  readonly provider: MeterProvider;
  readonly started: Counter;
  readonly finished: Counter;
  readonly items: Histogram;
  readonly duration: Histogram;
}

export const INSTRUMENTATION = "mcp-pagination";

/** After any other failure the caller can still send the right token and go on. */
const FINAL_ENDS = new Set(["complete", "gaps", "expired", "access_changed"]);

let cached: Instruments | undefined;

/** Instruments stay with the provider that made them, and an SDK may register after our set-up. */
function instruments(): Instruments {
  const provider = metrics.getMeterProvider();
  if (cached?.provider === provider) return cached;
  const meter = provider.getMeter(INSTRUMENTATION);
  return (cached = {
    provider,
    started: meter.createCounter("mcp_pagination.walks.started", {
      description: "Walks whose first page was served.",
    }),
    finished: meter.createCounter("mcp_pagination.walks.finished", {
      description: "Walks that ended, by reason.",
    }),
    items: meter.createHistogram("mcp_pagination.walk.items", {
      description: "Items delivered by a walk that reached its last page.",
      advice: { explicitBucketBoundaries: [0, 10, 100, 1e3, 1e4, 1e5, 1e6] },
    }),
    duration: meter.createHistogram("mcp_pagination.page.duration", {
      description: "Time to serve a page, by its depth in the walk.",
      unit: "s",
      advice: { explicitBucketBoundaries: [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30] },
    }),
  });
}

/** A few ranges, because a label for each page number would be a series for each. */
function depth(page: number | undefined): string {
  if (page === undefined) return "unknown";
  if (page === 1) return "1";
  if (page <= 10) return "2-10";
  if (page <= 100) return "11-100";
  return page <= 1000 ? "101-1000" : "1001+";
}

export function measure(event: PagerEvent): void {
  const { started, finished, items, duration } = instruments();
  const { end, page, delivered } = event;
  const labels = { kind: event.kind, tool: event.name };
  duration.record(event.durationMs / 1000, { ...labels, depth: depth(page), end });
  if (page === 1 && delivered !== undefined) started.add(1, labels);
  if (!FINAL_ENDS.has(end)) return;
  finished.add(1, { ...labels, reason: end });
  if (delivered !== undefined) items.record(delivered, { ...labels, reason: end });
}

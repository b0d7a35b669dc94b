import { CONTRACT_VERSION, isPaginationError } from "@mcp-pagination/contract";
import { digest } from "@mcp-pagination/cursor";
import {
  metrics,
  SpanStatusCode,
  trace,
  type Counter,
  type Histogram,
  type MeterProvider,
  type Span,
} from "@opentelemetry/api";
import type { PagerEvent } from "./event.js";
import { OTHER_PAGER } from "./runtime.js";

/** Filled in as a step learns, so that a failure is reported with all that was known. */
export type Report = Writable<Omit<PagerEvent, "schemaVersion" | "durationMs">>;
type Writable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

interface Instruments {
  readonly provider: MeterProvider;
  readonly started: Counter;
  readonly finished: Counter;
  readonly items: Histogram;
  readonly duration: Histogram;
}

const INSTRUMENTATION = "mcp-pagination";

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

function measure(event: PagerEvent): void {
  const { started, finished, items, duration } = instruments();
  const { end, page, delivered } = event;
  const labels = { kind: event.kind, tool: event.name };
  duration.record(event.durationMs / 1000, { ...labels, depth: depth(page), end });
  if (page === 1 && delivered !== undefined) started.add(1, labels);
  if (!FINAL_ENDS.has(end)) return;
  finished.add(1, { ...labels, reason: end });
  if (delivered !== undefined) items.record(delivered, { ...labels, reason: end });
}

function endSpan(span: Span, event: PagerEvent): void {
  span.setAttributes({
    "mcp_pagination.kind": event.kind,
    "mcp_pagination.tool": event.name,
    "mcp_pagination.walk": event.walk,
    "mcp_pagination.page": event.page,
    "mcp_pagination.count": event.count,
    "mcp_pagination.end": event.end,
  });
  if (event.delivered === undefined) {
    span.setStatus({ code: SpanStatusCode.ERROR, message: event.end });
  }
  span.end();
}

/** Only a prefix is hashed, so that an oversized token costs nothing here either. */
export const tokenDigest = (token: unknown): string | undefined =>
  typeof token === "string" ? digest(token.slice(0, 256)) : undefined;

export function failure(error: unknown, signal?: AbortSignal): Pick<PagerEvent, "end" | "error"> {
  if (signal?.aborted) return { end: "cancelled" };
  if (!isPaginationError(error)) return { end: "source_failed", error };
  // The complaint about bad arguments may quote them.
  return error.code === "invalid_arguments" ? { end: error.code } : { end: error.code, error };
}

function logFailure({ name, end, error }: PagerEvent): void {
  if (error === undefined) return;
  const otherPager = isPaginationError(error) && error.message === OTHER_PAGER;
  if (end === "source_failed" || end === "access_denied" || otherPager) {
    console.error(`mcp-pagination: ${name} failed with ${end}:`, error);
  }
}

/** Runs one page's work inside a span, and reports it once, whether it returns or throws. */
export function observe<Result>(
  report: Report,
  work: () => Promise<Result>,
  onEvent: (event: PagerEvent) => unknown = logFailure,
): Promise<Result> {
  return trace.getTracer(INSTRUMENTATION).startActiveSpan(`page ${report.name}`, async (span) => {
    const began = performance.now();
    try {
      return await work();
    } finally {
      const durationMs = performance.now() - began;
      const event = { ...report, schemaVersion: CONTRACT_VERSION, durationMs };
      endSpan(span, event);
      measure(event);
      // A broken listener, whether it throws or rejects, must not fail a page that was served.
      new Promise((resolve) => resolve(onEvent(event))).catch((error: unknown) =>
        console.error("mcp-pagination: onEvent failed:", error),
      );
    }
  });
}

import { CONTRACT_VERSION, isPaginationError } from "@mcp-pagination/contract";
import { digest } from "@mcp-pagination/cursor";
import { SpanStatusCode, trace, type Span } from "@opentelemetry/api";
import type { Caller } from "../caller.js";
import type { PagerEvent } from "./event.js";
import { INSTRUMENTATION, measure } from "./metrics.js";

interface StepStart extends Pick<PagerEvent, "kind" | "name" | "version"> {
  readonly token?: unknown;
  readonly signal?: AbortSignal | undefined;
}

/** Filled in as the step learns, so that a failure is reported with all that was known. */
export interface StepReport {
  caller?: Caller;
  walk?: string;
  page?: number;
  /** Set once the page is ready. */
  served?: { count: number; delivered: number; token?: string | undefined; gaps?: boolean };
}

/** Runs one page's work inside a span, and reports it once. It rethrows what the work throws. */
export type Step = <Result>(
  start: StepStart,
  work: (report: StepReport) => Promise<Result>,
) => Promise<Result>;

// Only a prefix is hashed, so that an oversized token costs nothing here either.
const fingerprint = (token: unknown): string | undefined =>
  typeof token === "string" ? digest(token.slice(0, 256)) : undefined;

type Ending = Pick<PagerEvent, "end" | "error">;

function success({ served }: StepReport): Ending {
  if (served?.token !== undefined) return { end: "more" };
  return { end: served?.gaps ? "gaps" : "complete" };
}

function failure(error: unknown, signal: AbortSignal | undefined): Ending {
  if (signal?.aborted) return { end: "cancelled" };
  if (!isPaginationError(error)) return { end: "source_failed", error };
  // The complaint about bad arguments may quote them.
  return error.code === "invalid_arguments" ? { end: error.code } : { end: error.code, error };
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

function logFailure({ name, end, error }: PagerEvent): void {
  if (end === "source_failed" || end === "access_denied") {
    console.error(`mcp-pagination: ${name} failed with ${end}:`, error);
  }
}

export function stepper(onEvent: (event: PagerEvent) => unknown = logFailure): Step {
  const tracer = trace.getTracer(INSTRUMENTATION);

  // A broken listener, whether it throws or rejects, must not fail a page that was served.
  async function tell(event: PagerEvent): Promise<void> {
    try {
      await onEvent(event);
    } catch (error) {
      console.error("mcp-pagination: onEvent failed:", error);
    }
  }

  return ({ token, signal, ...subject }, work) =>
    tracer.startActiveSpan(`page ${subject.name}`, async (span) => {
      const began = performance.now();
      const report: StepReport = {};

      function finish(ending: Ending): void {
        const event: PagerEvent = {
          ...subject,
          schemaVersion: CONTRACT_VERSION,
          tenant: report.caller?.tenant,
          subject: report.caller?.subject,
          walk: report.walk,
          page: report.page,
          count: report.served?.count ?? 0,
          delivered: report.served?.delivered,
          durationMs: performance.now() - began,
          tokenIn: fingerprint(token),
          tokenOut: fingerprint(report.served?.token),
          ...ending,
        };
        endSpan(span, event);
        measure(event);
        void tell(event);
      }

      try {
        const result = await work(report);
        finish(success(report));
        return result;
      } catch (error) {
        finish(failure(error, signal));
        throw error;
      }
    });
}

import { metrics, trace } from "@opentelemetry/api";
import { MeterProvider, MetricReader } from "@opentelemetry/sdk-metrics";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { expect, it, vi } from "vitest";
import { byId, code, setUp, user } from "./harness.js";

const table = [1, 2, 3].map((id) => ({ id, text: "private-text" }));
const source = () => byId(table);
const args = { tag: "private-argument", pageSize: 2 };

it("reports one event for each step, without tokens, arguments or items", async () => {
  const { pages, call, events } = setUp({ source, version: 3 });
  const [{ coverage, continuation }] = await pages(args, user("u1"));
  await call({ tag: "private-other", continuation }, user("u1"));
  const common = {
    kind: "tool",
    name: "search",
    schemaVersion: 1,
    version: 3,
    walk: coverage.walk,
  };
  expect(events).toMatchObject([
    { ...common, page: 1, count: 2, end: "more", subject: "u1", durationMs: expect.any(Number) },
    { ...common, page: 2, count: 1, delivered: 3, end: "complete", tokenIn: events[0].tokenOut },
    { ...common, page: 2, count: 0, end: "arguments_changed" },
  ]);
  expect(events[0].tokenOut).toHaveLength(8);
  expect(JSON.stringify(events)).not.toMatch(new RegExp(`private|${continuation.slice(0, 8)}`));
});

it("serves the page although the listener fails, and logs failures where there is none", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const onEvent = () => Promise.reject(new Error("broken listener"));
  expect(code(await setUp({ source }, { onEvent }).call())).toBeUndefined();
  await setUp(
    { source: () => Promise.reject(new Error("no table")) },
    { onEvent: undefined },
  ).call();
  expect(log.mock.calls.map(([, error]) => error.message)).toEqual(["broken listener", "no table"]);
  log.mockRestore();
});

it("feeds an OpenTelemetry SDK, also one that registers after set-up", async () => {
  const { pages, call } = setUp({ source });
  await call();
  const exporter = new InMemorySpanExporter();
  const spanProcessors = [new SimpleSpanProcessor(exporter)];
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors }));
  const reader = new (class extends MetricReader {
    async onForceFlush() {}
    async onShutdown() {}
  })();
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));

  await pages(args);
  await call(args);
  await call({ continuation: "junk" });

  const spans = exporter.getFinishedSpans();
  expect(spans.map((span) => [span.attributes["mcp_pagination.end"], span.status.code])).toEqual([
    ["more", 0],
    ["complete", 0],
    ["more", 0],
    ["invalid_continuation", 2],
  ]);
  const [scope] = (await reader.collect()).resourceMetrics.scopeMetrics;
  const points = (name) =>
    scope.metrics.find(({ descriptor }) => descriptor.name === `mcp_pagination.${name}`).dataPoints;
  expect(points("walks.started")).toMatchObject([{ value: 2, attributes: { tool: "search" } }]);
  expect(points("walks.finished")).toMatchObject([
    { value: 1, attributes: { reason: "complete" } },
  ]);
  expect(points("walk.items")).toMatchObject([{ value: { count: 1, sum: 3 } }]);
  const depths = points("page.duration").map(({ attributes }) => attributes.depth);
  expect(depths).toEqual(["1", "2-10", "unknown"]);
});

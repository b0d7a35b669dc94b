// Our own server as a model meets it: page after page, with no collector to doubt the last one.
import type { Page } from "@mcp-pagination/contract";
import type { ApiSourceOptions } from "@mcp-pagination/server";
import { z } from "zod";
import type { Library } from "./library.js";
import { optionsOf, passesFilter } from "./our-tool.js";
import { randomOf } from "./random.js";
import { byPosition, type Scenario } from "./scenario.js";
import { Upstream, type Item } from "./upstream.js";

export type Ending =
  | "truly complete"
  | "false complete"
  /** A stable row is missing, and the upstream answered as one that had sent everything. */
  | "traceless loss"
  | "unverified"
  | "gaps"
  | "failed";

/** Half the authors say nothing of the first page's number, and take a link for a token. */
function careless(scenario: Scenario, options: ApiSourceOptions<Item>): ApiSourceOptions<Item> {
  if (randomOf(scenario.seed, "author").chance(0.5)) return options;
  return { ...options, firstPage: undefined, by: options.by === "link" ? "token" : options.by };
}

/** Whether nothing that the upstream said could have shown a loss. */
function isTraceless({ api }: Scenario, { movedInPair, totals }: Upstream, sent: number): boolean {
  if (movedInPair) return true;
  if (api.lie !== "silent cap") return false;
  // Positions end at the cap, so any total above it tells.
  if (byPosition(api) && api.paging !== "link") return (totals.at(-1) ?? 0) <= (api.cap ?? 0);
  // By token it takes fewer rows than the first total, less all that it was seen to fall by.
  const falls = totals.map((total, at) => Math.max(0, (totals[at - 1] ?? total) - total));
  return sent >= falls.reduce((left, fall) => left - fall, totals[0] ?? 0);
}

/** Walks one scenario as a model does. `trace` is told of every request and change. */
export function modelOf(
  library: Library,
): (scenario: Scenario, trace?: (line: string) => void) => Promise<Ending> {
  const sources = new Map<number, ApiSourceOptions<Item>>();
  const pager = library.createPager({ secrets: ["a secret".repeat(4)], onEvent() {} });
  const { call } = pager.define("list_rows", {
    description: "Rows.",
    input: z.object({ seed: z.number() }),
    item: z.object({ id: z.number(), updated: z.number() }),
    key: "id",
    source: ({ args }) => library.apiSource(sources.get(args.seed) as ApiSourceOptions<Item>),
  });

  return async (scenario, trace) => {
    const { seed, ourSize: pageSize, ourFilter } = scenario;
    const upstream = new Upstream(scenario, (line) => trace?.(line()));
    sources.set(seed, careless(scenario, optionsOf(scenario, upstream)));
    const ids = new Set<number>();
    let page: Page<Item>;
    let continuation: string | undefined;
    do {
      const result = await call({ arguments: { seed, pageSize, continuation } });
      page = result.structuredContent as unknown as Page<Item>;
      trace?.(`[${page.items.map(({ id }) => id).join(" ")}] ${page.coverage.note}`);
      for (const { id } of page.items) ids.add(id);
      continuation = page.continuation ?? continuation;
    } while (page.continuation ?? page.coverage.error?.retryable);
    sources.delete(seed);

    const { state, gaps = [] } = page.coverage;
    if (state === "failed") return state;
    if (state === "partial") return gaps[0]?.reason === "unverified" ? "unverified" : "gaps";
    const lost = upstream.table
      .lasting()
      .some((row) => row.moved === "no" && (!ourFilter || passesFilter(row)) && !ids.has(row.id));
    if (!lost) return "truly complete";
    return isTraceless(scenario, upstream, upstream.served.size)
      ? "traceless loss"
      : "false complete";
  };
}

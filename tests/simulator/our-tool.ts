import type { Pages } from "@mcp-pagination/collector";
import type { Source } from "@mcp-pagination/contract";
import { responseJson, type ApiSourceOptions } from "@mcp-pagination/server";
import { z } from "zod";
import { clientOf } from "./foreign-tool.js";
import type { Library } from "./library.js";
import type { Scenario } from "./scenario.js";
import type { HttpError, Item, Upstream } from "./upstream.js";

export const passesFilter = ({ id }: Pick<Item, "id">): boolean => id % 3 !== 0;

const LINK = "https://api.example/rows?offset=";

/** The source of an author who knows all that the API documents. */
export function optionsOf(
  { api, ourFilter, overlap }: Scenario,
  upstream: Upstream,
): ApiSourceOptions<Item> {
  const by = api.paging === "key" ? "token" : api.paging;
  return {
    by,
    key: "id",
    pageSize: api.size,
    firstPage: api.firstPage,
    cap: api.lie === "silent cap" ? undefined : api.cap,
    ...((by === "page" || by === "offset") && { overlap }),
    filter: ourFilter ? passesFilter : undefined,
    async fetch({ token, page, offset, pageSize }) {
      const position = { token, link: token?.slice(LINK.length), page, offset }[by];
      try {
        const { next, ...answer } = upstream.get(position, pageSize);
        if (by === "page" || by === "offset") return answer;
        return { ...answer, next: next === null ? null : `${by === "link" ? LINK : ""}${next}` };
      } catch (error) {
        const { status } = error as HttpError;
        return responseJson(new Response(null, { status })) as never;
      }
    },
  };
}

export interface OurTool {
  /** The pages of a walk, which last until `close`. */
  open(scenario: Scenario, upstream: Upstream): Pages<Item>;
  close(scenario: Scenario): void;
}

/** One paged tool for all walks, as in a real server. Its state is in sealed tokens alone. */
export function ourTool(library: Library): OurTool {
  const sources = new Map<number, ApiSourceOptions<Item>>();
  const pager = library.createPager({ secrets: ["a secret".repeat(4)], onEvent() {} });
  const { call } = pager.tool({ registerTool() {} }, "list_rows", {
    description: "Rows.",
    input: z.object({ seed: z.number() }),
    item: z.object({ id: z.number(), updated: z.number() }),
    key: "id",
    source: ({ args }): Source<Item> =>
      library.apiSource(sources.get(args.seed) as ApiSourceOptions<Item>),
  });
  const client = clientOf(
    { continuation: { type: "string" }, pageSize: { type: "integer" } },
    call,
  );
  return {
    open(scenario, upstream) {
      const { seed, ourSize } = scenario;
      sources.set(seed, optionsOf(scenario, upstream));
      return library.toolPages(client, "list_rows", { seed }, { pageSize: ourSize });
    },
    close: ({ seed }) => void sources.delete(seed),
  };
}

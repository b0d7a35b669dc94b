import type { McpClient, Pages, Profile, Step } from "@mcp-pagination/collector";
import type { Library } from "./library.js";
import type { Api, Scenario } from "./scenario.js";
import type { Item, Upstream } from "./upstream.js";

type Arguments = Record<string, string | number | undefined>;

const NAMES = {
  token: { position: "cursor", size: "limit", next: "next_cursor" },
  key: { position: "after_id", size: "limit", next: "next_id" },
  link: { position: "offset", size: "limit", next: "next_offset" },
  offset: { position: "offset", size: "limit", next: undefined },
  page: { position: "page", size: "per_page", next: undefined },
} as const;

/** An MCP client by its one method, with no transport and no SDK behind it. */
export function clientOf(properties: object, call: (params: never) => unknown): McpClient {
  const tools = [{ name: "list_rows", inputSchema: { type: "object", properties } }];
  return {
    request: async ({ method, params }: { method: string; params: never }) =>
      method === "tools/list" ? { tools } : call(params),
  };
}

function stepOf({ paging, firstPage }: Api): Step {
  const { position: argument, next } = NAMES[paging];
  if (next) return { by: "token", argument, next, byOffset: paging === "link" };
  return paging === "page"
    ? { by: "page", argument, first: firstPage }
    : { by: "offset", argument };
}

function profileOf({ api, keyed, quirk }: Scenario): Profile {
  return {
    items: "items",
    step: stepOf(api),
    size: { argument: NAMES[api.paging].size, default: api.size },
    ...(keyed && { key: "id" }),
    ...(api.flag !== "none" && { more: "has_more" }),
    ...(api.total !== "none" && { total: "total" }),
    ...(api.cap !== undefined &&
      api.lie !== "silent cap" &&
      quirk !== "admitted cap" && { cap: api.cap }),
  };
}

/** Someone else's tool, which passes the API's answers on as they are. */
export function foreignPages(
  library: Library,
  scenario: Scenario,
  upstream: Upstream,
  { profile, args = {} }: { profile?: Profile | undefined; args?: Record<string, unknown> } = {},
): Pages<Item> {
  const { api, tool } = scenario;
  const names = NAMES[api.paging];
  const properties = {
    [names.position]: { type: api.paging === "token" ? "string" : "integer" },
    [names.size]: { type: "integer", maximum: api.size },
  };
  const client = clientOf(properties, ({ arguments: args }: { arguments: Arguments }) => {
    try {
      const size = args[names.size] as number | undefined;
      const bounds = "from" in args ? ([Number(args.from), Number(args.to)] as const) : undefined;
      const { items, next, hasMore, total, beside } = upstream.get(
        args[names.position],
        size,
        bounds,
      );
      const structuredContent = {
        items,
        ...(names.next && { [names.next]: next }),
        ...(hasMore !== undefined && { has_more: hasMore }),
        ...(total !== undefined && { total }),
        ...beside,
      };
      return { content: [], structuredContent };
    } catch (error) {
      return { isError: true, content: [{ type: "text", text: String(error) }] };
    }
  });
  const options = tool === "profile" ? { profile: profileOf(scenario) } : { profile };
  return library.toolPages(client, "list_rows", args, options);
}

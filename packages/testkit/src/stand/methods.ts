import { CATALOGS, type CatalogName } from "@mcp-pagination/contract";
import { entriesFor, ROWS_TOOL } from "./entries.js";
import type { Json } from "./faults/fault.js";
import type { StandList } from "./options.js";
import type { PagedList } from "./paged-list.js";
import { catalogReply, invalidParams, rowsReply, type Reply } from "./replies.js";

/** A request that the stand received. */
export interface StandRequest {
  readonly method: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly user: string | undefined;
}

export type Lists = Readonly<Record<StandList, PagedList>>;

const NEWEST_REVISION = "2025-11-25";
const REVISIONS: unknown[] = ["2024-11-05", "2025-03-26", "2025-06-18", NEWEST_REVISION];

export const asObject = (value: unknown): Json =>
  typeof value === "object" && value !== null ? (value as Json) : {};

export function reply(lists: Lists, { method, params, user }: StandRequest): Reply {
  const catalog = (Object.keys(CATALOGS) as CatalogName[]).find(
    (name) => CATALOGS[name].method === method,
  );
  if (catalog) return catalogReply(lists[catalog], catalog, params.cursor, user);

  const ifListed = (list: CatalogName, result: (text: unknown) => Json): Reply => {
    const { key } = CATALOGS[list];
    const listed = entriesFor(list, lists[list].shared, user).some((at) => at[key] === params[key]);
    return listed ? { result: result(params[key]) } : invalidParams(`Not among the ${list}`);
  };

  switch (method) {
    case "initialize": {
      const asked = params.protocolVersion;
      const result = {
        protocolVersion: REVISIONS.includes(asked) ? asked : NEWEST_REVISION,
        capabilities: { tools: {}, resources: {}, prompts: {} },
        serverInfo: { name: "mcp-pagination-stand", version: "1" },
      };
      return { result };
    }
    case "ping":
      return { result: {} };
    case "tools/call":
      if (params.name === ROWS_TOOL) return rowsReply(lists.rows, asObject(params.arguments), user);
      return ifListed("tools", (text) => ({ content: [{ type: "text", text }] }));
    case "resources/read":
      return ifListed("resources", (uri) => ({ contents: [{ uri, text: uri }] }));
    case "prompts/get":
      return ifListed("prompts", (text) => ({
        messages: [{ role: "user", content: { type: "text", text } }],
      }));
    default:
      return { error: { code: -32601, message: "Method not found" } };
  }
}

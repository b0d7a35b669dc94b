import { CATALOGS, type CatalogName } from "@mcp-pagination/contract";
import { isRecord } from "@mcp-pagination/lib";
import { entriesFor, ROWS_TOOL } from "./entries.js";
import { UNKNOWN_METHOD } from "./eras.js";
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

export const asObject = (value: unknown): Json => (isRecord(value) ? value : {});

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
      return UNKNOWN_METHOD;
  }
}

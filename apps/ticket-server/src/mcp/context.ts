import type { Pager } from "@mcp-pagination/server";
import type { Database } from "../database/database.js";
import type { Reader } from "../tickets/directory.js";

/** What a server is made of. The first three last as long as the process. */
export interface Context {
  readonly db: Database;
  readonly pager: Pager;
  readonly pageBytes: number | undefined;
  /** Over HTTP, from the request's bearer token; on stdio, from the command line. */
  readonly reader: Reader;
}

import { CATALOGS, type CatalogName } from "@mcp-pagination/contract";
import type { Runtime } from "../runtime.js";
import { interceptLists, type CatalogServer } from "../sdk/intercept-lists.js";
import { knownSettings, positiveInteger } from "../settings.js";
import type { CatalogOptions } from "./options.js";
import type { List } from "./entries.js";
import { serveList } from "./serve-list.js";

export function pageCatalogs(
  runtime: Runtime,
  server: CatalogServer,
  given: CatalogOptions<unknown, unknown, unknown, unknown>,
): void {
  const names = Object.keys(CATALOGS) as CatalogName[];
  knownSettings("catalogs", given, names);
  const lists = names.flatMap((name): List[] => {
    const options = given[name];
    if (!options) return [];
    // A misspelt `visible` would show everything to everyone.
    knownSettings(name, options, ["pageSize", "visible", "source", "entry"]);
    positiveInteger(`${name}.pageSize`, options.pageSize);
    return [{ ...CATALOGS[name], name, options }];
  });
  interceptLists(server, lists, (list, call, whole) => serveList(runtime, list, call, whole));
}

import { CATALOGS, type CatalogName, type CatalogShape } from "@mcp-pagination/contract";
import { checkOptions, checkSwitches, positiveInteger } from "../settings.js";
import type { Caller } from "../walk/caller.js";
import type { Runtime } from "../walk/runtime.js";
import type { ListResult } from "./listings.js";
import type { CatalogEntry, CatalogOptions, ListOptions } from "./options.js";

export interface List extends CatalogShape {
  readonly name: CatalogName;
  readonly options: ListOptions<unknown>;
}

const OPTIONS = ["pageSize", "visible", "allowHidden", "allowListening", "source", "entry"];

export function listsOf(given: CatalogOptions<unknown, unknown, unknown, unknown>): List[] {
  const names = Object.keys(CATALOGS) as CatalogName[];
  checkOptions("catalogs", given, names);
  return names.flatMap((name) => {
    const options = given[name];
    if (!options) return [];
    // A misspelt `visible` would show everything to everyone.
    checkOptions(name, options, OPTIONS);
    checkSwitches({ allowHidden: options.allowHidden, allowListening: options.allowListening });
    positiveInteger(`${name}.pageSize`, options.pageSize);
    return [{ ...CATALOGS[name], name, options }];
  });
}

/** Whether what the list's rule hides is also refused. */
export const isGuarded = ({ options }: List): boolean => !!options.visible && !options.allowHidden;

/** A list's rule for one caller. A summary is hidden with the tool whose rows it counts. */
export function visibleIn(
  { summarised }: Runtime,
  { name, options: { visible } }: List,
  whole: ListResult,
  caller: Caller,
): (entry: CatalogEntry) => boolean | Promise<boolean> {
  if (!visible) return () => true;
  return async (entry) => {
    const counted = name === "tools" ? summarised.get(entry.name) : undefined;
    const list = counted && (whole.tools as CatalogEntry[]).find((tool) => tool.name === counted);
    return (await visible({ entry, caller })) && (!list || visible({ entry: list, caller }));
  };
}

const PROTOCOL_FIELDS = new Set([
  ...["name", "title", "description", "icons", "annotations", "_meta"],
  ...["uri", "uriTemplate", "mimeType", "size", "arguments"],
  ...["inputSchema", "outputSchema", "execution"],
]);

export function keyOf({ name, key }: List, entry: CatalogEntry): string {
  const value = entry[key];
  if (typeof value === "string" && typeof entry.name === "string") return value;
  throw new TypeError(
    `An entry of ${name} lacks "${key}" or "name". Give the list an entry function.`,
  );
}

/** What `visible` is shown of a source's item: all of it, so that a rule can use any column. */
export function entryOf(list: List, item: unknown): CatalogEntry {
  const entry = list.options.entry ? list.options.entry(item) : (item as CatalogEntry);
  keyOf(list, entry);
  return entry;
}

/** What is sent of it. Both official clients reject a whole page for one null, as from SQL. */
export function forCaller({ options }: List, entry: CatalogEntry): CatalogEntry {
  const meant = (field: string): boolean =>
    options.entry !== undefined || PROTOCOL_FIELDS.has(field);
  const fields = Object.entries(entry).filter(([field, value]) => value !== null && meant(field));
  return Object.fromEntries(fields) as CatalogEntry;
}

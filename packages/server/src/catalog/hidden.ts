// What `visible` hides from a caller's list, that caller cannot call, read or complete either.
import type { CatalogName, Position } from "@mcp-pagination/contract";
import { valueAt } from "@mcp-pagination/lib";
import { identifyCaller, type Caller } from "../walk/caller.js";
import { readBatch } from "../walk/read-batch.js";
import type { Runtime } from "../walk/runtime.js";
import { failure, observe } from "../walk/telemetry.js";
import { entryOf, keyOf, visibleIn, type List } from "./entries.js";
import type { ListResult } from "./listings.js";
import type { CatalogEntry } from "./options.js";
import { INVALID_PARAMS, refusal, type ListAnswer, type ListCall } from "./serve-list.js";
import { fitsTemplate, sameUri } from "./uris.js";

/** A name or a URI that a request uses, and a list whose rule may hide it. */
export interface Use {
  readonly list: List;
  readonly key: unknown;
}

/** For each method, where its params name an entry of which list. */
const USES = new Map<unknown, Partial<Record<CatalogName, string>>>([
  ["tools/call", { tools: "name" }],
  ["prompts/get", { prompts: "name" }],
  ["resources/read", { resources: "uri", templates: "uri" }],
  ["resources/subscribe", { resources: "uri", templates: "uri" }],
  ["completion/complete", { prompts: "ref.name", templates: "ref.uri" }],
]);

const SCAN_SIZE = 1000;

export function usesOf(lists: readonly List[], method: unknown, params: unknown): Use[] {
  return lists.flatMap((list) => {
    const path = USES.get(method)?.[list.name];
    const key = path && valueAt(params, path);
    const guarded = list.options.visible && !list.options.allowHidden;
    return guarded && key !== undefined ? [{ list, key }] : [];
  });
}

/** The entries that a request may reach. A URI has one resource, but may fit many templates. */
async function entriesFor(
  list: List,
  key: string,
  whole: ListResult,
  context: { caller: Caller; signal: AbortSignal },
): Promise<CatalogEntry[]> {
  const reaches = (entry: CatalogEntry): boolean => {
    const own = keyOf(list, entry);
    if (own === key) return true;
    if (list.name === "templates") return fitsTemplate(own, key);
    return list.name === "resources" && sameUri(own, key);
  };
  if (!Array.isArray(whole[list.field]) || whole.nextCursor != null) {
    throw new TypeError(`The server's handler must return all of ${list.name}.`);
  }
  const found = (whole[list.field] as CatalogEntry[]).filter(reaches);
  const source = await list.options.source?.(context);
  let after: Position | undefined;
  while (source && (found.length === 0 || list.name === "templates")) {
    const batch = await readBatch(source, { after, limit: SCAN_SIZE, signal: context.signal });
    if (batch.gaps?.length) throw new Error(`The source of ${list.name} has gaps.`);
    found.push(...batch.items.map((item) => entryOf(list, item)).filter(reaches));
    if (batch.next === null) break;
    after = batch.next;
  }
  // A handler may serve more than it lists, such as row://01 for row://1. The rule decides that too.
  const unlisted = found.length === 0 && list.name !== "templates";
  return unlisted ? [{ name: key, [list.key]: key }] : found;
}

/** The answer to a request for something hidden. Undefined lets the request through. */
export async function refuseHidden(
  runtime: Runtime,
  uses: readonly Use[],
  { authInfo, signal }: Omit<ListCall, "cursor">,
  listed: (list: List) => Promise<ListResult>,
): Promise<ListAnswer | undefined> {
  const notFound = { error: { code: INVALID_PARAMS, message: "Not found." } };
  try {
    const caller = await identifyCaller(runtime, authInfo);
    for (const { list, key } of uses) {
      if (typeof key !== "string") return notFound;
      const whole = await listed(list);
      const shown = visibleIn(runtime, list, whole, caller);
      for (const entry of await entriesFor(list, key, whole, { caller, signal })) {
        if (!(await shown(entry))) return notFound;
      }
    }
    return undefined;
  } catch (error) {
    const name = uses.map(({ list }) => list.name).join(" and ");
    const report = { kind: "catalog", name, count: 0, ...failure(error, signal) } as const;
    await observe(report, () => Promise.resolve(), runtime.onEvent);
    return refusal(error);
  }
}

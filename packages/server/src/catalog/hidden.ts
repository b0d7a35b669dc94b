// What `visible` hides from a caller's list, that caller cannot call, read or complete either.
import type { CatalogName } from "@mcp-pagination/contract";
import { INVALID_PARAMS, valueAt } from "@mcp-pagination/lib";
import { identifyCaller, type Caller } from "../walk/caller.js";
import type { Runtime } from "../walk/runtime.js";
import { failure, observe } from "../walk/telemetry.js";
import { isGuarded, visibleIn, type List } from "./entries.js";
import { allEntries, findEntries } from "./find-entries.js";
import type { ListResult } from "./listings.js";
import { refusal, type ListAnswer, type ListCall } from "./serve-list.js";
import { allowsUnlisted } from "./unlisted.js";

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

export function usesOf(lists: readonly List[], method: unknown, params: unknown): Use[] {
  return lists.flatMap((list) => {
    const path = USES.get(method)?.[list.name];
    const key = path && valueAt(params, path);
    return isGuarded(list) && key !== undefined ? [{ list, key }] : [];
  });
}

/** Whether the rule allows this name, having read nothing else of the entry. Most rules do. */
async function allowedByName({ options }: List, name: string, caller: Caller): Promise<boolean> {
  const read = { name: false, more: false };
  // The rule is stopped there, so that it never remembers a verdict on half an entry.
  function more(): never {
    read.more = true;
    throw new Error("This entry has only its name.");
  }
  function get(_: object, field: PropertyKey): string {
    if (field !== "name") more();
    read.name = true;
    return name;
  }
  const traps = { get, has: more, ownKeys: more, getOwnPropertyDescriptor: more };
  try {
    const verdict = await options.visible?.({
      entry: new Proxy<{ name: string }>({ name }, traps),
      caller,
    });
    return Boolean(verdict) && read.name && !read.more;
  } catch {
    return false; // It is asked again, with the whole entry.
  }
}

/** Whether a tool or a prompt may be used, where that can be told without listing them all. */
async function plainlyAllowed(
  { summarised }: Runtime,
  list: List,
  name: string,
  caller: Caller,
): Promise<boolean> {
  if (list.key !== "name" || !(await allowedByName(list, name, caller))) return false;
  const counted = list.name === "tools" ? summarised.get(name) : undefined;
  return counted === undefined || allowedByName(list, counted, caller);
}

async function allowed(
  runtime: Runtime,
  list: List,
  key: string,
  whole: ListResult,
  context: { readonly caller: Caller; readonly signal: AbortSignal },
): Promise<boolean> {
  const shown = visibleIn(runtime, list, whole, context.caller);
  const entries = await findEntries(runtime, list, key, whole, context);
  for (const entry of entries) if (!(await shown(entry))) return false;
  if (entries.length > 0 || list.name === "templates") return true;
  // A handler may serve more than it lists. The rule decides that too.
  if (list.name !== "resources") return shown({ name: key });
  return allowsUnlisted(shown, key, () => allEntries(list, whole, context));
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
      if (await plainlyAllowed(runtime, list, key, caller)) continue;
      if (!(await allowed(runtime, list, key, await listed(list), { caller, signal })))
        return notFound;
    }
    return undefined;
  } catch (error) {
    const name = uses.map(({ list }) => list.name).join(" and ");
    const report = { kind: "catalog", name, count: 0, ...failure(error, signal) } as const;
    await observe(report, () => Promise.resolve(), runtime.onEvent);
    return refusal(error);
  }
}

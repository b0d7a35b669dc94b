// A handler may serve more than it lists: row://01 for the hidden row://1. Such a URI has no entry
// to judge, and a rule that says what is hidden, as `!entry._meta?.secret` does, would allow it.
import { newWalkId } from "@mcp-pagination/cursor";
import type { CatalogEntry } from "./options.js";
import { plainUri } from "./uris.js";

type Shown = (entry: CatalogEntry) => boolean | Promise<boolean>;

const schemeOf = (uri: string): string => plainUri(uri).replace(/:.*/s, "");

/** The rule's answer for a bare URI, and whether it read a field that only a real entry has. */
async function judge(shown: Shown, uri: string): Promise<{ allowed: boolean; blind: boolean }> {
  let blind = false;
  function note<Result>(field: PropertyKey | undefined, result: Result): Result {
    blind ||= field !== "uri";
    return result;
  }
  const entry = new Proxy<CatalogEntry>(
    { name: uri, uri },
    {
      get: (target, field) => note<unknown>(field, Reflect.get(target, field)),
      has: (target, field) => note(field, field in target),
      ownKeys: (target) => note(undefined, Reflect.ownKeys(target)),
      getOwnPropertyDescriptor: (target, field) =>
        note(field, Reflect.getOwnPropertyDescriptor(target, field)),
    },
  );
  const allowed = await shown(entry);
  return { allowed, blind };
}

/**
 * Whether a URI that no entry has may be read. Either the rule allows it by its URI alone and does
 * not allow just any, or nothing of its scheme is hidden from this caller.
 */
export async function allowsUnlisted(
  shown: Shown,
  uri: string,
  listed: () => AsyncIterable<CatalogEntry>,
): Promise<boolean> {
  const { allowed, blind } = await judge(shown, uri);
  if (!allowed) return false;
  const scheme = schemeOf(uri);
  if (!blind && !(await judge(shown, `${scheme}://${newWalkId()}`)).allowed) return true;
  for await (const entry of listed()) {
    if (schemeOf(entry.uri ?? "") === scheme && !(await shown(entry))) return false;
  }
  return true;
}

import { isRecord, wordsIn } from "@mcp-pagination/lib";
import { valueAt } from "../path.js";
import { tellsApart } from "../read/read-page.js";
import { plain } from "../read/words.js";
import { KEYS, WEAK_KEYS } from "./words.js";

export const singular = (word: string): string =>
  word.replace(/ies$/, "y").replace(/(?<=ss|ch|sh|x)es$|s$/, "");

/** A hash names contents: two branches or two copies of a file share one. Only a commit's is its own. */
function byHash(item: Record<string, unknown>): string[][] {
  if (!("sha" in item)) return [];
  const held = (paths: string[]): string[] =>
    paths.filter((path) => typeof valueAt(item, path) === "string");
  if ("path" in item) return [held(["path", "sha", "repository", "repository.full_name"])];
  return held(["filename", "name", "sha"]).map((field) => [field]);
}

/** The fields that every item has, and no two share. `about` names the tool and the list. */
export function keyAmong(items: readonly unknown[], about: string): string | string[] | undefined {
  const [item] = items;
  if (!isRecord(item)) return undefined;
  const fields = Object.keys(item);
  const spelled = (names: readonly string[]): string[][] =>
    names.flatMap((name) =>
      fields.filter((field) => plain(field) === name).map((field) => [field]),
    );
  // `project_id` is an issue's key only by chance, unless the list is of projects.
  const own = wordsIn(about).flatMap((noun) =>
    ["id", "key", "arn"].map((end) => singular(noun) + end),
  );
  const leading = fields.slice(0, 1).filter((field) => /(?:_id|Id|ID)$/.test(field));
  const found = [
    ...spelled([...KEYS.slice(0, 8), ...own, ...KEYS]),
    ...byHash(item),
    ...["sys.id", "metadata.uid", "node.id", "data.id", "_id.$oid", ...leading].map((path) => [
      path,
    ]),
    ...spelled(WEAK_KEYS),
  ].find((key) => key.length > 0 && tellsApart(items, key));
  return found?.length === 1 ? found[0] : found;
}

import { isRecord } from "@mcp-pagination/lib";
import { keyOf } from "../key.js";
import { answerOf, isPagingName, standsForEmpty, unwrapped } from "../profiles/answer.js";
import type { Profile } from "../profiles/profile.js";
import { joined } from "../profiles/signs.js";
import { HOLDERS, plain } from "../profiles/words.js";
import { looksLikeError } from "../client/error-text.js";
import { isCutShort, type Output } from "../read/output.js";
import type { TextFormats } from "../read/text-formats.js";
import { wordsIn } from "./properties.js";
import { ASIDES, ITEMS, KEYS, WEAK_KEYS } from "./words.js";

/** Where the list is, or the places between which nothing decides. */
export type List = Pick<Profile, "format"> &
  ({ readonly items: string } | { readonly among: string[] });

interface Candidate {
  readonly path: string;
  readonly name: string;
  readonly list: unknown[];
  /** It is a field of one record, such as an issue's labels. */
  readonly ofRecord: boolean;
}

const MOST_DEPTH = 6;
const singular = (word: string): string =>
  word.replace(/ies$/, "y").replace(/(?<=ss|ch|sh|x)es$|s$/, "");

function arraysIn(holder: Record<string, unknown>, at: string, depth: number): Candidate[] {
  const names = Object.keys(holder);
  const ofRecord =
    names.some((name) => /^(?:_?id|uuid|gid|key|sha)$/i.test(name)) && !names.some(isPagingName);
  return Object.entries(holder).flatMap(([spelled, value]): Candidate[] => {
    const name = plain(spelled);
    const path = joined(at, spelled);
    if (isRecord(value)) {
      const aside =
        ASIDES.test(name) || (HOLDERS.test(name) && name !== "page") || name.includes("key");
      return depth > 0 && !aside ? arraysIn(value, path, depth - 1) : [];
    }
    if (!Array.isArray(value) || /^(?:searchafter|next\w*)$/.test(name)) return [];
    if (
      name === "edges" &&
      Array.isArray(holder.nodes) &&
      (holder.pageInfo || value.some((edge) => isRecord(edge) && "cursor" in edge))
    )
      return [];
    const edges =
      name === "edges" &&
      value.every((edge) => edge === null || (isRecord(edge) && "node" in edge));
    return [{ path: edges ? `${path}.*.node` : path, name, list: value, ofRecord }];
  });
}

function listIn(value: unknown, tool: string): List | undefined {
  if (Array.isArray(value)) return { items: "" };
  if (!isRecord(value)) return undefined;
  const nouns = wordsIn(tool).map(singular);
  const isNamed = ({ name, path }: Candidate): boolean =>
    nouns.some((_, at) =>
      [1, 2, 3].some((n) => nouns.slice(at, at + n).join("") === singular(name)),
    ) ||
    (path.includes(".") &&
      ITEMS.test(name) &&
      nouns.includes(singular(plain(path.split(".").at(path.includes("*") ? -4 : -2) ?? ""))));
  const all = arraysIn(value, "", MOST_DEPTH).filter((each) =>
    ASIDES.test(each.name) || each.ofRecord
      ? isNamed(each) || (each.ofRecord && ITEMS.test(each.name))
      : true,
  );
  const ofObjects = all.filter(({ list }) => list.some(isRecord));
  const usual = all.filter(({ name }) => ITEMS.test(name));
  const narrowed = [
    all,
    // The tool's name may as well speak of a filter, or of a list that is loaded beside the items.
    all.filter(
      (each) =>
        isNamed(each) &&
        (ofObjects.includes(each) ? usual : ofObjects).every(
          (other) => other === each || !ofObjects.includes(other),
        ),
    ),
    // Its rivals are empty or hold only words.
    usual.filter((each) => ofObjects.every((other) => other === each)),
    all.some((each) => each.list.length === 0) ? [] : ofObjects,
  ].find((some) => some.length === 1)?.[0];
  if (narrowed) return { items: narrowed.path };
  return all.length > 0 ? { among: all.map(({ path }) => path) } : undefined;
}

/** Finds the list in a tool's output. `pages` says that the tool has a paging argument. */
export function findList(
  output: Output,
  tool: string,
  pages: boolean,
  formats?: TextFormats,
): List | undefined {
  const structured = listIn(unwrapped(output.structured), tool);
  if (structured) return structured;
  const values = output.parsed();
  const lists = values.flatMap((value) => listIn(unwrapped(value), tool) ?? []);
  const blocks = answerOf(output, { format: "blocks", items: "" })?.items;
  const ofArrays = values.filter(Array.isArray).length > 1;
  const ofRecords =
    blocks !== undefined &&
    !values.some(Array.isArray) &&
    blocks.length > (pages && lists.length === 0 ? 0 : 1);
  if (ofArrays || (ofRecords && keyAmong(blocks, tool) !== undefined))
    return { format: "blocks", items: "" };
  if (lists.length === 1) return lists[0];
  if (lists.length > 1 || values.some(looksLikeError) || isCutShort(output)) return undefined;
  if (ofRecords && blocks.length > 1) return { format: "blocks", items: "" };

  for (const format of ["markdown", "csv"] as const) {
    const rows = answerOf(output, { format, items: "" }, formats)?.items;
    if (rows && (rows.length > 0 || format === "markdown" || !output.text.includes(" ")))
      return { format, items: "" };
  }
  const counted = values
    .concat(output.structured)
    .some((value) => isRecord(value) && Object.keys(value).some(isPagingName));
  return (pages || counted) && standsForEmpty(output) ? { items: "items" } : undefined;
}

/** The field that every item has, and no two share. */
export function keyAmong(items: readonly unknown[], about: string): string | undefined {
  const [item] = items;
  if (!isRecord(item)) return undefined;
  const fields = Object.keys(item);
  const spelled = (names: readonly string[]): string[] =>
    names.flatMap((name) => fields.filter((field) => plain(field) === name));
  // `project_id` is an issue's key only by chance, unless the list is of projects.
  const own = wordsIn(about).flatMap((noun) =>
    ["id", "key", "arn"].map((end) => singular(noun) + end),
  );
  const leading = fields.slice(0, 1).filter((field) => /(?:_id|Id|ID)$/.test(field));
  const nested = ["sys.id", "metadata.uid", "node.id", "data.id"];
  return [
    ...spelled(KEYS.slice(0, 8)),
    ...spelled(own),
    ...spelled(KEYS),
    ...nested,
    ...leading,
    ...spelled(WEAK_KEYS),
  ].find((field) => {
    const keys = new Set(items.map((each) => keyOf(each, [field])));
    return keys.size === items.length && !keys.has(undefined);
  });
}

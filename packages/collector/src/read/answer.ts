import { isRecord } from "@mcp-pagination/lib";
import { valueAt } from "../path.js";
import { fieldsOf, joined, says, type Field } from "./fields.js";
import { locate, type Layout, type Located } from "./locate.js";
import type { Output } from "./output.js";
import { PAST_THE_END } from "./words.js";

/** An output in which a profile has found its list. */
export interface Answer extends Located {
  /** The fields where paging is told, the nearest first. Their paths ignore the profile's `root`. */
  readonly fields: readonly Field[];
  /** Those, and all others that are not side-loaded. */
  readonly rest: readonly Field[];
  /** The page that was asked for does not exist. */
  readonly pastEnd: boolean;
  /** The value at one of the profile's paths. */
  at(path: string): unknown;
}

function parameterOf(url: unknown, name: string): unknown {
  if (typeof url !== "string" || url === "") return url;
  // A link without the parameter still leads somewhere, so it must not read as the end.
  return new URLSearchParams(url.slice(url.indexOf("?") + 1).split("#")[0]).get(name) ?? true;
}

/** The fields of each object that encloses the list, from the innermost. */
function fieldsAround(value: unknown, list: string): Field[] {
  const steps = list.split(".*")[0]?.split(".") ?? [];
  return steps
    .map((step, at) => [steps.slice(0, at).join("."), step] as const)
    .reverse()
    .flatMap(([path, step]) => fieldsOf(valueAt(value, path), path, step));
}

function read(output: Output, layout: Layout): Answer | undefined {
  const found = locate(output, layout);
  if (!found) return undefined;
  const { value, path, notes: $notes } = found;
  const { root = "" } = layout;
  const { content, structuredContent, ...ofResult } = output.result;
  const list = joined(root, path);
  const rest = [
    ...fieldsAround(value, list),
    ...fieldsOf(ofResult, "$result"),
    // The text may hold the same list, less a wrapper.
    ...fieldsOf(
      $notes,
      "$notes",
      list.split(".").findLast((step) => step in $notes),
    ),
  ];
  const fields = rest.filter(({ holder }) => holder.near);
  const pastEnd = says(fields, PAST_THE_END, true);

  const listed = pastEnd ? [] : found.items;
  // GraphQL sends null for a node that has gone, or that the caller may not see.
  const nulls = listed.includes(null) && (/\*|nodes$/.test(path) || listed.some(isRecord));
  const items = nulls ? listed.filter((each) => each !== null) : listed;
  const scopes = { $notes, $result: output.result, $first: items[0], $last: items.at(-1) };
  const body = valueAt(value, root);
  const at = (wanted: string): unknown => {
    const held = valueAt(/^\$(?:notes|result|first|last)\b/.test(wanted) ? scopes : body, wanted);
    const [url, parameter] = wanted.split("?");
    return held === undefined && url && parameter ? parameterOf(at(url), parameter) : held;
  };
  return { ...found, items, fields, rest, pastEnd, at };
}

/** Detection and the reader both look at each answer. */
const answers = new WeakMap<Output, Map<string, Answer | undefined>>();

export function answerOf(output: Output, layout: Layout): Answer | undefined {
  const { format, root, items, emptyOmitted, key, step } = layout;
  const name = JSON.stringify([format, root, items, emptyOmitted, key, step]);
  const known = answers.get(output) ?? new Map<string, Answer | undefined>();
  answers.set(output, known);
  if (!known.has(name)) known.set(name, read(output, layout));
  return known.get(name);
}

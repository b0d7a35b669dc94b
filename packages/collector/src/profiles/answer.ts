import { isRecord } from "@mcp-pagination/lib";
import { parseJson } from "../json.js";
import { valueAt } from "../path.js";
import { looksLikeError } from "../client/error-text.js";
import { isCutShort, jsonOf, pick, type Output } from "../read/output.js";
import type { TextFormats } from "../read/text-formats.js";
import { notesOf } from "./notes.js";
import type { Profile } from "./profile.js";
import { fieldsOf, joined, type Field } from "./signs.js";
import * as words from "./words.js";

/** An output in which a profile has found its list. */
export interface Answer {
  readonly items: unknown[];
  /** The list was left out, and is taken to be empty. */
  readonly omitted: boolean;
  /** The JSON that holds the list. */
  readonly value: unknown;
  /** The fields beside the list, the nearest first. Their paths ignore the profile's `root`. */
  readonly fields: readonly Field[];
  /** The value at one of the profile's paths. */
  at(path: string): unknown;
}

type Shape = Pick<Profile, "format" | "root" | "items" | "emptyOmitted" | "key" | "step">;
type Found = readonly [value: unknown, items: unknown[], beside: unknown[], prose: string[]];

const { plain, HOLDERS, NEXT, MAYBE_NEXT, MORE, LAST, TOTAL, COUNT, PAGES, TRUNCATED } = words;
const NOTHING =
  /^\W*(?:no|0|found 0|found no) (?:[\w-]+ ){0,3}(?:found|available|results?|match\w*|returned)\b[^\n]{0,80}$/i;

export const isPagingName = (spelled: string): boolean =>
  [HOLDERS, NEXT, MAYBE_NEXT, MORE, LAST, TOTAL, COUNT, PAGES, TRUNCATED].some((list) =>
    list.test(plain(spelled)),
  );

/** Some servers pass their upstream's JSON on as a string. */
export function unwrapped(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const name = ["result", "body", "data", "response"].find(
    (each) => typeof value[each] === "string" && /^\s*[[{]/.test(value[each]),
  );
  return name ? { ...value, [name]: parseJson(value[name] as string) ?? value[name] } : value;
}

export function itemsIn(value: unknown, { root = "", items }: Shape): unknown[] | undefined {
  const body = valueAt(value, root);
  return [items]
    .flat()
    .map((path) => valueAt(body, path))
    .find((found) => Array.isArray(found));
}

/** An envelope with nothing in it. Any other text may be an error, and any other list the items. */
function isBare(value: unknown): boolean {
  if (!isRecord(value)) return value === null || (Array.isArray(value) && value.length === 0);
  return (
    !looksLikeError(value) &&
    Object.entries(value).every(([name, inner]) => {
      if (isPagingName(name) || words.ENVELOPE.test(plain(name))) return true;
      if (typeof inner === "string") return /^(?:ok|success|)$/i.test(inner) || NOTHING.test(inner);
      return typeof inner === "object"
        ? isBare(inner)
        : name !== "code" || inner === 0 || inner === 200;
    })
  );
}

/** Whether the output stands for an empty list, on a server that leaves one out. */
export function standsForEmpty(output: Output): boolean {
  const value =
    output.parsed().length > 0 || output.blocks.length === 0 ? jsonOf(output) : undefined;
  if (value !== undefined) return output.parsed().length < 2 && isBare(value);
  return output.blocks.every((text) => text.trim() === "" || NOTHING.test(text.trim()));
}

const isNote = (value: unknown): boolean =>
  isRecord(value) &&
  Object.keys(value).some(isPagingName) &&
  Object.keys(value).every(
    (name) => isPagingName(name) || /^(?:message|note|hint|limit)$/.test(name),
  );

function inBlocks(output: Output, { key }: Shape): Found | undefined {
  const items = output.parsed().flatMap((value) => (isNote(value) ? [] : value));
  // An error is a block of JSON too.
  const [field] = [key ?? []].flat();
  const stray = (item: unknown): boolean =>
    field === undefined
      ? looksLikeError(item)
      : !field.includes("|") && valueAt(item, field) === undefined;
  if (output.parsed().length === 0 || items.some(stray) || isCutShort(output)) return undefined;
  return [items, items, output.parsed().filter(isNote), output.prose()];
}

function inTable(output: Output, shape: Shape, read: TextFormats["csv"]): Found | undefined {
  const tables = output.blocks.map(read);
  const [table, ...others] = tables.filter((each) => each !== undefined);
  if (!table || others.length > 0) return undefined;
  // One line of prose can pass for a header.
  const fields = [shape.key ?? []].flat().filter((field) => !field.includes("|"));
  if (!fields.every((field) => table.columns.includes(field))) return undefined;
  const beside = output.blocks.filter((_, at) => !tables[at]);
  const prose = beside.filter((text) => parseJson(text) === undefined);
  return [
    table.rows,
    table.rows,
    [output.structured, ...beside.map(parseJson)],
    [table.around, ...prose],
  ];
}

function inJson(output: Output, shape: Shape): Found | undefined {
  const sent = pick(output, (each) => itemsIn(unwrapped(each), shape) !== undefined);
  const value = unwrapped(sent);
  const items = itemsIn(value, shape);
  if (!items) return undefined;
  if (sent !== output.structured) {
    return [value, items, output.parsed().filter((each) => each !== sent), output.prose()];
  }
  // The text mostly repeats the structured content, and parsing it again would double the cost.
  const short = output.blocks.filter((text) => text.length < 1000);
  const prose = short.filter((text) => parseJson(text) === undefined);
  return [value, items, short.map(parseJson).filter(isNote), prose];
}

function find(output: Output, shape: Shape, formats: TextFormats | undefined): Found | undefined {
  const { format } = shape;
  if (format === undefined) return inJson(output, shape);
  if (format === "blocks") return inBlocks(output, shape);
  return formats && inTable(output, shape, (text) => formats[format](text));
}

function parameterOf(url: unknown, name: string): unknown {
  if (typeof url !== "string" || url === "") return url;
  // A link without the parameter still leads somewhere, so it must not read as the end.
  return new URLSearchParams(url.slice(url.indexOf("?") + 1).split("#")[0]).get(name) ?? true;
}

export function answerOf(output: Output, shape: Shape, formats?: TextFormats): Answer | undefined {
  const found = find(output, shape, formats);
  const { root = "", emptyOmitted, step } = shape;
  // A server that sends its tokens in JSON would not fall silent at the end.
  const silent =
    step?.by === "token" && !step.next.startsWith("$") && !jsonOf(output) && !output.text;
  if (!found && (!emptyOmitted || silent || !standsForEmpty(output))) return undefined;
  const [value, listed, beside, prose] = found ?? [jsonOf(output), [], [], []];
  const [path = ""] = [shape.items].flat();
  // GraphQL sends null for a node that has gone, or that the caller may not see.
  const ofObjects = /\*|nodes$/.test(String(shape.items)) || listed.some(isRecord);
  const items =
    ofObjects && listed.includes(null) ? listed.filter((each) => each !== null) : listed;
  const $notes = notesOf(beside, prose);
  const scopes = { $notes, $result: output.result, $last: items.at(-1) };

  const steps = joined(root, path).split(".");
  const holders = steps.map((_, at) => steps.slice(0, at).join(".")).reverse();
  const fields = [
    ...(root ? [root] : []).concat(holders).flatMap((at) => fieldsOf(valueAt(value, at), at)),
    ...fieldsOf(output.result, "$result"),
    ...fieldsOf($notes, "$notes"),
  ];
  const body = valueAt(value, root);
  const at = (wanted: string): unknown => {
    const found = valueAt(/^\$(?:notes|result|last)\b/.test(wanted) ? scopes : body, wanted);
    const [url, parameter] = wanted.split("?");
    return found === undefined && url && parameter ? parameterOf(at(url), parameter) : found;
  };
  return { items, omitted: !found, value, fields, at };
}

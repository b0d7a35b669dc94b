// Finds a profile's list in an output, and tells it from what stands beside it.
import { isRecord } from "@mcp-pagination/lib";
import { looksLikeError } from "../client/error-text.js";
import { parseJson } from "../json.js";
import { valueAt } from "../path.js";
import type { FullProfile } from "../profiles/profile.js";
import type { TextFormat } from "../text/layout.js";
import { notesBeside } from "../text/notes.js";
import { hasId } from "./fields.js";
import { isErrorOutput, jsonOf, pick, type Output } from "./output.js";
import { ENVELOPE, isPagingName, plain } from "./words.js";

/** The fields of a profile that say where the list is. */
export type Layout = Pick<
  FullProfile,
  "format" | "root" | "items" | "emptyOmitted" | "key" | "step"
>;

export interface Located {
  /** The JSON that holds the list, and the list's path in it, less the profile's `root`. */
  readonly value: unknown;
  readonly path: string;
  readonly items: unknown[];
  /** What the other blocks say, as one object. */
  readonly notes: Readonly<Record<string, unknown>>;
  /** The words outside the items. */
  readonly prose: readonly string[];
  readonly shape?: "blank" | "other" | undefined;
  /** The rows are text that is not escaped, and why it may have been misread. */
  readonly raw?: boolean | undefined;
  readonly doubt?: string | undefined;
}

const NOTHING = /^(?:ok|success|)$|^(?:no|0) (?:[\w-]+ ){0,3}(?:found|available|results?|match)/i;

export const textFormatOf = ({ format }: Pick<Layout, "format">): TextFormat =>
  format === undefined || format === "blocks" ? "json" : format;

/** Some servers pass their upstream's JSON on as a string. */
export function unwrapped(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const name = ["result", "body", "data", "response"].find(
    (each) => typeof value[each] === "string" && /^\s*[[{]/.test(value[each]),
  );
  return name ? { ...value, [name]: parseJson(value[name] as string) ?? value[name] } : value;
}

export function listIn(
  value: unknown,
  { root = "", items }: Layout,
): Pick<Located, "value" | "path" | "items"> | undefined {
  const body = valueAt(value, root);
  for (const path of [items].flat()) {
    const found = valueAt(body, path);
    if (Array.isArray(found)) return { value, path, items: found };
  }
  return undefined;
}

/** An envelope with nothing in it. Any other text may be an error, and any other list the items. */
export function isBare(value: unknown): boolean {
  if (!isRecord(value)) return value === null || (Array.isArray(value) && value.length === 0);
  return (
    !looksLikeError(value) &&
    Object.entries(value).every(([name, inner]) => {
      if (isPagingName(name) || ENVELOPE.test(plain(name))) return true;
      if (typeof inner === "string") return NOTHING.test(inner);
      if (typeof inner === "object") return isBare(inner);
      return name !== "code" || inner === 0 || inner === 200;
    })
  );
}

const isNote = (value: unknown): boolean =>
  isRecord(value) &&
  Object.keys(value).some((name) => isPagingName(name) || /^warnings?$/.test(name)) &&
  Object.keys(value).every(
    (name) => isPagingName(name) || /^(?:message|note|hint|limit|warnings?)$/.test(name),
  );

const merged = (values: readonly unknown[]): Record<string, unknown> =>
  Object.fromEntries(values.filter(isRecord).flatMap((each) => Object.entries(each)));

/** The other blocks of JSON, less the items where those come a block each, and the prose. */
function beside(output: Output, own: unknown, [item]: unknown[]): Pick<Located, "notes" | "prose"> {
  const fields = isRecord(item) ? Object.keys(item).slice(0, 3) : [];
  const isItem = (value: unknown): boolean =>
    isRecord(value) && !isNote(value) && fields.length > 0 && fields.every((name) => name in value);
  const others = [output.structured, ...output.parsed()].filter(
    (each) => each !== own && !isItem(each),
  );
  // The text mostly repeats the structured content, so only what it adds is a note.
  const added = Object.entries(merged(others)).filter(
    ([name, value]) => !isRecord(own) || (own[name] !== value && !isSameKind(own[name], value)),
  );
  const prose = output.prose();
  return { notes: { ...notesBeside(prose), ...Object.fromEntries(added) }, prose };
}

const isSameKind = (a: unknown, b: unknown): boolean =>
  typeof a === "object" && typeof b === "object" && sizeOf(a) >= sizeOf(b);

const sizeOf = (value: object | null): number =>
  Array.isArray(value) ? value.length : Object.keys(value ?? {}).length;

function inJson(output: Output, layout: Layout): Located | undefined {
  const sent = pick(output, (each) => listIn(unwrapped(each), layout) !== undefined);
  const list = listIn(unwrapped(sent), layout);
  return list && { ...list, ...beside(output, sent, list.items) };
}

/** JSON with no more than a text in it, or none at all. Beside any other, the text is only a summary. */
export function isText(output: Output): boolean {
  const value = jsonOf(output);
  if (!isRecord(value)) return value === undefined || typeof value === "string";
  const isFlat = ([name, each]: [string, unknown]): boolean =>
    typeof each !== "object" || each === null || isPagingName(name);
  return !hasId(value) && Object.entries(value).every(isFlat);
}

function inText(output: Output, layout: Layout): Located | undefined {
  const text = output.laidOut(textFormatOf(layout));
  if (!text?.ok || (text.value === undefined && !isText(output))) return undefined;
  const list = listIn(text.value, layout);
  const blank = !list && layout.emptyOmitted === true && isBare(text.value ?? null);
  const found = blank ? { value: text.value, path: "", items: [], shape: "blank" as const } : list;
  if (!found || (found.items.length === 0 && isErrorOutput(output))) return undefined;
  const { prose, raw, doubt } = text;
  return {
    ...found,
    notes: { ...merged(output.parsed().filter(isNote)), ...text.notes },
    prose,
    raw,
    doubt,
  };
}

function inBlocks(output: Output, { key }: Layout): Located | undefined {
  const items = output.parsed().flatMap((value) => (isNote(value) ? [] : value));
  // An error is a block of JSON too.
  const [field] = [key ?? []].flat();
  const stray = (item: unknown): boolean =>
    field === undefined
      ? looksLikeError(item)
      : !field.includes("|") && valueAt(item, field) === undefined;
  const prose = output.prose();
  const cut = prose.some((text) => /^\s*[[{]\s{0,200}["[{]/.test(text));
  if (output.parsed().length === 0 || items.some(stray) || cut) return undefined;
  const notes = { ...notesBeside(prose), ...merged(output.parsed().filter(isNote)) };
  return { value: items, path: "", items, notes, prose };
}

/** JSON with no list in it, from a server that leaves an empty one out. */
function omitted(output: Output, layout: Layout): Located | undefined {
  const value = jsonOf(output);
  if (value === undefined || output.parsed().length > 1 || !isBare(value)) return undefined;
  const [path = ""] = [layout.items].flat();
  // Where pages are objects, `null` and `[]` are of another shape, and so is `{}` among arrays.
  const other = isRecord(value) === (path === "" && !layout.root) && layout.format === undefined;
  return { value, path, items: [], ...beside(output, value, []), shape: other ? "other" : "blank" };
}

function inLayout(output: Output, layout: Layout): Located | undefined {
  if (layout.format === "blocks") return inBlocks(output, layout) ?? inText(output, layout);
  return (
    (textFormatOf(layout) === "json" ? inJson(output, layout) : undefined) ?? inText(output, layout)
  );
}

/** Where tokens come in JSON, an answer with no field at all is no page like the others. */
function shapeOf(found: Located, layout: Layout, tokensInJson: boolean): Located {
  const bare = !isRecord(found.value) || Object.keys(found.value).length === 0;
  return tokensInJson && bare && layout.format === undefined ? { ...found, shape: "other" } : found;
}

export function locate(output: Output, layout: Layout): Located | undefined {
  const { emptyOmitted, step } = layout;
  const tokensInJson = step?.by === "token" && !step.next.startsWith("$");
  // Such a server would not fall silent at the end.
  const silent = jsonOf(output) === undefined && output.text.trim() === "";
  if (output.isError || (silent && tokensInJson)) return undefined;
  const found = inLayout(output, layout);
  if (found && !found.shape) return found;
  const empty = (emptyOmitted ? omitted(output, layout) : undefined) ?? found;
  return empty && shapeOf(empty, layout, tokensInJson);
}
